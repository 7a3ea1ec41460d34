"""Features meet in ways that no example lists: whatever mix of writes was accepted, every question has its answer."""

import random
from contextlib import suppress
from datetime import timedelta

import pytest

from cofrinho import Cofrinho, CofrinhoError, Month
from cofrinho.app.features.archive.checking import check
from cofrinho.contexts.agent.errors import ToolFailed
from tests.app.features.calls import on
from tests.support import MEMBERS, TODAY

CATEGORIES, ACCOUNTS = ["Mercado", "Casa", "Assinaturas"], ["Conta", "Caixinha", "Vale"]
CARDS, GOALS, LINES = ["Visa", "Roxo"], ["Viagem", "Reserva"], ["Luz", "Netflix", "Bico"]
BY_ARGUMENT = {
    **dict.fromkeys(["member", "owner", "paidBy", "without", "from", "to"], MEMBERS),
    **{"category": CATEGORIES, "account": ACCOUNTS, "card": CARDS, "goal": GOALS, "name": LINES},
    **{"bill": [*LINES, *CATEGORIES], "currency": ["BRL", "EUR"], "description": [*LINES, "Feira"]},
}
BY_TOOL = {
    **dict.fromkeys(["addAccount", "transfer"], ACCOUNTS),
    **dict.fromkeys(["moveBudget", "renameCategory"], CATEGORIES),
    **dict.fromkeys(["createGoal", "goalStatus"], GOALS),
    **dict.fromkeys(["setRate", "convert"], ("EUR", "BRL")),
    **dict.fromkeys(["addCard", "updateCard"], CARDS),
    **{"updateMember": MEMBERS, "addMember": ["Lia"], "updateGoal": GOALS, "updateAccount": ACCOUNTS},
}
ALWAYS_ANSWER = {"notices", "balances", "budgetStatus", "dailyForecast", "cashFlow", "settlement", "projection"}
ALWAYS_ANSWER |= {
    "upcomingBills",
    "subscriptions",
    "suggestBudget",
    "compareMonths",
    "income",
    "listCards",
    "listGoals",
}


class Life:
    def __init__(self, seed):
        self.chance, self.today, self.ids = random.Random(seed), TODAY, ["none"]
        self.casa = Cofrinho.create(":memory:", members=MEMBERS, today=TODAY)

    def value(self, tool, name, schema):
        pick, day = self.chance.choice, self.today + timedelta(self.chance.randint(-70, 40))
        if name in ("name", "from", "to") and tool in BY_TOOL:
            return pick(BY_TOOL[tool])
        if known := schema.get("enum") or BY_ARGUMENT.get(name) or (name in ("id", "change") and self.ids[-9:]):
            return pick(known)
        if "YYYY-MM" in (about := schema.get("description", "")) or name == "deadline":
            day += timedelta(300 * (name == "deadline"))
            return str(day if "YYYY-MM-DD" in about else Month.of(day))
        if schema.get("type") == "object":
            return self.arguments(tool, schema)
        usual = {
            "number": [0, -40, 1, 6.2, 55.9, 300, 300, 2500],
            "integer": [1, 2, 5, 12, 28],
            "boolean": [True, False],
        }
        return pick(usual.get(schema.get("type"), ["Rafael", "Feira"]))

    def arguments(self, tool, schema):
        wanted = {*schema.get("required", ()), "amount"}
        return {
            name: self.value(tool, name, its)
            for name, its in schema.get("properties", {}).items()
            if self.chance.random() < (0.95 if name in wanted else 0.25)
        }

    def attempt(self, tool, args):
        """A refusal is fine, and a crash is not."""
        try:
            result = self.casa.call(tool.name, args, member=self.chance.choice(MEMBERS))
        except CofrinhoError as error:
            if isinstance(error, ToolFailed) or (not args and tool.name in ALWAYS_ANSWER):
                raise
            return
        assert tool.render(args, result)
        with suppress(KeyError):
            self.ids.append(result["id"])


@pytest.mark.parametrize("seed", range(3))
def test_no_mix_of_writes_leaves_a_question_without_its_answer(seed):
    life = Life(seed)
    tools = [tool for tool in life.casa.tools if tool.name != "delegateTask"]
    writes, reads = [tool for tool in tools if tool.writes], [tool for tool in tools if not tool.writes]
    for _ in range(5):
        for tool in life.chance.choices(writes, k=150):
            life.attempt(tool, life.arguments(tool.name, tool.parameters))
        for tool in reads:
            life.attempt(tool, {})
            life.attempt(tool, life.arguments(tool.name, tool.parameters))
        life.today += timedelta(life.chance.randint(1, 45))
        life.casa = on(life.casa, str(life.today))
    assert len(life.ids) > 100
    check(life.casa._tenant)
