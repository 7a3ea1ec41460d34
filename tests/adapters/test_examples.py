"""The example host and the example store, used as their authors would."""

import ast
import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

import cofrinho
import cofrinho.ports
import cofrinho.testing
from cofrinho import Money
from cofrinho.app.ports.store import Query
from cofrinho.app.ports.tables import Column, ColumnType, Table
from cofrinho.testing import StoreContract
from examples.host import create_app
from examples.own_store import DocumentStore
from tests.postgres import fresh_database, limited_to
from tests.support import ROOT

HOUSEHOLDS = int(os.environ.get("HOST_HOUSEHOLDS", "40"))


def test_the_host_serves_every_household_its_own_from_ten_connections(postgres_server):
    def live(number):
        price = Money(100 + number, "BRL")
        ana, rui = (
            {"Authorization": f"Bearer {token}"}
            for token in client.post("/couples", json={"members": ["Ana", "Rui"]}).json().values()
        )
        client.post("/expenses", json={"description": "Uber", "price": str(price)}, headers=ana).raise_for_status()
        (line,) = client.post("/messages", json={"text": "quanto gastamos esse mês?"}, headers=rui).iter_lines()
        (change,) = client.get("/feed", headers=rui).json()
        assert str(price) in json.loads(line)["text"]
        assert str(price) in change
        return ana

    app = create_app(fresh_database(postgres_server), limited_to(10, postgres_server))
    with TestClient(app) as client, ThreadPoolExecutor(30) as phones:
        first, second, *_ = phones.map(live, range(HOUSEHOLDS))
        client.delete("/couples", headers=first).raise_for_status()
        assert [client.get("/feed", headers=each).status_code for each in (first, second)] == [401, 200]


class TestTheExampleStore(StoreContract):
    @pytest.fixture(autouse=True)
    def _folder(self, tmp_path):
        self.folder = tmp_path

    def make_store(self):
        return DocumentStore(self.folder / "host.db")

    def test_a_row_of_an_earlier_release_gets_its_later_columns(self):
        columns = [Column("id", ColumnType(str))]
        later = Table("things", [*columns, Column("size", ColumnType(int), since=2, default=7)])
        with self.make_store().transaction("ours", write=True) as transaction:
            transaction.insert(Table("things", columns), [{"id": "a"}])
            assert transaction.select(later, Query()) == [{"id": "a", "size": 7}]


@pytest.mark.parametrize("example", sorted((ROOT / "examples").glob("*.py")), ids=lambda path: path.name)
def test_an_example_imports_nothing_private(example):
    public = {(each.__name__, name) for each in (cofrinho, cofrinho.ports, cofrinho.testing) for name in each.__all__}
    imports = [node for node in ast.walk(ast.parse(example.read_bytes())) if isinstance(node, ast.ImportFrom)]
    ours = {(node.module, name.name) for node in imports if node.module.startswith("cofrinho") for name in node.names}
    assert ours
    assert ours <= public
