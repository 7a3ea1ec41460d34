"""The offer of the latest backup."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import typer

from ... import bootstrap
from ...app.errors import NoHousehold
from ...app.features.archive import pt_br
from ...app.settings import Settings
from ...shared import CofrinhoError
from .errors import status_of
from .output import complain


@contextmanager
def offering_backup(settings: Settings) -> Iterator[None]:
    """Around any command: where the database is gone or damaged, its error also names the latest backup."""
    try:
        yield
    except CofrinhoError as error:
        gone, latest = isinstance(error, NoHousehold), None
        if gone or error.code in ("damaged", "foreign_database"):
            with suppress(CofrinhoError):
                latest = bootstrap.backups(settings).latest()
        if latest is None:
            raise
        complain(f"{pt_br.NO_DATABASE if gone else error.message}\n{pt_br.offer(*latest, in_place=gone)}")
        raise typer.Exit(status_of(error)) from None
