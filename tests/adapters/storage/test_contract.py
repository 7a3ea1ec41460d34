"""What the storage port promises: in memory, on SQLite and on PostgreSQL."""

import pytest

from cofrinho.ports import Query, Where
from cofrinho.testing import StoreContract
from cofrinho.testing.store_contract import _ENTRIES, _entry


class TestOurStores(StoreContract):
    @pytest.fixture(autouse=True)
    def _store(self, any_store):
        self.store = any_store

    def make_store(self):
        return self.store

    @pytest.mark.parametrize("count", [0, 49, 50, 123])
    def test_any_number_of_rows_is_stored_as_given(self, count):
        """SQL takes many in groups, with the columns that never vary written out."""
        rows = [_entry(f"n{n:03}", "2026-08-01", n, typed=n == 7, payer="x" if n == 48 else None) for n in range(count)]
        with self._filled().transaction("ours", write=True) as transaction:
            transaction.insert(_ENTRIES, rows)
            assert list(transaction.select(_ENTRIES, Query([Where("id", ">", "n")], ["id"]))) == rows
