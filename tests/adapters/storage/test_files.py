"""What is not a sound database of ours is refused and left as it was; what is ours is private and migrates safely."""

import os
import stat
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

from cofrinho import Cofrinho, CofrinhoError
from cofrinho.adapters.storage.sql.errors import (
    BackupFailed,
    BadDatabaseUrl,
    Damaged,
    ForeignDatabase,
    NewerFormat,
    StorageFailed,
)
from cofrinho.adapters.storage.sql.migration import FORMAT_TABLE
from cofrinho.app.errors import NoHousehold
from cofrinho.bootstrap import open_store
from tests.adapters.storage import children
from tests.adapters.storage.databases import contents, is_sqlite, sql

either_way = pytest.mark.parametrize("enter", [Cofrinho.open, Cofrinho.create], ids=["open", "create"])


def folder_of(file):
    return {each.name: (each.read_bytes(), each.stat().st_mode) for each in Path(file).parent.iterdir()}


def mode(path):
    return stat.S_IMODE(Path(path).stat().st_mode)


def format_of(database):
    return sql(database, f"SELECT version_num FROM {FORMAT_TABLE}")[0][0]


@either_way
@pytest.mark.parametrize("kept", [1, 15, 99, 100, 4096, 50_000, -4096, -1])
def test_a_truncated_file_is_refused_and_left_untouched(sample_db, enter, kept):
    Path(sample_db).write_bytes(Path(sample_db).read_bytes()[:kept])
    before = folder_of(sample_db)
    with pytest.raises((Damaged, ForeignDatabase), match=r"sample\.db"):
        enter(sample_db)
    assert folder_of(sample_db) == before


@either_way
@pytest.mark.parametrize("content", [b"\n", b"data;valor\n" * 500, bytes(8192)], ids=["a byte", "text", "zeros"])
def test_a_file_of_another_kind_is_refused_and_left_untouched(tmp_path, enter, content):
    (tmp_path / "extrato.csv").write_bytes(content)
    before = folder_of(tmp_path / "extrato.csv")
    with pytest.raises(ForeignDatabase):
        enter(tmp_path / "extrato.csv")
    assert folder_of(tmp_path / "extrato.csv") == before


@either_way
def test_another_programs_database_is_refused_and_left_untouched(database, tmp_path, enter):
    sql(database, "CREATE TABLE alembic_version (version_num TEXT)", "CREATE TABLE households (id TEXT)")
    before = folder_of(tmp_path / "casa.db")
    with pytest.raises(ForeignDatabase):
        enter(database)
    assert folder_of(tmp_path / "casa.db") == before
    assert sql(database, "SELECT * FROM alembic_version") == []


@either_way
def test_a_newer_format_is_refused_and_left_untouched(furnished, sample_db, enter):
    sql(furnished, f"UPDATE {FORMAT_TABLE} SET version_num = '99'")
    before = folder_of(sample_db), contents(furnished)
    with pytest.raises(NewerFormat, match="formato 99"):
        enter(furnished)
    assert (folder_of(sample_db), contents(furnished)) == before


def test_a_database_that_lost_its_format_is_damaged_and_not_newer(furnished):
    sql(furnished, f"DELETE FROM {FORMAT_TABLE}")
    with pytest.raises(Damaged):
        Cofrinho.open(furnished)


def test_opening_where_there_is_nothing_creates_nothing(database, tmp_path):
    with pytest.raises(NoHousehold, match="cofrinho init"):
        Cofrinho.open(database)
    assert list(tmp_path.iterdir()) == []


@either_way
def test_a_place_that_cannot_hold_a_file_is_named(sample_db, tmp_path, enter):
    os.mkfifo(tmp_path / "pipe")
    for place in (tmp_path, tmp_path / "pipe", Path(sample_db) / "inside.db", tmp_path / ("x" * 300)):
        with pytest.raises(CofrinhoError, match=place.name):
            enter(place)


def test_an_address_of_no_use_is_refused_before_any_connection():
    for location in [
        "",
        "sqlite://",
        "sqlite:///:memory:",
        "a\0b",
        "mysql:///db",
        "://",
        "postgresql://u:p@ss@127.0.0.1/db",
    ]:
        with pytest.raises(BadDatabaseUrl):
            open_store(location)


def test_a_path_may_hold_what_a_url_would_misread(tmp_path):
    file = tmp_path / "finanças 100%20 #1?mode=ro.db"
    Cofrinho.create(file).close()
    assert list(tmp_path.iterdir()) == [file]


def test_the_file_its_folder_and_its_journal_are_their_owners_alone(tmp_path):
    file, umask = tmp_path / "new" / "casa.db", os.umask(0)
    try:
        with Cofrinho.create(file) as casa, casa._tenant.writing() as uow:
            uow.log("test", "Feito.")
            assert (mode(file.parent), mode(file), mode(f"{file}-journal")) == (0o700, 0o600, 0o600)
    finally:
        os.umask(umask)
    assert list(file.parent.iterdir()) == [file]


def test_an_empty_file_that_was_already_there_is_made_private(tmp_path):
    (tmp_path / "casa.db").touch(0o644)
    Cofrinho.create(tmp_path / "casa.db").close()
    assert mode(tmp_path / "casa.db") == 0o600


def test_a_migration_backs_the_file_up_first_and_keeps_every_row(furnished, tmp_path, later_format):
    before, earlier = contents(furnished), format_of(furnished)
    later_format()
    for _ in range(2):
        Cofrinho.open(furnished).close()
    after = contents(furnished)
    assert [(row["format"], bool(row["day"])) for row in after["upgrades"]] == [(int(earlier), True)]
    assert (format_of(furnished), after | {"upgrades": []}) == (str(int(earlier) + 1), before)
    assert sql(furnished, "SELECT nickname FROM members ORDER BY id") == [("Gabriel",), ("Ana",)]
    if is_sqlite(furnished):
        (backup,) = tmp_path.glob("casa.db.*")
        assert backup.name == f"casa.db.format-{earlier}.bak"
        assert (format_of(backup), contents(backup), mode(backup)) == (earlier, before, 0o600)


def test_a_migration_that_fails_halfway_changes_nothing(furnished, later_format):
    before = format_of(furnished), sql(furnished, "SELECT * FROM members")
    later_format(nickname=lambda row: None)  # which the column does not take
    with pytest.raises(StorageFailed):
        Cofrinho.open(furnished)
    assert (format_of(furnished), sql(furnished, "SELECT * FROM members")) == before


def test_with_no_room_for_the_backup_there_is_no_migration_and_no_half_copy(sample_db, processes):
    before = folder_of(sample_db)
    with ProcessPoolExecutor(1, processes) as pool:
        job = pool.submit(children.with_files_of_at_most, 50_000, children.open_as_a_later_version, sample_db)
        assert job.result(60) == BackupFailed.__name__
    assert folder_of(sample_db) == before
