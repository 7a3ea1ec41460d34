import asyncio
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from cofrinho import Cofrinho, CofrinhoError, bootstrap
from cofrinho.adapters.web import pages
from cofrinho.adapters.web.site import COSTLY_A_MINUTE, REQUESTS_A_MINUTE
from cofrinho.app.access import revoke_tokens
from cofrinho.testing import say
from cofrinho.web import create_app
from tests.adapters.web.visiting import bearer, field, spend, text_of, token_for
from tests.support import TODAY

ROUTES = [(*route.methods, route.path.replace("{tool}", "undo")) for each in pages.ROUTERS for route in each.routes]
DATA_ROUTES = [
    *(route for route in ROUTES if route[1] not in ("/entrar", "/sair", "/comecar")),
    ("POST", "/api/ask"),
    ("POST", "/api/tools/budgetTotal"),
    ("POST", "/api/tools/noSuchTool"),
]


def test_with_no_working_token_every_data_route_answers_401_whatever_its_body(visit, sample_db):
    client, good = visit(member=None), token_for(sample_db)
    household, secret = good.split(".")
    for headers in ({}, *map(bearer, ("x", f"{household}.{'a' * 43}", f"{'0' * 16}.{secret}", good + "a"))):
        for method, path in DATA_ROUTES:
            response = client.request(method, path, headers=headers, content=b"{" * 70_000)
            assert (response.status_code, response.headers["WWW-Authenticate"]) == (401, "Bearer"), path
            assert "Gabriel" not in response.text


def test_a_token_is_stored_only_as_its_hash(sample_db):
    secret = token_for(sample_db).split(".")[1]
    assert secret.encode() not in Path(sample_db).read_bytes()


def test_revoking_ends_a_members_tokens_at_once_and_nobody_elses(visit, database):
    Cofrinho.create(database, members=["Ana", "Gabriel"]).close()
    phone, script, partner = visit(db=database), visit(db=database), visit(db=database, member="Gabriel")
    assert phone.get("/mes").status_code == 200
    home = bootstrap.open_tenant(database)
    with closing(home.store):
        assert [revoke_tokens(home, "ana"), revoke_tokens(home, "ana")] == [2, 0]
    assert [each.get("/mes").status_code for each in (phone, script, partner)] == [401, 401, 200]


def test_a_token_ends_with_its_member(visit, casa):
    added = casa.call("addMember", {"name": "Bia"})
    client = visit(member="Bia")
    casa.call("undo", {"change": added["change"]})
    casa.call("addMember", {"name": "Bia"})
    assert client.get("/").status_code == 401


def test_a_token_reaches_only_its_own_household(visit, database):
    for name in ("Norte", "Sul"):
        Cofrinho.create(database, name=name, members=["Ana"]).close()
    client = visit(db=database, member=None)
    north, south = (token_for(database, household=name) for name in ("Norte", "Sul"))
    made = client.post("/api/tools/recordExpense", json={"amount": 9, "description": "Segredo"}, headers=bearer(north))
    theirs = {"id": made.json()["id"]}
    assert client.post("/api/tools/removeExpense", json=theirs, headers=bearer(south)).status_code == 404
    assert "Segredo" in client.get("/gastos", headers=bearer(north)).text
    assert "Segredo" not in client.get(f"/gastos?feito={theirs['id']}", headers=bearer(south)).text
    crossed = f"{north.split('.')[0]}.{south.split('.')[1]}"
    assert client.get("/mes", headers=bearer(crossed)).status_code == 401
    assert visit(db=database, of="Norte", household="Sul").get("/mes").status_code == 401


def test_a_token_reaches_only_its_members_chats(visit, casa):
    ana, gabriel = visit(spend(45, "Surpresa")), visit(member="Gabriel")
    ana.post("/api/ask", json={"text": "gastei 45 na surpresa", "chatId": "web"})
    assert "Surpresa" in ana.get("/conversa").text
    assert "surpresa" not in gabriel.get("/conversa").text.lower()
    assert gabriel.post("/api/ask", json={"text": "sim", "chatId": "web"}).json()["toolCalls"] == []
    assert len(casa.pending("web", member="Ana")) == 1


def test_signing_in_keeps_the_token_in_a_protected_cookie_and_signing_out_drops_it(visit, sample_db):
    client, token = visit(member=None), token_for(sample_db)
    assert client.post("/entrar", data={"token": "errado"}).status_code == 401
    response = client.post("/entrar", data={"token": f"http://testserver/entrar#{token}"})
    cookie = response.history[0].headers["set-cookie"]
    assert all(part in cookie for part in ("HttpOnly", "SameSite=lax", "Path=/"))
    assert "Oi, Ana!" in client.get("/conversa").text
    assert token not in response.text
    client.post("/sair")
    assert client.get("/").status_code == 401
    secure = client.post("https://testserver/entrar", data={"token": token}, follow_redirects=False)
    assert "Secure" in secure.headers["set-cookie"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site", "Origin": "http://testserver"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://testserver:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://testserver"}, 200),
        ({"Sec-Fetch-Site": "same-origin", "Origin": "https://proxy.example"}, 200),
    ],
)
def test_a_write_from_another_site_is_refused(visit, casa, headers, status):
    client, before = visit(), len(casa.history(500))
    assert client.post("/fazer/addMember", data={"name": "Bia"}, headers=headers).status_code == status
    assert client.post("/api/tools/addMember", json={"name": "Caio"}, headers=headers).status_code == status
    assert client.post("/sair", headers=headers).status_code == status
    assert len(casa.history(500)) - before == (2 if status == 200 else 0)


def test_a_body_over_the_limit_is_refused_whether_or_not_it_says_its_length(visit):
    client, body = visit(), b" " * 70_000 + b"{}"
    for content in (body, iter([body])):
        response = client.post("/api/tools/budgetTotal", content=content)
        assert (response.status_code, response.json()["error"]["code"]) == (413, "too_large")
    assert client.post("/entrar", data={"token": "a" * 70_000}).status_code == 413


def test_each_token_has_its_own_rate_which_comes_back_with_time(visit, sample_db):
    now = [datetime(2026, 8, 10, 12, tzinfo=UTC)]
    client = visit(clock=lambda: now[0])

    def statuses(count, path, body):
        return {client.post(path, json=body).status_code for _ in range(count)}

    assert statuses(COSTLY_A_MINUTE, "/api/ask", {"text": ""}) == {422}
    assert statuses(1, "/api/ask", {"text": ""}) == {429}
    assert statuses(REQUESTS_A_MINUTE - COSTLY_A_MINUTE - 1, "/api/tools/none", {}) == {404}
    refused = client.get("/mes")
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
    assert client.get("/mes", headers=bearer(token_for(sample_db))).status_code == 200
    now[0] += timedelta(seconds=1)
    assert client.get("/mes").status_code == 200


def test_every_response_forbids_other_sites_and_no_page_is_cached(visit):
    client = visit()
    for path in ("/", "/entrar", "/nada", "/static/base.css"):
        headers = client.get(path).headers
        assert "default-src 'none'" in headers["Content-Security-Policy"]
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert headers["Cache-Control"] == ("no-cache" if "static" in path else "no-store")


def test_a_host_can_mount_it_under_a_prefix_with_no_lifespan(sample_db):
    host = FastAPI()
    host.mount("/casa/dinheiro", create_app(sample_db, today=TODAY))
    client = TestClient(host)
    assert client.post("/casa/dinheiro/api/ask").json()["error"]["code"] == "unauthorized"
    response = client.post("/casa/dinheiro/entrar", data={"token": token_for(sample_db)})
    assert response.url.path == "/casa/dinheiro/"
    assert "Path=/casa/dinheiro;" in response.history[0].headers["set-cookie"]
    for page in ("", "mes", "conversa", "extrato", "linhas", "plano", "aparelhos"):
        html = client.get(f"/casa/dinheiro/{page}").raise_for_status().text
        assert html.count('="/') == html.count('="/casa/dinheiro/') > 5
    assert client.get("/casa/dinheiro/static/base.css").status_code == 200
    assert client.post("/casa/dinheiro/api/tools/budgetTotal").json()["period"] == "2026-08"


def test_one_process_confirms_what_another_proposed(visit, database):
    Cofrinho.create(database, members=["Ana"]).close()
    first, second = visit(spend(45), db=database), visit(db=database)
    shown = field(first.post("/conversa", data={"text": "gastei 45 no uber"}), "shown")
    assert "Pronto!" in text_of(second.post("/conversa", data={"text": "sim", "shown": shown}))


def test_no_route_waits_for_the_database_on_the_event_loop(visit, monkeypatch):
    """`Cofrinho.call` runs a loop of its own in its worker thread, and that one serves no requests."""
    client, serving, on_the_loop = visit(spend(45), say("Oi.")), set(), []
    store, app = type(client.app.state.site.store), client.app.build_middleware_stack()

    async def served(scope, receive, send):
        serving.add(asyncio.get_running_loop())
        await app(scope, receive, send)

    monkeypatch.setattr(client.app, "middleware_stack", served)

    def watched(opening):
        def opened(*arguments, **options):
            on_the_loop.append(asyncio._get_running_loop() in serving)
            return opening(*arguments, **options)

        return opened

    monkeypatch.setattr(store, "transaction", watched(store.transaction))
    shown = field(client.post("/conversa", data={"text": "gastei 45"}), "shown")
    client.post("/conversa", data={"text": "sim", "shown": shown}).raise_for_status()
    client.post("/api/ask", json={"text": "oi"}).raise_for_status()
    client.post("/extrato", files={"file": ("a.csv", b"Data,Valor,Descricao\n01/08/2026,-9.90,Padaria\n")})
    for method, path in DATA_ROUTES:
        client.request(method, path)
    assert serving
    assert set(on_the_loop) == {False}


@pytest.mark.parametrize("options", [{"household": "Outra"}, {"permissions": {"undoo": "deny"}}, {"model": "x:y"}])
def test_wrong_options_are_refused_before_any_request(sample_db, options):
    with pytest.raises(CofrinhoError):
        create_app(sample_db, **options)
