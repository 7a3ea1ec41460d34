"""Each tab of the web page in a long history, beside a history a tenth as long."""

from contextlib import ExitStack, closing
from functools import partial

from fastapi.testclient import TestClient

from cofrinho import Cofrinho, bootstrap
from cofrinho.adapters.web.tabs import TABS
from cofrinho.app.access import issue_token
from cofrinho.web import create_app

from .data import MEMBERS, TODAY, household
from .measuring import ratio_row, side_by_side

PAGES = {tab.name: tab.path for tab in TABS} | {
    "Gastos": "gastos",
    "Acerto": "acerto",
    "Extrato": "extrato",
    "search of imported lines": "linhas?busca=4321",
}


def run(bench):
    with ExitStack() as stack:
        clients = [stack.enter_context(_client(bench.folder / f"{count}.db", count)) for count in (100_000, 10_000)]
        for name, path in PAGES.items():
            long, short = side_by_side(*(partial(_open, client, path) for client in clients), rounds=15)
            yield ratio_row(f"the page's {name}, at 100,000 expenses", long, "at 10,000", short, 2)
        long, short = side_by_side(*(partial(_list_imported, client) for client in clients), rounds=15)
        yield ratio_row("`listImported` over `/api`, 100 lines of 100,000", long, "of 10,000", short, 2)


def _client(database, expenses):
    with Cofrinho.open(household(database, expenses), today=TODAY) as casa:
        casa.call("addCard", {"name": "Nubank", "closingDay": 3, "dueDay": 10})
        for member in MEMBERS:
            casa.call("addAccount", {"name": f"Conta de {member}", "owner": member, "balance": 5000})
            casa.call("setIncome", {"member": member, "payDay": 5})
    tenant = bootstrap.open_tenant(database)
    with closing(tenant.store):
        token = issue_token(tenant, MEMBERS[0])
    return TestClient(create_app(database, today=TODAY), headers={"Authorization": f"Bearer {token}"})


def _open(client, path):
    client.get(f"/{path}").raise_for_status()


def _list_imported(client):
    client.post("/api/tools/listImported", json={"limit": 100}).raise_for_status()
