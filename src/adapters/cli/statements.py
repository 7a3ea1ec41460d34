"""`import`, `export` and `restore`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from ...app.features.archive.errors import NotEmpty
from ...app.features.archive.exporting import export as export_household
from ...app.features.archive.exporting import read_export
from ...app.features.archive.exporting import restore as restore_into
from ...app.features.importing.importer import import_statement
from ...app.features.importing.options import ImportOptions
from ...app.features.importing.pt_br import preview
from ...app.features.importing.report import ImportReport
from ...app.tenant import Tenant
from ...bootstrap import open_store, statement_formats
from ...shared import CofrinhoError, OutsideError, fold
from .errors import NeedsYes
from .output import complain, in_terminal, show, show_json
from .session import AsJson, Member, session

commands = typer.Typer()

_LONG_IMPORT = 5000
_LONG_FILE_BYTES = 1_000_000


@commands.command("import")
def import_files(
    context: typer.Context,
    files: Annotated[list[str], typer.Argument(metavar="ARQUIVO...", help="OFX, CSV, TXT, XLS ou XLSX.")],
    member: Member = None,
    card: Annotated[str | None, typer.Option(help="O cartão, se o arquivo é uma fatura.")] = None,
    account: Annotated[str | None, typer.Option(help="Um nome para a conta, se o arquivo é um extrato.")] = None,
    bill_month: Annotated[str | None, typer.Option(help="O mês em que a fatura vence, AAAA-MM.")] = None,
    spending: Annotated[str | None, typer.Option(help="O sinal dos gastos na tabela: positive ou negative.")] = None,
    year: Annotated[int | None, typer.Option(help="O ano do último lançamento, se as datas não têm ano.")] = None,
    paid_by: Annotated[str | None, typer.Option(help="Quem pagou. Padrão: o dono do cartão, ou --as.")] = None,
    joint: Annotated[bool, typer.Option("--joint", help="Tudo saiu do dinheiro em comum.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Só mostra o que seria importado.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Importa sem pedir confirmação.")] = False,
    as_json: AsJson = False,
) -> None:
    """Importa extratos e faturas. Cada arquivo é uma alteração, que dá para desfazer."""
    said: dict[str, Any] = {"card": card, "account": account, "bill_month": bill_month, "spending": spending}
    tenant, refused = session(context).tenant, False

    def run(file: str, rehearsal: bool) -> ImportReport:
        with _progress() as progress:
            options = ImportOptions(**said, member=member, paid_by=paid_by, year=year, joint=joint, progress=progress)
            return import_statement(tenant, statement_formats(), file, options, dry_run=rehearsal)

    for file in files:
        with suppress(OSError, ValueError):
            if Path(file).stat().st_size > _LONG_FILE_BYTES:
                complain(f"Lendo {file}…")
        try:
            if dry_run or yes:
                report = run(file, dry_run)
                _show(report, preview(report), as_json)
            else:
                _ask_first(partial(run, file), as_json)
        except OutsideError:
            raise
        except CofrinhoError as error:
            complain(f"{file}: {error.message}")
            refused = True
    if refused:
        raise typer.Exit(2)


def _ask_first(run: Callable[[bool], ImportReport], as_json: bool) -> None:
    report = run(True)
    (complain if as_json else show)(preview(report))
    if report.has_news:
        if not in_terminal():
            raise NeedsYes
        answer = typer.prompt("Importar? [s/N]", default="", show_default=False, prompt_suffix=" ", err=True)
        if fold(answer) in ("s", "sim", "y", "yes"):
            report = run(False)
    _show(report, "Importado." if report.change else "", as_json)


def _show(report: ImportReport, text: str, as_json: bool) -> None:
    if as_json:
        show_json(report.to_json())
    elif report.change:
        show(f"""{text} Para desfazer: cofrinho call undo '{{"change": "{report.change}"}}'\n""")
    else:
        show(f"{text}\nNada foi gravado.\n".lstrip())


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    """On standard error: one line that rewrites itself in a terminal, and a line for each tenth elsewhere."""
    live, tenths = sys.stderr.isatty(), -1

    def report(done: int, total: int) -> None:
        nonlocal tenths
        if total >= _LONG_IMPORT and (live or done * 10 // total > tenths):
            tenths = done * 10 // total
            print(f"Importando… {done * 100 // total}%", end="\r" if live else "\n", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if live and tenths >= 0:
            print(file=sys.stderr)


@commands.command()
def export(
    context: typer.Context,
    format: Annotated[str, typer.Option(help="json (tudo), csv (para o Excel) ou hledger.")] = "json",
) -> None:
    """Escreve os dados de vocês na saída padrão."""
    export_household(session(context).tenant, statement_formats(), sys.stdout.buffer, format)
    sys.stdout.buffer.flush()


@commands.command()
def restore(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="ARQUIVO", help='O que "cofrinho export" escreveu.')],
) -> None:
    """Recria a casa a partir de uma exportação em JSON, em um banco de dados vazio."""
    settings, archive = session(context).settings, read_export(statement_formats(), file)
    with closing(open_store(settings.db, create=True)) as store:
        if store.households():
            raise NotEmpty(database=store)
        restore_into(Tenant(store, today=settings.today), archive)
    show("Casa restaurada. Os acessos à página e ao Telegram não vêm na exportação: crie-os de novo.")
