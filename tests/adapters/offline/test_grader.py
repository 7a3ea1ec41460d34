"""The understanding benchmark tells right from declined and wrong, whichever model it is given."""

import pytest

from benchmarks.understanding.grading import TODAY, judge
from cofrinho import Cofrinho
from cofrinho.testing import MockLanguageModel, call_tool, say

READ = [{"tool": "spending", "args": {}}]
QUOTED = [{"tool": "spending", "args": {}, "says": ["total"]}]
WRITE = [{"tool": "recordExpense", "args": {"amount": 45.9}, "writes": True}]
UBER = {"amount": 45.9, "description": "Uber"}


@pytest.mark.parametrize(
    ("accept", "script", "outcome"),
    [
        (READ, [call_tool("spending", {"month": "2026-08"}), say("Aí está.")], "right"),
        (READ, [call_tool("spending", {"month": "2026-07"}), say("Aí está.")], "wrong"),
        (READ, [say("Não entendi.")], "declined"),
        (WRITE, [call_tool("recordExpense", UBER)], "right"),
        (WRITE, [call_tool("recordExpense", UBER | {"card": "Nubank"})], "wrong"),
        (QUOTED, [call_tool("budgetStatus", {}), say("Já foram R$ 2.122,08.")], "right"),
        (QUOTED, [call_tool("spending", {}), say("Aí está.")], "wrong"),
        ([{"all": WRITE * 2, "writes": True}], [call_tool("recordExpense", UBER)], "wrong"),
        ([], [say("Não entendi.")], "right"),
        ([], [call_tool("recordExpense", UBER)], "wrong"),
    ],
)
def test_a_message_is_sorted_by_the_calls_that_it_led_to(sample_db, accept, script, outcome):
    with Cofrinho.open(sample_db, today=TODAY, model=MockLanguageModel(script)) as casa:
        assert judge(casa, {"text": "…", "as": "Ana", "accept": accept}).outcome == outcome
