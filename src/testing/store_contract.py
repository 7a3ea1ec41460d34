"""What the storage port promises, as tests. Cofrinho's own stores pass the same ones."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date

from ..app.errors import HouseholdExists
from ..app.ports.store import Condition, Either, MonthOf, Query, Store, Transaction, Where
from ..app.ports.tables import Key, Row, Table
from ..app.repositories.household import household_row
from ..app.repositories.schema import TABLES
from ..contexts.household import Household
from ..facade import Cofrinho

_ENTRIES = TABLES["statement_entries"]
_SOURCES = TABLES["statements"]


def _household(id: str) -> Row:
    return household_row(id, Household(f"Casa de {id}", "BRL"))


def _entry(id: str, day: str, amount: int, description: str = "Feira", **more: object) -> Row:
    row = {"id": id, "statement_id": "s", "day": day, "counts_on": day, "amount": amount, "description": description}
    usual = {"currency": "BRL", "kind": "expense", "typed": False, "always": False}
    return _blank(_ENTRIES) | row | usual | more


def _blank(table: Table) -> Row:
    return {column.name: None if column.optional else column.type.stored() for column in table.columns}


def _ids(transaction: Transaction, *where: Condition, order: Sequence[str] = ("id",), limit: int | None = None) -> str:
    return "".join(row["id"] for row in transaction.select(_ENTRIES, Query(where, order, limit, ["id"])))


_ROWS = [
    _entry("a", "2026-06-30", 100, "50% de 1_0/", reference="x"),
    _entry("b", "2026-06-01", -30, "Água", typed=True),
    _entry("c", "2026-07-01", 2**53 + 1, "Zona", reference="y"),
]


class StoreContract:
    """Subclass it as `TestMyStore`, with `make_store`, and pytest runs its `test_` methods against your store."""

    def make_store(self) -> Store:
        """A store with no household, new for each test."""
        raise NotImplementedError

    def test_rows_come_back_as_they_went_in(self) -> None:
        store = self._filled()
        with store.transaction("ours") as transaction:
            assert list(transaction.select(_ENTRIES, Query(order=["id"]))) == _ROWS
            assert transaction.household() == _household("ours")
        with store.transaction("nobody's") as transaction:
            assert (transaction.household(), _ids(transaction)) == (None, "")

    def test_each_kind_of_condition_order_and_limit(self) -> None:
        store = self._filled()
        cases: dict[str, list[Condition]] = {
            "b": [Where("typed", "=", True), Where("reference", "=", None), Where("amount", "<", 0)],
            "ac": [Where("reference", "!=", None), Where("day", ">", "2026-06-01"), Where("id", "in", ["c", "a", "z"])],
            "c": [Where("reference", "!=", "x"), Where("amount", ">=", 2**53 + 1), Where("reference", ">", "x")],
            "a": [Where("description", "contains", text) for text in ("%", "_", "/", "% de 1_")],
            "": [Where("id", "in", []), Where("description", "contains", "5%")],
            "ab": [Either([Where("typed", "=", True)], [Where("reference", "=", "x"), Where("amount", "<=", 100)])],
        }
        with store.transaction("ours") as transaction:
            for wanted, conditions in cases.items():
                assert [_ids(transaction, each) for each in conditions] == [wanted] * len(conditions)
            assert _ids(transaction, order=["description"]) == "acb"
            assert _ids(transaction, order=["typed", "-day"], limit=2) == "ca"

    def test_sums_are_exact_and_go_by_columns_and_months(self) -> None:
        store = self._filled()
        with store.transaction("ours") as transaction:

            def sums(by: list[str | MonthOf], *where: Condition) -> list[Key]:
                return sorted(transaction.sums(_ENTRIES, "amount", where, by))

            assert sums([MonthOf("day")]) == [("2026-06", 70, 2), ("2026-07", 2**53 + 1, 1)]
            assert sums(["typed"], Where("day", "<", "2026-07")) == [(False, 100, 1), (True, -30, 1)]
            assert (sums([]), sums([], Where("id", "=", "z"))) == ([(2**53 + 71, 3)], [])
            assert transaction.distinct(_ENTRIES, "day") == {row["day"] for row in _ROWS}

    def test_a_write_sees_itself_stays_in_its_household_and_lasts_only_if_committed(self) -> None:
        store = self._filled()
        for commit, left in ((False, "abc"), (True, "bcd")):
            with store.transaction("ours", write=True) as transaction:
                transaction.delete(_ENTRIES, [("a",)])
                transaction.insert(_ENTRIES, [_entry("d", "2026-08-01", 1)])
                assert _ids(transaction) == "bcd"
                if commit:
                    transaction.commit()
            with store.transaction("ours") as ours, store.transaction("theirs") as theirs:
                assert (_ids(ours), _ids(theirs)) == (left, "abc")

    def test_writes_take_turns_and_each_sees_the_one_before(self) -> None:
        store = self._filled()

        def add_one(_: int) -> None:
            with store.transaction("ours", write=True) as transaction:
                (row,) = transaction.select(_ENTRIES, Query([Where("id", "=", "a")]))
                transaction.delete(_ENTRIES, [("a",)])
                transaction.insert(_ENTRIES, [row | {"amount": row["amount"] + 1}])
                transaction.commit()

        with ThreadPoolExecutor(4) as pool:
            list(pool.map(add_one, range(20)))
        with store.transaction("ours") as transaction:
            assert _ids(transaction, Where("amount", "=", 120)) == "a"

    def test_households_are_found_by_id_or_folded_name_and_no_name_is_taken_twice(self) -> None:
        store = self._filled()
        assert (store.households(), store.households("nobody's")) == (["ours", "theirs"], [])
        assert store.households("ours") == store.households("casa de ours") == ["ours"]
        with suppress(HouseholdExists), store.create(_household("ours") | {"id": "again"}) as transaction:
            transaction.commit()
        with store.create(_household("uncommitted")):
            pass
        assert store.households() == ["ours", "theirs"]

    def test_a_deleted_household_leaves_no_row_and_frees_its_name(self) -> None:
        store = self._filled()
        store.delete("ours")
        with store.transaction("ours") as ours, store.transaction("theirs") as theirs:
            assert (store.households(), ours.household(), _ids(ours), _ids(theirs)) == (["theirs"], None, "", "abc")
        with store.create(_household("ours")) as transaction:
            assert _ids(transaction) == ""

    def test_a_household_lives_in_it(self) -> None:
        casa = Cofrinho.create(self.make_store(), members=["Ana"], today=date(2026, 8, 10))
        for amount in (45, 18.5):
            casa.call("recordExpense", {"amount": amount, "description": "Feira"}, member="Ana")
        assert casa.call("spending")["total"]["amount"] == 63.5
        casa.call("undo", member="Ana")
        assert casa.call("spending")["total"]["amount"] == 45
        assert [change["tool"] for change in casa.history()] == ["undo", "recordExpense", "recordExpense"]

    def _filled(self) -> Store:
        store = self.make_store()
        for id in ("ours", "theirs"):
            with store.create(_household(id)) as transaction:
                transaction.insert(_SOURCES, [_blank(_SOURCES) | {"id": "s"}])
                transaction.insert(_ENTRIES, _ROWS)
                transaction.commit()
        return store
