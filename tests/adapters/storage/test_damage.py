"""Stored values that make no sense give a clear error, and `check` finds them."""

import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from cofrinho import Cofrinho, CofrinhoError
from cofrinho.app.errors import Unreadable, Unsound
from cofrinho.app.features.archive.checking import check
from cofrinho.app.pairing import Pairing
from cofrinho.contexts.agent.errors import ToolFailed
from tests.adapters.storage.calls import example, proposing
from tests.adapters.storage.databases import contents, metadata, sql
from tests.support import TODAY

FRIDGE = "description = 'Geladeira'"
NO_TRAIL = ("DELETE FROM change_parts", "DELETE FROM changes")


def checked(database):
    with Cofrinho.open(database, today=TODAY) as casa:
        check(casa._tenant)


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        ("UPDATE planned_lines SET amount = amount + 1", "de planned_lines não está como o histórico o deixou"),
        ("UPDATE expenses SET amount = 1, purchase = 1 WHERE installments = 1", "… e mais"),
        ("DELETE FROM contributions", "de contributions sumiu"),
        ("UPDATE change_parts SET edits = '{'", "O histórico tem uma entrada ilegível"),
        ("UPDATE changes SET at = 'ontem'", "O histórico tem uma entrada ilegível"),
        ("UPDATE households SET timezone = 'Marte/Olimpo'", "valores impossíveis"),
        ("DROP INDEX expenses_by_day", "Falta expenses_by_day"),
        ("DROP TABLE rules", "Falta rules"),
        ("ALTER TABLE goals DROP COLUMN archived", "Falta goals.archived"),
    ],
)
def test_check_says_what_is_wrong(furnished, damage, finding):
    checked(furnished)
    sql(furnished, damage)
    with pytest.raises(Unsound, match=finding):
        checked(furnished)


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        (f"UPDATE expenses SET amount = amount + 1 WHERE {FRIDGE} AND number = 2", "não somam"),
        (f"UPDATE expenses SET counts_on = '2020-01-01' WHERE {FRIDGE} AND number = 2", "2020-01 não somam"),
        (f"DELETE FROM expenses WHERE {FRIDGE} AND number = 2", "valores impossíveis"),
        (f"DELETE FROM expenses WHERE {FRIDGE} AND number = 12", "valores impossíveis"),
        ("UPDATE contributions SET amount = -99999999", "valores impossíveis"),
        (f"UPDATE expenses SET category = 'MERCADO' WHERE {FRIDGE}", '"MERCADO" e "Mercado" são o mesmo nome'),
        ("""UPDATE splits SET rule = 'custom', shares = '{"x": "1"}'""", 'a pessoa "x", que não existe'),
        ("DELETE FROM cards", "aponta para algo que não existe em cards"),
        ("UPDATE cards SET due_day = 'dez'", "valor ilegível em due_day"),
    ],
)
def test_check_finds_a_broken_invariant_with_no_trail_to_compare_with(sample_db, damage, finding):
    sql(sample_db, *NO_TRAIL, damage)
    before = Path(sample_db).read_bytes()
    with pytest.raises(Unsound, match=finding):
        checked(sample_db)
    assert Path(sample_db).read_bytes() == before


def test_check_finds_any_page_of_the_file_overwritten(sample_db):
    sql(sample_db, "VACUUM")  # so that every page is in use
    sound = Path(sample_db).read_bytes()
    for start in range(0, len(sound), 4096):
        Path(sample_db).write_bytes(sound[:start] + b"\xa5" * 4096 + sound[start + 4096 :])
        with pytest.raises(CofrinhoError) as failure:
            checked(sample_db)
        assert failure.value.code in ("damaged", "foreign_database")


def test_check_finds_one_letter_changed_in_the_file(sample_db):
    Path(sample_db).write_bytes(Path(sample_db).read_bytes().replace(b"Geladeira geladeira", b"Geladeiro geladeira"))
    with pytest.raises(Unsound, match="não está como o histórico o deixou"):
        checked(sample_db)


def test_text_that_is_not_utf8_is_damage_and_is_not_repeated(casa, sample_db):
    sql(sample_db, "UPDATE goals SET name = CAST(x'53656772656465ff' AS TEXT) || id")
    with pytest.raises(CofrinhoError) as failure:
        casa.call("listGoals")
    assert failure.value.code == "damaged"
    assert "Segrede" not in failure.value.message


def test_an_amount_that_is_not_a_number_is_never_summed_as_zero(casa, sample_db):
    sql(sample_db, f"UPDATE expenses SET amount = 'muito' WHERE {FRIDGE}")
    for tool in ("spending", "budgetStatus", "settlement", "projection", "listExpenses"):
        with pytest.raises(Unreadable):
            casa.call(tool)


def test_an_error_that_is_kept_keeps_no_lock(casa, sample_db):
    sql(sample_db, f"UPDATE expenses SET amount = 'muito' WHERE {FRIDGE}")
    with pytest.raises(Unreadable) as kept:
        casa.call("spending", {"until": "2030-01-01"})
    assert sql(sample_db, "DELETE FROM expenses", "SELECT count(*) FROM expenses") == [(0,)]
    assert kept.value.kind == "expenses"


@pytest.mark.slow
def test_nonsense_in_any_column_never_ends_in_a_traceback(sample_db, tmp_path):
    with Cofrinho.open(sample_db, today=TODAY, model=proposing("undo", {})) as casa:
        for tool in (tool for tool in casa.tools if tool.writes and tool.name != "undo"):
            casa.call(tool.name, example(casa, tool), member="Ana")
        casa.ask_sync("desfaz", member="Ana", chat_id="c")
    filled = [metadata.tables[name] for name, rows in contents(sample_db).items() if rows]
    crashes = []
    for column in (column for table in filled for column in table.columns if column.name != "household_id"):
        damaged = shutil.copy(sample_db, tmp_path / "damaged.db")
        sql(damaged, f"UPDATE {column.table.name} SET \"{column.name}\" = '?' || rowid")
        with suppress(CofrinhoError), Cofrinho.open(damaged, today=TODAY) as casa:
            crashes += [(str(column), repr(error)) for error in unexplained_failures(casa)]
    assert not crashes, "\n".join(map(str, crashes))


def unexplained_failures(casa):
    uses = [
        casa.history,
        lambda: casa.pending("c", member="Ana"),
        lambda: casa.call("listExpenses", {"until": "2030-01-01", "limit": 100}),
        *(lambda tool=tool: casa.call(tool) for tool in ("settlement", "projection", "upcomingBills", "undo")),
    ]
    for use in uses:
        try:
            use()
        except ToolFailed as error:
            yield error.__cause__ or error
        except CofrinhoError:
            pass
        except Exception as error:
            yield error


def test_the_terminal_reports_damage_in_a_sentence_and_exits_with_1(cli, sample_db):
    assert cli("check", db=sample_db).returncode == 0
    sql(sample_db, "UPDATE planned_lines SET since = 'junho'")
    for command, said in (("report", "registro danificado"), ("check", "planned_lines")):
        done = cli(command, db=sample_db)
        assert (done.returncode, done.stdout) == (1, "")
        assert said in done.stderr
        assert "Traceback" not in done.stderr


@pytest.mark.parametrize("damage", ["pairing_codes SET expires_at = 'logo'", "pairing_misses SET misses = 'muitos'"])
def test_a_damaged_pairing_is_explained(casa, sample_db, damage):
    pairing = Pairing(casa._tenant, "telegram")
    code = pairing.issue("Ana")
    pairing.redeem("7", "2222-2222-2222")
    sql(sample_db, f"UPDATE {damage}")
    with pytest.raises(Unreadable, match=damage.split()[0]):
        pairing.redeem("7", code)
