"""`import`."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeAlias

import typer
from attrs import evolve

from ...app.features.importing.importer import import_statement
from ...app.features.importing.options import ImportOptions
from ...app.features.importing.preview import preview
from ...app.features.importing.report import ImportReport
from ...app.ports.statements import PasswordNeeded
from ...bootstrap import statement_formats
from ...shared import CofrinhoError, OutsideError, fold, printable
from .errors import NeedsYes
from .output import complain, in_terminal, show, show_json
from .session import AsJson, Member, session

commands = typer.Typer()

_ASKED = 8
_LONG_IMPORT = 5000
_LONG_FILE_BYTES = 1_000_000


DryRun: TypeAlias = Annotated[bool, typer.Option("--dry-run", help="Só mostra o que seria importado.")]
Yes: TypeAlias = Annotated[bool, typer.Option("--yes", "-y", help="Importa sem pedir confirmação.")]
_Run: TypeAlias = Callable[[ImportOptions, bool], ImportReport]

_ANSWERS = {"s": True, "sim": True, "y": True, "yes": True, "n": False, "nao": False, "no": False}


@commands.command("import")
def import_files(
    context: typer.Context,
    files: Annotated[list[str], typer.Argument(metavar="ARQUIVO...", help="OFX, CSV, TXT, XLS, XLSX ou PDF.")],
    member: Member = None,
    card: Annotated[str | None, typer.Option(help="O cartão, se o arquivo é uma fatura.")] = None,
    no_card: Annotated[bool, typer.Option("--no-card", help="É uma fatura de nenhum dos cartões daqui.")] = False,
    account: Annotated[str | None, typer.Option(help="A conta, se o arquivo é um extrato.")] = None,
    bill_month: Annotated[str | None, typer.Option(help="O mês em que a fatura vence, AAAA-MM.")] = None,
    spending: Annotated[str | None, typer.Option(help="O sinal dos gastos na tabela: positive ou negative.")] = None,
    year: Annotated[int | None, typer.Option(help="O ano do último lançamento, se as datas não têm ano.")] = None,
    paid_by: Annotated[str | None, typer.Option(help="Quem pagou. Padrão: o dono do cartão, ou --as.")] = None,
    joint: Annotated[bool, typer.Option("--joint", help="Tudo saiu do dinheiro em comum.")] = False,
    password: Annotated[str | None, typer.Option(help="A senha do PDF. Em um terminal, ela é pedida.")] = None,
    column: Annotated[list[str] | None, typer.Option(help="Qual coluna é qual, como date=Ocorrido.")] = None,
    answer: Annotated[list[str] | None, typer.Option(help="A resposta a uma pergunta: ID=sim ou ID=não.")] = None,
    dry_run: DryRun = False,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Importa extratos e faturas. Cada arquivo é uma alteração, que dá para desfazer."""
    said: dict[str, Any] = {
        **{"member": member, "card": card, "no_card": no_card, "account": account, "bill_month": bill_month},
        **{"spending": spending, "year": year, "paid_by": paid_by, "joint": joint, "password": password},
        "columns": _pairs(column),
        "answers": {question: _ANSWERS.get(fold(text)) for question, text in _pairs(answer).items()},
    }
    tenant, refused = session(context).tenant, False

    def run(file: str, options: ImportOptions, rehearsal: bool) -> ImportReport:
        with _progress() as progress:
            return import_statement(
                tenant, statement_formats(), file, evolve(options, progress=progress), dry_run=rehearsal
            )

    for file in files:
        with suppress(OSError, ValueError):
            if Path(file).stat().st_size > _LONG_FILE_BYTES:
                complain(f"Lendo {file}…")
        try:
            _import(partial(run, file), ImportOptions(**said), dry_run=dry_run, yes=yes, as_json=as_json)
        except OutsideError:
            raise
        except CofrinhoError as error:
            complain(f"{file}: {error.message}")
            refused = True
    if refused:
        raise typer.Exit(2)


def confirmed() -> bool:
    if not in_terminal():
        raise NeedsYes
    return bool(_ask("Importar? [s/N]"))


def how_to_undo(text: str, change: str | None) -> str:
    if change:
        return f"""{text} Para desfazer: cofrinho call undo '{{"change": "{change}"}}'\n"""
    return f"{text}\nNada foi gravado.\n".lstrip()


@contextmanager
def _not_collecting() -> Iterator[None]:
    """A file's lines all live until it is stored, so the garbage collector would go through them for nothing."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_not_collecting()
def _import(run: _Run, options: ImportOptions, *, dry_run: bool, yes: bool, as_json: bool) -> None:
    try:
        report = run(options, dry_run or not yes)
    except PasswordNeeded:
        if options.password or not in_terminal():
            raise
        options = evolve(options, password=typer.prompt("Senha do PDF", hide_input=True, err=True))
        report = run(options, dry_run or not yes)
    text, tell = preview(report), complain if as_json else show
    if not (dry_run or yes):
        tell(text)
        if in_terminal() and (answers := _answers(report)):
            options = evolve(options, answers={**options.answers, **answers})
            tell(preview(report := run(options, True)))
        if report.has_news and confirmed():
            report = run(options, False)
        text = "Importado." if report.change else ""
    if as_json:
        show_json(report.to_json())
    else:
        show(how_to_undo(text, report.change))


def _answers(report: ImportReport) -> dict[str, bool]:
    given = {each.id: _ask(f"{printable(each.text)} [s/n, ou Enter para depois]") for each in report.questions[:_ASKED]}
    return {question: yes for question, yes in given.items() if yes is not None}


def _ask(question: str) -> bool | None:
    return _ANSWERS.get(fold(typer.prompt(question, default="", show_default=False, prompt_suffix=" ", err=True)))


def _pairs(given: list[str] | None) -> dict[str, str]:
    return {name.strip().lower(): value for name, _, value in (each.partition("=") for each in given or ())}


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
