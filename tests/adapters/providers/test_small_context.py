"""Ollama's 4k context overflows in silence, so what is measured here is what reaches the server."""

import json

import pytest

from cofrinho import Cofrinho
from tests.adapters.providers.wire import Call, Says, calls
from tests.support import TODAY

LIMIT = 9000


@pytest.fixture
def ask(server, sample_db, monkeypatch):
    """Sends a message, and gives the first request of its turn."""
    monkeypatch.setenv("COFRINHO_BASE_URL", server.url)

    def ask(text, *steps):
        server.will(*steps, Says("Está tudo em ordem com vocês, não se preocupem."))
        earlier = len(server.seen)
        casa.ask_sync(text, member="Ana", chat_id="c")
        return server.seen[earlier]

    with Cofrinho.open(sample_db, today=TODAY, model="ollama:qwen3:4b") as casa:
        yield ask


def size(seen):
    return len(json.dumps(seen.body))


@pytest.mark.parametrize(
    ("text", "tool"),
    [
        ("quanto a gente tem de orçamento esse mês?", "budgetTotal"),
        ("e a meta de Amsterdam, como tá indo?", "goalStatus"),
        ("a gente consegue pagar Amsterdam até setembro?", "feasibility"),
        ("gastei 45 no uber", "recordExpense"),
    ],
)
def test_a_first_request_fits_and_offers_the_tool_that_is_needed(ask, text, tool):
    seen = ask(text)
    assert size(seen) <= LIMIT
    assert tool in seen.tools
    assert LIMIT // 3 + seen.body["max_tokens"] <= 4096


def test_a_long_chat_fits_by_losing_whole_old_turns(ask):
    for number in range(12):
        seen = ask(f"{number}: quanto sobrou do orçamento?", calls(Call("budgetTotal"), Call("income", id="c2")))
        assert size(seen) <= LIMIT
    said = [line[1] for line in seen.transcript if line[0] == "user"]
    assert seen.transcript[1] == ("user", said[0])
    assert 1 < len(said) < 12
    assert said[-1].startswith("11:")


def test_the_longest_message_fits_whole(ask):
    text = ("Não sei se a gente já pagou o cartão e o condomínio, nem quanto sobrou para a viagem. " * 50)[
        :4000
    ].strip()
    seen = ask(text)
    assert size(seen) <= LIMIT
    assert seen.transcript[-1] == ("user", text)
    assert seen.tools
