"""What the storage port promises: in memory, on SQLite and on PostgreSQL."""

import pytest

from cofrinho.testing import StoreContract


class TestOurStores(StoreContract):
    @pytest.fixture(autouse=True)
    def _store(self, any_store):
        self.store = any_store

    def make_store(self):
        return self.store
