"""`households`: listing a database's households, and erasing one."""

from contextlib import closing
from typing import Annotated

import typer

from ... import bootstrap
from ...app.tenant import Tenant, choose_household
from ...database import Database
from ...shared import fold
from .errors import NotErased
from .output import in_terminal, show, show_json
from .session import AsJson, session

commands = typer.Typer()


@commands.command()
def households(
    context: typer.Context,
    delete: Annotated[str | None, typer.Option(help="Apaga para sempre a casa com este nome.")] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Apaga sem pedir confirmação.")] = False,
    as_json: AsJson = False,
) -> None:
    """Lista as casas do banco de dados, ou apaga uma."""
    with closing(bootstrap.open_store(session(context).settings.db)) as store:
        database = Database(store)
        if delete is None:
            names = database.households()
            show_json(names) if as_json else show("\n".join(names) or "Nenhuma casa.")
            return
        with Tenant(store, choose_household(store, delete)).reading() as uow:
            name = uow.household.name
        if not (yes or _confirmed(name)):
            raise NotErased(name=name)
        database.delete(delete)
        show(f"Apaguei {name}. As cópias de segurança e as exportações que já existiam continuam onde estão.")


def _confirmed(name: str) -> bool:
    if not in_terminal():
        return False
    show(f"Isto apaga {name} para sempre, com gastos, metas, conversas e histórico. Não há como desfazer.")
    return fold(typer.prompt("Para confirmar, digite o nome da casa", default="", show_default=False)) == fold(name)
