"""A database's backups: verified SQLite files in one folder, of which a bounded set is kept."""

import re
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path

from platformdirs import user_data_path

from ...app.errors import NoHousehold, UnwritableFile
from ...app.features.archive import pt_br
from ...app.features.archive.backups import note_backup
from ...app.features.archive.checking import faults_of
from ...app.files import path_of, replacing
from ...app.tenant import Tenant
from ...shared import CofrinhoError
from .sql import SqlStore
from .sql.errors import FaultyCopy, OverTheDatabase
from .sql.sqlite import Sqlite
from .sql.store import database_at

_LATEST, _DAYS, _MONTHS = 3, 7, 12
_STAMP = "%Y-%m-%d-%H%M%S"


class Backups:
    """`folder` is by default beside the file, or for PostgreSQL in the user's data folder."""

    def __init__(self, location: str, folder: str | None = None, today: date | None = None) -> None:
        self._location, self._today = location, today
        self._file: Path | None = None
        if isinstance(database := database_at(location), Sqlite):
            self._file, self._name, usual = database.path, database.path.stem, database.path.parent / "backups"
        else:
            self._name, usual = re.sub(r"\W+", "_", database.place), user_data_path("cofrinho") / "backups"
        self.folder = path_of(folder) if folder else usual

    def latest(self) -> tuple[date, Path] | None:
        return max(((day, file) for file, day in self._copies().items()), default=None)

    def made_today(self) -> bool:
        return self._now().date() in self._copies().values()

    def make(self, output: Path | None = None) -> Path:
        """A copy that passes `check`. One written to `output` is the user's, and no part of the set."""
        if output and self._file and output.resolve() == self._file.resolve():
            raise OverTheDatabase(file=output)
        file = output or self.folder / f"{self._name}-{self._now():{_STAMP}}.db"
        with closing(SqlStore.open(self._location)) as store:
            if not store.households():
                raise NoHousehold(database=store)
            try:
                self._copy(store, file)
            except CofrinhoError:
                if output is None:
                    with suppress(CofrinhoError):  # on a full disk, the last copy's age will tell instead
                        note_backup(store, self._today, failed=True)
                raise
            note_backup(store, self._today, failed=False)
        self._prune()
        return file

    def _copy(self, store: SqlStore, file: Path) -> None:
        """One that fails its check is still the newest data, so it is set aside, where it displaces no sound one."""
        try:
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with replacing(file) as partial:
                store.copy_to(partial)
                with closing(SqlStore.open(str(partial))) as copy:
                    found = copy.problems() or [
                        fault for id in copy.households() for fault in faults_of(Tenant(copy, id, today=self._today))
                    ]
                if found:
                    aside = partial.replace(file.with_name(f"{self._name}-com-falhas.db"))
                    raise FaultyCopy(copy=aside, problems=pt_br.listed(found))
        except OSError as error:
            raise UnwritableFile(path=file, error=error) from None

    def _prune(self) -> None:
        """A day's first copy is kept rather than its last, which may already hold the mistake of that day."""
        today = self._now().date()
        copies = sorted((day, file) for file, day in self._copies().items() if day <= today)
        kept = {
            *(file for _, file in copies[-_LATEST:]),
            *_firsts(copies, lambda day: day)[-_DAYS:],
            *_firsts(copies, lambda day: day.replace(day=1))[-_MONTHS:],
        }
        for file in (file for _, file in copies if file not in kept):
            with suppress(OSError):
                file.unlink()

    def _copies(self) -> dict[Path, date]:
        """Other files in the folder are not ours to count or to remove."""
        found = {}
        with suppress(OSError):
            for file in self.folder.iterdir():
                if named := re.fullmatch(rf"{re.escape(self._name)}-(\d{{4}}-\d\d-\d\d)-\d{{6}}\.db", file.name):
                    with suppress(ValueError):
                        found[file] = date.fromisoformat(named[1])
        return found

    def _now(self) -> datetime:
        now = datetime.now().astimezone()
        return datetime.combine(self._today or now.date(), now.timetz())


def _firsts(copies: Sequence[tuple[date, Path]], period: Callable[[date], date]) -> list[Path]:
    """The first of each period that has any, oldest first."""
    return sorted({period(day): file for day, file in reversed(copies)}.values())
