"""Everything out, and back in."""

import csv
import io
import json
import subprocess
from contextlib import closing

import pytest

from cofrinho import Cofrinho, CofrinhoError, bootstrap
from cofrinho.app.features.archive.checking import check
from cofrinho.app.ports.tables import Table
from cofrinho.app.repositories import credentials
from tests.adapters.statements.files import SAMPLES, cents, spent
from tests.adapters.storage.databases import metadata
from tests.needs import program
from tests.support import TODAY, amount

AWKWARD = ["=SOMA(A1)", "+55 11", "-x", "@casa", '(a); "b" | c', "* x"]


def exported(casa, format="json"):
    casa.export(out := io.BytesIO(), format)
    return out.getvalue()


@pytest.fixture
def full(casa):
    casa.import_statement(SAMPLES / "Nubank_2026-08-10.csv", member="Ana")
    casa.ask_sync("gastei 45 no uber", member="Ana", chat_id="c1")
    return casa


@pytest.fixture
def awkward(casa):
    for text in AWKWARD:
        casa.call("recordExpense", {"amount": -1234.5, "description": text, "category": f"{text}: y"})
    return casa


def test_a_restored_household_is_equal_and_carries_on(full, database):
    with Cofrinho.restore(database, exported(full), today=TODAY) as twin:
        assert exported(twin) == exported(full)
        assert (twin.call("settlement"), twin.history()) == (full.call("settlement"), full.history())
        assert twin.import_statement(SAMPLES / "Nubank_2026-08-10.csv")["change"] is None
        check(twin._tenant)
        twin.call("undo")
        assert twin.call("listImported")["count"] == 0


def test_the_export_has_every_table_but_the_credentials(full):
    secret = {table.name for table in vars(credentials).values() if isinstance(table, Table)}
    data = json.loads(exported(full))
    assert (data["format"], data["version"]) == ("cofrinho", 2)
    assert "tokens" in secret
    assert set(data["tables"]) == set(metadata.tables) - secret - {"households", "backups", "requests"}


def test_restoring_over_the_same_household_is_refused(full, sample_db):
    with pytest.raises(CofrinhoError, match="já existe"):
        Cofrinho.restore(sample_db, exported(full))


def first(table, **values):
    return lambda data: data["tables"][table][0].update(values)


def untracked(table, **values):
    """With no trail to contradict it, a row must be refused on its own merits."""
    return lambda data: (first(table, **values)(data), data["tables"].update(changes=[], change_parts=[]))


TAMPERINGS = {
    "newer": lambda data: data.update(version=99),
    "unknown table": lambda data: data["tables"].update(tokens=[]),
    "missing table": lambda data: data["tables"].pop("expenses"),
    "no rows": lambda data: data["tables"].update(expenses=[1]),
    "repeated row": lambda data: data["tables"]["members"].append(data["tables"]["members"][0]),
    "time zone": lambda data: data["household"].update(timezone="../x"),
    "another household": first("expenses", household_id="other"),
    "against the trail": first("expenses", description="Outra coisa"),
    "trail into credentials": first("change_parts", kind="tokens"),
    "trail": first("change_parts", edits="[]"),
    "chat": first("turns", messages="[1]"),
    "float": untracked("expenses", amount=1.5),
    "huge": untracked("expenses", amount=10**30),
    "sum": untracked("expenses", amount=1),
    "day": untracked("expenses", counts_on="2026-02-30"),
    "nul": untracked("expenses", description="a\0"),
    "dangling": untracked("expenses", payer_id="nobody"),
    "closing day": untracked("cards", closing_day=40),
    "kind": untracked("statement_entries", kind="gift"),
}


def test_a_tampered_export_restores_nothing(full, database):
    original, accepted = exported(full), []
    for name, tamper in TAMPERINGS.items():
        tamper(data := json.loads(original))
        try:
            Cofrinho.restore(database, json.dumps(data).encode()).close()
        except CofrinhoError as error:
            if error.code not in ("bad_export", "newer_format", "invalid_arguments"):
                accepted.append(name)
        else:
            accepted.append(name)
    assert accepted == []
    with closing(bootstrap.open_store(database)) as store:
        assert store.households() == []


@pytest.mark.parametrize("content", [b"", b'{"format":"cofrinho","version":1', b"[]", b"[" * 100_000], ids=len)
def test_what_is_no_export_does_not_even_create_the_database(tmp_path, content):
    with pytest.raises(CofrinhoError, match="Nada foi restaurado"):
        Cofrinho.restore(tmp_path / "new.db", content)
    assert not (tmp_path / "new.db").exists()


def test_the_csv_suits_a_brazilian_excel_and_holds_no_formula(awkward):
    content = exported(awkward, "csv")
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig")), delimiter=";"))
    assert content.startswith(b"\xef\xbb\xbfData;")
    assert [rows[0][name] for name in ("Data", "Descrição", "Valor")] == ["06/06/2026", "Carrefour", "412,37"]
    assert {"'=SOMA(A1)", "'+55 11", "'-x", "'@casa", AWKWARD[4]} <= {row["Descrição"] for row in rows}
    assert not [
        text for row in rows for name, text in row.items() if name != "Valor" and text.startswith(tuple("=+-@"))
    ]
    assert "2 de 12" in {row["Parcela"] for row in rows}


def test_the_csv_imports_into_another_household_with_the_same_months(casa, empty):
    empty.import_statement(exported(casa, "csv"))
    span = {"month": "2026-06", "toMonth": "2027-06"}
    assert empty.call("spending", span)["categories"] == casa.call("spending", span)["categories"]
    assert empty.call("spending", span)["months"] == casa.call("spending", span)["months"]


def test_hledger_reports_our_monthly_totals(awkward):
    command = [program("hledger"), "-f", "-", "balance", "^expenses:", "--monthly", "--depth", "1", "-O", "csv"]
    report = subprocess.run(
        command, input=exported(awkward, "hledger"), capture_output=True, check=True, env={"LC_ALL": "C.UTF-8"}
    )
    months, totals, *_ = csv.reader(io.StringIO(report.stdout.decode()))
    ours = awkward.call("spending", {"month": "2026-06", "toMonth": "2027-05"})["months"]
    theirs = {month: cents(total.removesuffix(" BRL")) for month, total in zip(months[1:], totals[1:], strict=True)}
    assert theirs == {each["month"]: amount(each["total"]) for each in ours}
    assert theirs["2026-08"] == spent(awkward, "2026-08")
