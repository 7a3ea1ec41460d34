from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from cofrinho import Cofrinho, CofrinhoError, Tool
from cofrinho.app.requests import KEPT_FOR
from cofrinho.shared import OutsideError
from cofrinho.testing import say
from tests.adapters.web.visiting import spend

RIDE = {"amount": 45, "description": "Patinete"}


def post(client, path, body=None, key="k1"):
    return client.post(f"/api/{path}", json=body or {}, headers={"Idempotency-Key": key})


def code(response):
    return response.status_code, response.json()["error"]["code"]


def rides(casa):
    return casa.call("spending", {"search": "Patinete"})["count"]


def test_a_write_sent_at_once_to_two_processes_acts_once_and_answers_alike(visit, database):
    with Cofrinho.create(database, members=["Ana"]) as casa, ThreadPoolExecutor(4) as pool:
        clients = [visit(db=database), visit(db=database)] * 2
        answers = list(pool.map(lambda each: post(each, "tools/recordExpense", RIDE).raise_for_status().text, clients))
        assert (len(set(answers)), [each["tool"] for each in casa.history(9)].count("recordExpense")) == (1, 1)


def test_a_retried_undo_reverses_no_second_change(visit, casa):
    client = visit()
    for key in "ab":
        post(client, "tools/recordExpense", RIDE, key)
    assert post(client, "tools/undo").json() == post(client, "tools/undo").json()
    assert rides(casa) == 1


def test_a_retried_message_waits_once_and_a_retried_yes_confirms_nothing_newer(visit, casa):
    client, said = visit(spend(45, "Patinete"), spend(9, "Patinete novo")), {"text": "gastei 45 no patinete"}
    assert post(client, "ask", said).json() == post(client, "ask", said).json()
    done = post(client, "ask", {"text": "sim"}, "k2").json()
    post(client, "ask", {"text": "e mais 9"}, "k3")
    assert post(client, "ask", {"text": "sim"}, "k2").json() == done
    assert (rides(casa), len(casa.pending("api", member="Ana"))) == (1, 1)


@pytest.mark.parametrize(
    ("path", "body"), [("tools/recordExpense", RIDE | {"amount": 46}), ("tools/undo", {}), ("ask", {"text": "oi"})]
)
def test_a_key_used_for_another_request_is_refused(visit, casa, path, body):
    post(client := visit(), "tools/recordExpense", RIDE)
    before = casa.history(1)
    assert (code(post(client, path, body)), casa.history(1)) == ((409, "key_reused"), before)


def test_a_key_is_its_members_own_and_a_read_ignores_it(visit, casa):
    for client in (visit(), visit(member="Gabriel")):
        post(client, "tools/recordExpense", RIDE)
    assert post(client, "tools/spending", {"search": "Patinete"}).json()["count"] == 2


def test_a_refusal_leaves_its_key_free_and_a_failed_message_can_be_sent_again(visit):
    client = visit(OutsideError("Sem resposta."), say("Olá."))
    assert post(client, "tools/recordExpense", RIDE | {"card": "Nenhum"}).status_code == 404
    assert post(client, "tools/recordExpense", RIDE).status_code == 200
    assert [post(client, "ask", {"text": "oi"}, "k2").status_code for _ in range(3)] == [503, 200, 200]


def test_an_old_key_is_forgotten(visit, casa):
    now = [datetime(2026, 8, 10, 12, tzinfo=UTC)]
    client = visit(say("Um."), say("Dois."), clock=lambda: now[0])
    post(client, "ask", {"text": "oi"})
    now[0] += KEPT_FOR
    assert post(client, "ask", {"text": "olá"}).json()["reply"] == "Dois."


def test_clearing_a_chat_erases_its_kept_answers_and_still_repeats_nothing(visit, casa):
    client = visit(say("Um segredo."))
    post(client, "ask", {"text": "oi"})
    casa.clear_chat("api", member="Ana")
    assert code(post(client, "ask", {"text": "oi"})) == (409, "conflict")


def test_a_hosts_write_runs_at_most_once(visit):
    sent = []

    def pay(to: str) -> str:
        """Send a Pix."""
        if to == "ninguém":
            raise CofrinhoError("Quem?")
        sent.append(to)
        if to == "Caio":
            raise TimeoutError
        return "ok"

    client = visit(tools=[Tool.from_function(pay, writes=True)])
    assert [post(client, "tools/pay", {"to": to}).status_code for to in ("ninguém", "Bia", "Bia")] == [422, 200, 200]
    assert [post(client, "tools/pay", {"to": "Caio"}, "k2").status_code for _ in range(2)] == [500, 409]
    assert sent == ["Bia", "Caio"]


@pytest.mark.parametrize("key", ["", "k" * 256])
def test_a_bad_key_is_refused(visit, casa, key):
    assert (code(post(visit(), "tools/recordExpense", RIDE, key)), rides(casa)) == ((422, "invalid_arguments"), 0)
