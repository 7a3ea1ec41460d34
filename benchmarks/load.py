"""Many households on one PostgreSQL, asked through the web API on loopback."""

import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from json import dumps, loads
from statistics import quantiles

from cofrinho import Cofrinho, bootstrap
from cofrinho.app.access import issue_token
from cofrinho.app.tenant import Tenant, new_household
from tests.postgres import free_port, fresh_database, running_server

from .data import MEMBERS, TODAY, ofx
from .measuring import cofrinho, duration, plain_row

HOUSEHOLDS, SERVERS, CLIENTS, REQUESTS = 1000, 2, 8, 2000
_WORK = {
    "/api/ask": {"text": "quanto gastamos em agosto?", "chatId": "carga"},
    "/api/tools/spending": {"month": "2026-08"},
}


def run(bench):
    with running_server(durable=True) as server:
        database = fresh_database(server)
        homes = _households(database)
        with _servers(database) as ports:
            for path, body in _WORK.items():
                started = time.perf_counter()
                with ThreadPoolExecutor(CLIENTS) as pool:
                    clients = [
                        pool.submit(_client, ports[each % SERVERS], path, body, homes[each::CLIENTS])
                        for each in range(CLIENTS)
                    ]
                times = [taken for client in clients for taken in client.result()]
                rate, p95 = len(times) / (time.perf_counter() - started), quantiles(times, n=20)[-1]
                yield plain_row(
                    f"`POST {path}`, {HOUSEHOLDS:,} households on PostgreSQL",
                    f"{rate:.0f} a second, p95 {duration(p95)}, no error in {len(times):,}",
                )


def _households(database):
    """A token for each, and the total that only that household has."""
    homes = []
    with closing(bootstrap.open_store(database, create=True)) as store:
        for number in range(HOUSEHOLDS):
            home = Tenant(store, today=TODAY)
            with home.creating(new_household(f"Casa {number}", "BRL", MEMBERS, "UTC")):
                casa = Cofrinho(home)
            casa.import_statement(ofx(200, account=number), name="extrato.ofx", member="Ana")
            homes.append((issue_token(home, "Ana"), casa.call("spending")["total"]))
    return homes


@contextmanager
def _servers(database):
    ports = [free_port() for _ in range(SERVERS)]
    commands = [map(str, cofrinho(database, "serve", "--port", port)) for port in ports]
    environment = os.environ | {"COFRINHO_DAILY_BACKUPS": "false"}
    servers = [subprocess.Popen(list(each), stdout=subprocess.PIPE, text=True, env=environment) for each in commands]
    try:
        for server in servers:
            next(line for line in server.stdout if line.startswith("Cofrinho em"))
        yield ports
    finally:
        for server in servers:
            server.terminate()
            server.wait()


def _client(port, path, body, homes):
    times = []
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        for number in range(REQUESTS // CLIENTS):
            token, total = homes[number % len(homes)]
            headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
            started = time.perf_counter()
            connection.request("POST", path, dumps(body).encode(), headers)
            answer = loads(connection.getresponse().read())
            times.append(time.perf_counter() - started)
            assert (answer["toolCalls"][0]["result"] if "toolCalls" in answer else answer)["total"] == total, answer
    return times
