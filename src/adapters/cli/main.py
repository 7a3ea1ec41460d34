"""The `cofrinho` command: its settings flags, its subcommands and its exit statuses."""

import gc
import logging
import os
import sys
from typing import Annotated

import typer

from ...app.settings import load_settings
from ...shared import CofrinhoError
from . import archive, audit, chats, demo, households, mcp, report, setup, statements, sync, talk, telegram, tools, web
from .errors import status_of
from .output import complain
from .session import Session
from .usage import in_portuguese, settings_first, with_help_in_portuguese

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"terminal_width": 110},
)
for module in (
    *(demo, setup, talk, chats, report, statements, sync, tools),
    *(archive, audit, households, web, telegram, mcp),
):
    app.add_typer(module.commands)

_ALLOCATIONS_BETWEEN_COLLECTIONS = 300_000
_SETTINGS_FLAGS = ("--db", "--household", "--today", "--model", "--base-url", "--timeout", "--permissions")


@app.callback(invoke_without_command=True)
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
    context.with_resource(archive.offering_backup(context.obj.settings))
    context.call_on_close(context.obj.close)


def run(arguments: list[str]) -> int:
    """0 when done, 2 when the input was refused, 1 when something outside failed."""
    command = with_help_in_portuguese(typer.main.get_command(app))
    try:
        status = command.main(settings_first(arguments, _SETTINGS_FLAGS), prog_name="cofrinho", standalone_mode=False)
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


def main() -> None:
    # A terminal has its own encoding. Programs get UTF-8 under any locale, and PowerShell's pipes may start with a BOM.
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(encoding=None if stream.isatty() else encoding, errors="replace")
    for name in ("cofrinho.adapters", "cofrinho.web"):  # their warnings are for whoever runs the command
        logging.getLogger(name).addHandler(logging.StreamHandler())
    # Most of a command's time goes to importing libraries, whose objects live on: collecting as often as usual,
    # and once more at exit, would find nothing and take a fifth of the run.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)
