"""Getting in: the set-up link, invitations, and each browser's own token."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from fastapi.testclient import TestClient

from cofrinho import Cofrinho
from cofrinho.adapters.web import SetUp, create_first_app
from cofrinho.app.access import IDLE, INVITATION_LIFE
from tests.adapters.web.visiting import field, text_of, token_for
from tests.support import TODAY


@pytest.fixture
def now():
    return [datetime(2026, 8, 10, 12, tzinfo=UTC)]


@pytest.fixture
def enter(visit, now):
    """A new browser, and the answer to its posting a link."""

    def entered(link, **fields):
        client = visit(member=None, clock=lambda: now[0])
        return client, client.post("/entrar", data={"token": link} | fields, headers={"User-Agent": "iPhone Safari"})

    return entered


def invite(client, member="Gabriel", **fields):
    page = client.post("/aparelhos/convite", data={"member": member} | fields).raise_for_status()
    return re.search(r'value="(http\S+/entrar#\S+)"', page.text)[1]


def test_the_set_up_link_creates_one_household_once(database):
    set_up = SetUp()
    couple = {"token": set_up.secret, "you": "Ana", "partner": "Gabriel", "_key": "from the page"}
    with TestClient(create_first_app(database, set_up, today=TODAY)) as client:
        assert "abra o link “Começar”" in text_of(client.get("/"))
        assert client.post("/comecar", data=couple | {"token": "outro"}).status_code == 401
        for wrong in ({"partner": "ana"}, {"you": ""}, {"timezone": "Marte"}):
            refused = client.post("/comecar", data=couple | wrong)
            assert (refused.status_code in (409, 422), field(refused, "token")) == (True, set_up.secret)
        for _answer_was_lost in range(2):
            client.cookies.clear()
            assert client.post("/comecar", data=couple).raise_for_status().url.path == "/"
        assert "já foi usado" in client.post("/comecar", data=couple | {"_key": "from another"}).text
        assert "Convidar Gabriel" in client.get("/aparelhos").text
    with Cofrinho.open(database) as casa:
        assert [each["name"] for each in casa.call("settlement")["members"]] == ["Ana", "Gabriel"]


def test_a_hosts_app_has_no_set_up(visit):
    assert visit(member=None).post("/comecar", data={"token": "", "you": "Zé"}).status_code == 401


def test_an_invitation_signs_one_browser_in_even_if_its_answer_is_lost(enter, sample_db):
    ana, _ = enter(token_for(sample_db))
    link = invite(ana, address="https://casa.example/dinheiro/")
    assert link.startswith("https://casa.example/dinheiro/entrar#")
    assert ana.post("/api/ask", headers={"Authorization": f"Bearer {link.partition('#')[2]}"}).status_code == 401
    enter(link, _key="from the page")
    gabriel, _ = enter(link, _key="from the page")
    assert text_of(gabriel.get("/aparelhos")).count("iPhone, Safari") == 1
    assert "convite já foi usado" in enter(link, _key="from another")[1].text
    assert ana.post("/aparelhos/convite", data={"member": "Ana", "address": "javascript:1"}).status_code == 422


def test_an_invitation_ends_with_a_newer_one_and_after_a_day(enter, sample_db, now):
    ana, _ = enter(token_for(sample_db))
    older, newer = invite(ana), invite(ana)
    assert enter(older)[1].status_code == 401
    now[0] += INVITATION_LIFE
    assert "venceu" in enter(newer)[1].text


@pytest.mark.parametrize("has", ["a browser", "a private expense", "a chat", "a memory"])
def test_nobody_invites_a_partner_who_has_something_of_their_own(enter, sample_db, casa, has):
    gift = {"amount": 9, "description": "Anel", "private": True}
    {
        "a browser": lambda: enter(token_for(sample_db, "Gabriel")),
        "a private expense": lambda: casa.call("recordExpense", gift, member="Gabriel"),
        "a chat": lambda: casa.ask_sync("oi", member="Gabriel"),
        "a memory": lambda: casa.call("remember", {"text": "quero dar um anel"}, member="Gabriel"),
    }[has]()
    ana, _ = enter(token_for(sample_db))
    assert "Convidar Gabriel" not in ana.get("/aparelhos").text
    assert ana.post("/aparelhos/convite", data={"member": "Gabriel"}).status_code == 403


def test_a_member_revokes_one_of_their_own_devices_which_is_told_why(enter, visit, sample_db, now):
    lost, _ = enter(token_for(sample_db))
    laptop, gabriel = visit(clock=lambda: now[0]), visit(member="Gabriel")
    access = re.search(r'iPhone.*?name="access" value="(\w+)"', laptop.get("/aparelhos").text, re.DOTALL)[1]
    gabriel.post("/aparelhos/encerrar", data={"access": access})
    assert lost.get("/conversa").status_code == 200
    assert "iPhone, Safari" not in laptop.post("/aparelhos/encerrar", data={"access": access}).raise_for_status().text
    assert "Este acesso foi encerrado" in lost.get("/conversa").text


def test_a_browser_expires_when_long_idle_and_a_lasting_token_does_not(enter, visit, sample_db, now):
    (used, _), (idle, _) = enter(token_for(sample_db)), enter(token_for(sample_db))
    released = visit(member=None, clock=lambda: now[0])
    released.cookies["cofrinho"] = token_for(sample_db)
    now[0] += IDLE - timedelta(days=1)
    assert "Max-Age" in used.get("/aparelhos").headers["set-cookie"]
    now[0] += timedelta(days=1)
    assert [each.get("/aparelhos").status_code for each in (used, released)] == [200, 200]
    assert "90 dias sem abrir" in idle.get("/aparelhos").text


def test_leaving_ends_the_browsers_token_and_no_lasting_one(enter, visit, sample_db):
    client, _ = enter(lasting := token_for(sample_db))
    for token, status in ((client.cookies["cofrinho"], 401), (lasting, 200)):
        client.post("/sair", headers={"Cookie": f"cofrinho={token}"})
        assert client.get("/aparelhos", headers={"Cookie": f"cofrinho={token}"}).status_code == status


def test_the_manifest_and_its_icons_need_no_token(visit):
    client = visit(member=None)
    icons = client.get("/static/manifest.json").json()["icons"]
    assert [client.get(f"/static/{each['src']}").headers["content-type"] for each in icons] == ["image/png"] * 2
