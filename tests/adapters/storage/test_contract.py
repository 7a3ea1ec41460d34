"""What the storage port promises: in memory, on SQLite and on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from cofrinho import Household
from cofrinho.app.ports.store import Either, MonthOf, Query, Where
from cofrinho.app.repositories.household import household_row
from cofrinho.app.repositories.schema import TABLES

ENTRIES = TABLES["statement_entries"]
SOURCES = TABLES["statements"]


def entry(id, day, amount, description="Feira", **more):
    row = {"id": id, "statement_id": "s", "day": day, "counts_on": day, "amount": amount, "description": description}
    usual = {"currency": "BRL", "kind": "expense", "typed": False, "always": False}
    return blank(ENTRIES) | row | usual | more


def blank(table):
    return {column.name: None if column.optional else column.type.stored() for column in table.columns}


ROWS = [
    entry("a", "2026-06-30", 100, "50% de 1_0/", reference="x"),
    entry("b", "2026-06-01", -30, "Água", typed=True),
    entry("c", "2026-07-01", 2**53 + 1, "Zona", reference="y"),
]


@pytest.fixture
def store(any_store):
    for id in ("ours", "theirs"):
        with any_store.create(household_row(id, Household(id, "BRL"))) as transaction:
            transaction.insert(SOURCES, [blank(SOURCES) | {"id": "s"}])
            transaction.insert(ENTRIES, ROWS)
            transaction.commit()
    return any_store


def ids(transaction, *where, order=("id",), limit=None):
    return "".join(row["id"] for row in transaction.select(ENTRIES, Query(where, order, limit, ["id"])))


def test_rows_come_back_as_they_went_in(store):
    with store.transaction("ours") as transaction:
        assert list(transaction.select(ENTRIES, Query(order=["id"]))) == ROWS
        assert transaction.household() == household_row("ours", Household("ours", "BRL"))
    with store.transaction("nobody's") as transaction:
        assert (transaction.household(), ids(transaction)) == (None, "")


def test_each_kind_of_condition_order_and_limit(store):
    cases = {
        "b": [Where("typed", "=", True), Where("reference", "=", None), Where("amount", "<", 0)],
        "ac": [Where("reference", "!=", None), Where("day", ">", "2026-06-01"), Where("id", "in", ["c", "a", "z"])],
        "c": [Where("reference", "!=", "x"), Where("amount", ">=", 2**53 + 1), Where("reference", ">", "x")],
        "a": [Where("description", "contains", text) for text in ("%", "_", "/", "% de 1_")],
        "": [Where("id", "in", []), Where("description", "contains", "5%")],
        "ab": [Either([Where("typed", "=", True)], [Where("reference", "=", "x"), Where("amount", "<=", 100)])],
    }
    with store.transaction("ours") as transaction:
        for wanted, conditions in cases.items():
            assert [ids(transaction, each) for each in conditions] == [wanted] * len(conditions)
        assert ids(transaction, order=["description"]) == "acb"
        assert ids(transaction, order=["typed", "-day"], limit=2) == "ca"


def test_sums_are_exact_and_go_by_columns_and_months(store):
    with store.transaction("ours") as transaction:

        def sums(by, *where):
            return sorted(transaction.sums(ENTRIES, "amount", where, by))

        assert sums([MonthOf("day")]) == [("2026-06", 70, 2), ("2026-07", 2**53 + 1, 1)]
        assert sums(["typed"], Where("day", "<", "2026-07")) == [(False, 100, 1), (True, -30, 1)]
        assert (sums([]), sums([], Where("id", "=", "z"))) == ([(2**53 + 71, 3)], [])
        assert transaction.distinct(ENTRIES, "day") == {row["day"] for row in ROWS}


def test_a_write_sees_itself_stays_in_its_household_and_lasts_only_if_committed(store):
    for commit, left in ((False, "abc"), (True, "bcd")):
        with store.transaction("ours", write=True) as transaction:
            transaction.delete(ENTRIES, [("a",)])
            transaction.insert(ENTRIES, [entry("d", "2026-08-01", 1)])
            assert ids(transaction) == "bcd"
            if commit:
                transaction.commit()
        with store.transaction("ours") as ours, store.transaction("theirs") as theirs:
            assert (ids(ours), ids(theirs)) == (left, "abc")


def test_writes_take_turns_and_each_sees_the_one_before(store):
    def add_one(_):
        with store.transaction("ours", write=True) as transaction:
            (row,) = transaction.select(ENTRIES, Query([Where("id", "=", "a")]))
            transaction.delete(ENTRIES, [("a",)])
            transaction.insert(ENTRIES, [row | {"amount": row["amount"] + 1}])
            transaction.commit()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_one, range(20)))
    with store.transaction("ours") as transaction:
        assert ids(transaction, Where("amount", "=", 120)) == "a"
