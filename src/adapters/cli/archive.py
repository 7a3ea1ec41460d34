"""`backup`, `export` and `restore`, and the daily backup."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Annotated

import typer

from ... import bootstrap
from ...app.features.archive import pt_br
from ...app.features.archive.errors import NotEmpty, WouldNotRestore
from ...app.features.archive.exporting import export as export_household
from ...app.features.archive.restoring import reading_export, restore_backup
from ...app.features.archive.restoring import restore as restore_export
from ...app.files import is_database, path_of, replacing
from ...app.ports.store import Store
from ...app.settings import Settings
from ...app.tenant import Tenant
from .errors import OverADatabase
from .output import show
from .session import session

commands = typer.Typer()


@commands.command()
def backup(
    context: typer.Context,
    output: Annotated[str | None, typer.Option(help="Grava neste arquivo, e não na pasta das cópias.")] = None,
) -> None:
    """Faz uma cópia de segurança e a verifica, mesmo com o Cofrinho em uso."""
    copy = bootstrap.backups(session(context).settings).make(path_of(output) if output else None)
    show(f"Cópia de segurança feita e verificada: {copy}")


@commands.command()
def export(
    context: typer.Context,
    format: Annotated[str, typer.Option(help="json (tudo), csv (para o Excel) ou hledger.")] = "json",
    output: Annotated[str | None, typer.Option(help="O arquivo, que só é trocado quando o novo está inteiro.")] = None,
) -> None:
    """Escreve os dados de vocês em um arquivo, ou na saída padrão."""
    if output and is_database(output):
        raise OverADatabase(file=output)
    tenant, formats = session(context).tenant, bootstrap.statement_formats()
    if output is None:
        faults = export_household(tenant, formats, sys.stdout.buffer, format)
        sys.stdout.buffer.flush()
    else:
        with replacing(path_of(output)) as partial, partial.open("wb") as out:
            faults = export_household(tenant, formats, out, format)
    if faults:
        raise WouldNotRestore(problems=pt_br.listed(faults))


@commands.command()
def restore(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="ARQUIVO", help='O que "backup" ou "export" escreveu.')],
    force: Annotated[bool, typer.Option("--force", help="Restaura mesmo com falhas, e as lista.")] = False,
) -> None:
    """Recria a casa a partir de uma cópia de segurança ou de uma exportação em JSON, em um banco de dados vazio."""
    settings = session(context).settings
    if is_database(file):
        with closing(bootstrap.open_backup(file)) as copy, _empty_store(settings) as store:
            faults = restore_backup(copy, store, today=settings.today, force=force)
        show("Cópia restaurada. Os acessos são os do dia da cópia: revogue de novo os que foram revogados depois.")
    else:
        with reading_export(bootstrap.statement_formats(), file) as archive, _empty_store(settings) as store:
            faults = restore_export(Tenant(store, today=settings.today), archive, force=force)
        show("Casa restaurada. Os acessos à página e ao Telegram não vêm na exportação: crie-os de novo.")
    if faults:
        show(f"Confira o que veio com falhas:\n{pt_br.listed(faults, most=len(faults))}")


def back_up_today(settings: Settings) -> None:
    """For `serve` and `telegram`, which may both be running: the first to get there makes it."""
    if settings.daily_backups and not (backups := bootstrap.backups(settings)).made_today():
        backups.make()


@contextmanager
def _empty_store(settings: Settings) -> Iterator[Store]:
    with closing(bootstrap.open_store(settings.db, create=True)) as store:
        if store.households():
            raise NotEmpty(database=store)
        yield store
