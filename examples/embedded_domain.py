"""The domain inside another app: no storage, no key and no server. The household is invented."""

import asyncio
from datetime import date

from cofrinho import (
    AgentChat,
    Budget,
    ChatMessage,
    ExchangeRate,
    FeasibilityCheck,
    FeasibilityTool,
    Finances,
    Goal,
    Household,
    Money,
    Month,
)
from cofrinho.testing import MockLanguageModel, call_tool, say

today, june = date(2026, 6, 1), Month(2026, 6)
household = (
    Household("Casa", "BRL")
    .add_member("Gabriel")
    .add_member("Ana")
    .set_income("Gabriel", Money.of(8000, "BRL"), since=june)
    .set_income("Ana", Money.of(6000, "BRL"), since=june)
)
budget = Budget("BRL").plan("Casa", Money.of(5000, "BRL"), since=june)
goal = Goal("Amsterdam", Money.of(6000, "EUR"), started_on=today, deadline=date(2026, 9, 1))
euro = ExchangeRate("EUR", "BRL", "5.00")

# As plain objects, for a screen of your own.
verdict = FeasibilityCheck().evaluate(goal, Finances(household, budget, [goal], today=today).with_rate(euro))
print(verdict.status, verdict.gap)

# Or behind a chat. This model makes up an amount twice, so the reply is Cofrinho's own.
model = MockLanguageModel([call_tool("feasibility"), say("Faltam só R$ 300."), say("Faltam R$ 400.")])
chat = AgentChat(model, [FeasibilityTool(household, budget, goal, rates=[euro])])
answer = asyncio.run(chat.ask([ChatMessage.user("dá pra ir?")], today=today))
print(answer.grounding.outcome, answer.reply.content)
