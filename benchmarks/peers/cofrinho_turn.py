from itertools import count

from timing import ARGUMENTS, QUESTION, REPLY, print_median

from cofrinho import AgentChat, Budget, BudgetTool, ChatMessage, Money, Month
from cofrinho.testing import call_tool, say


class Scripted:
    requests = count()

    async def complete(self, request):
        return say(REPLY) if next(self.requests) % 2 else call_tool("budgetTotal", ARGUMENTS)


budget = Budget("BRL")
for category, amount in [("Aluguel", 2500), ("Energia", 200), ("Internet", 120)]:
    budget = budget.plan(category, Money.of(amount, "BRL"), since=Month(2026, 6))
chat = AgentChat(Scripted(), [BudgetTool(budget)])


async def turn():
    return (await chat.ask([ChatMessage.user(QUESTION)])).reply.content


print_median(turn)
