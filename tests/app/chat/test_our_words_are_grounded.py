"""Whatever Cofrinho says about a result, a model may say too: every figure in it is in the result."""

import pytest

from cofrinho.app.tools import DECLARATIONS
from cofrinho.testing import call_tool, say

CALLS = [
    *((tool.name, {}) for tool in DECLARATIONS if not tool.writes and "required" not in tool.parameters),
    ("spending", {"month": "2026-06", "toMonth": "2026-08"}),
    ("budgetStatus", {"month": "2026-07", "category": "Mercado"}),
    ("cardBill", {"card": "Nubank"}),
    ("goalStatus", {"name": "Amsterdam"}),
    ("feasibility", {"goal": "Amsterdam"}),
    ("whatIf", {"goal": "Amsterdam", "rate": {"from": "EUR", "to": "BRL", "value": 7}}),
    ("whatIf", {"purchase": {"amount": 90000, "installments": 3}, "monthlyChange": -500}),
    ("delegateTask", {"specialist": "revisaoMensal", "task": "2026-08"}),
]


@pytest.mark.parametrize(("name", "args"), CALLS)
def test_our_rendering_of_a_result_passes_the_check(scripted, name, args):
    def repeat_our_words(request):
        tool = next(tool for tool in request.tools if tool.name == name)
        return say(tool.render(args, request.messages[-1].result))

    casa, _ = scripted(call_tool(name, args), repeat_our_words, say("?"))
    assert casa.ask_sync("e então?", member="Ana").grounding.unconfirmed == ()
