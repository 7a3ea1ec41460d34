"""`history` and `check`."""

from datetime import datetime
from typing import Annotated

import typer

from ...app.features.archive.checking import check as check_household
from ...app.features.history.listing import history as history_of
from .output import show, show_json
from .session import AsJson, Member, session

commands = typer.Typer()


@commands.command()
def history(
    context: typer.Context,
    limit: Annotated[int, typer.Option(min=1, max=100_000, help="Quantas alterações mostrar.")] = 50,
    as_json: AsJson = False,
    member: Member = None,
) -> None:
    """Mostra quem mudou o quê. Com --json, traz os registros de antes e de depois."""
    found = history_of(session(context).tenant, limit + 1, member)
    changes = found[:limit]
    if as_json:
        show_json(changes)
        return
    for change in changes:
        when = datetime.fromisoformat(change["at"])
        undone = f"  (desfeita pela {change['undoneBy']})" if change["undoneBy"] else ""
        who = f"{change['member'] or '—'} ({change['via']})"
        show(f"{change['id']}  {when:%d/%m/%Y %H:%M}  {who}  {change['tool']}{undone}")
        show(f"    {change['summary']}")
    if len(found) > limit:
        show("… e outras, mais antigas. Para vê-las, aumente o --limit.")
    show("""\nPara desfazer uma: cofrinho call undo '{"change": "ID"}'""" if changes else "Ainda não há alterações.")


@commands.command()
def check(context: typer.Context) -> None:
    """Verifica o banco de dados e a coerência do que está guardado."""
    check_household(session(context).tenant)
    show("Tudo certo: o banco de dados está íntegro, e as contas fecham.")
