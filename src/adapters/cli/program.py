"""The `cofrinho` command: its settings flags, its subcommands and its exit statuses."""

import os
from importlib import import_module
from typing import Annotated

import typer

from ...app.settings import load_settings
from ...shared import CofrinhoError
from .errors import status_of
from .offer import offering_backup
from .output import complain
from .session import Session
from .usage import in_portuguese, settings_apart, with_help_in_portuguese

COMMANDS = {
    "demo": ["demo"],
    "setup": ["init"],
    "talk": ["ask", "chat"],
    "chats": ["chats"],
    "report": ["report"],
    "statements": ["import"],
    "sync": ["connect", "sync"],
    "tools": ["call", "tools"],
    "archive": ["backup", "export", "restore"],
    "audit": ["history", "check"],
    "households": ["households"],
    "web": ["serve", "token"],
    "telegram": ["telegram"],
    "mcp": ["mcp"],
}
"""By the module that has them, in the order of the help."""
_SETTINGS_FLAGS = ("--db", "--household", "--today", "--model", "--base-url", "--timeout", "--permissions")


def program(command: str | None = None) -> typer.Typer:
    """For one of the `COMMANDS`, only its module is imported. For anything else, all are."""
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"terminal_width": 110},
    )
    app.callback(invoke_without_command=True)(_settings)
    for module in [module for module, names in COMMANDS.items() if command in names] or COMMANDS:
        app.add_typer(import_module(f".{module}", __package__).commands)
    return app


def _settings(
    context: typer.Context,
    db: Annotated[str | None, typer.Option(help="Arquivo ou endereço do banco de dados.")] = None,
    household: Annotated[str | None, typer.Option(help="A casa, se o banco tiver várias.")] = None,
    today: Annotated[str | None, typer.Option(help="Faz de conta que hoje é AAAA-MM-DD.")] = None,
    model: Annotated[str | None, typer.Option(help="offline (o padrão) ou PROVEDOR:NOME.")] = None,
    base_url: Annotated[str | None, typer.Option(help="O endereço do provedor do modelo.")] = None,
    timeout: Annotated[str | None, typer.Option(help="Quantos segundos esperar pelo modelo.")] = None,
    permissions: Annotated[str | None, typer.Option(help="Arquivo JSON: allow, ask ou deny por ferramenta.")] = None,
) -> None:
    """O orçamento, as metas e os planos de um casal, em português e com a conta certa."""
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())
        return
    context.obj = Session(load_settings(context.params, os.environ))
    context.with_resource(offering_backup(context.obj.settings))
    context.call_on_close(context.obj.close)


def run(arguments: list[str]) -> int:
    """0 when done, 2 when the input was refused, 1 when something outside failed."""
    settings, rest = settings_apart(arguments, _SETTINGS_FLAGS)
    command = with_help_in_portuguese(typer.main.get_command(program(rest[0] if rest else None)))
    try:
        status = command.main(settings + rest, prog_name="cofrinho", standalone_mode=False)
    except CofrinhoError as error:
        complain(error.message)
        return status_of(error)
    except typer.Abort:
        complain("Interrompido.")
        return 1
    except typer.TyperException as error:
        complain(in_portuguese(error))
        return 2
    except OSError as error:
        complain(f"O sistema recusou uma leitura ou gravação: {error}")
        return 1
    return status if isinstance(status, int) else 0
