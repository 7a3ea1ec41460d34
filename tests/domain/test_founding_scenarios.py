"""The three conversations that Cofrinho was made for, through the public API and a scripted model."""

from datetime import date

from cofrinho import AgentChat, Budget, BudgetTool, FeasibilityTool, Goal, GoalTool, Household, Month
from cofrinho.testing import MockLanguageModel, call_tool, say
from tests.support import ask, brl, eur

JUNE = Month(2026, 6)
CASA = (
    Household("Casa", "BRL")
    .add_member("Gabriel")
    .add_member("Ana")
    .set_income("Gabriel", brl(8000), since=JUNE)
    .set_income("Ana", brl(6000), since=JUNE)
)
AMSTERDAM = Goal("Amsterdam Setembro/2026", eur(6000), started_on=date(2026, 6, 1), deadline=date(2026, 9, 1))


def chat_about(budget, goal, *script):
    """All three tools are on offer each time, so that "no other tool ran" means something."""
    tools = [BudgetTool(budget), GoalTool(goal), FeasibilityTool(CASA, budget, goal)]
    return AgentChat(model=MockLanguageModel(script), tools=tools)


def money(amount, currency):
    return {"amount": amount, "currency": currency}


def test_the_couple_asks_how_much_the_budget_of_the_month_is():
    # Given that June 2026 plans the rent, the power and the internet
    budget = (
        Budget("BRL")
        .plan("Aluguel", brl(2500), since=JUNE)
        .plan("Energia", brl(200), since=JUNE)
        .plan("Internet", brl(120), since=JUNE)
    )
    reply = "O orçamento de junho é de R$ 2.820,00."
    chat = chat_about(budget, AMSTERDAM, call_tool("budgetTotal", {"month": "2026-06"}), say(reply))

    # When they ask
    answer = ask(chat, "quanto a gente tem de orçamento esse mês?")

    # Then budgetTotal, and no other tool, gives R$ 2.820
    [call] = answer.tool_calls
    assert (call.name, call.args) == ("budgetTotal", {"month": "2026-06"})
    assert call.result == {"expected": money(2820, "BRL"), "period": "2026-06"}
    assert answer.reply.content == reply


def test_the_couple_asks_how_the_amsterdam_goal_is_going():
    # Given € 6.000 to save from June to September, and € 500 from Gabriel on 30 July
    goal = AMSTERDAM.contribute(eur(500), on=date(2026, 7, 30), member_id=CASA.member("Gabriel").id)
    args = {"name": "Amsterdam", "today": "2026-08-01"}
    reply = "Está atrasada: faltam € 5.500,00 neste mês, e o ritmo de até agora é de € 250,00."
    chat = chat_about(Budget("BRL"), goal, call_tool("goalStatus", args), say(reply))

    # When they ask on 1 August
    answer = ask(chat, "e a meta de Amsterdam, como tá indo?")

    # Then goalStatus, and no other tool, says that it is behind: € 5.500 at € 250 a month take 22 months more
    [call] = answer.tool_calls
    assert (call.name, call.args) == ("goalStatus", args)
    assert call.result["requiredMonthly"] == money(5500, "EUR")
    assert call.result["pace"] == money(250, "EUR")
    assert call.result["onTrack"] is False
    assert call.result["forecast"] == "2028-06-01"
    assert answer.reply.content == reply


def test_the_couple_asks_whether_they_can_pay_for_amsterdam_by_september():
    # Given that they earn R$ 8.000 and R$ 6.000, plan R$ 5.000, and have saved nothing
    budget = Budget("BRL").plan("Despesas", brl(5000), since=JUNE)
    args = {"goal": "Amsterdam", "today": "2026-06-01", "rate": {"from": "EUR", "to": "BRL", "value": 5}}
    reply = "Fica apertado: sobram R$ 9.000,00 por mês e a meta pede R$ 10.000,00, então faltam R$ 1.000,00."
    chat = chat_about(budget, AMSTERDAM, call_tool("feasibility", args), say(reply))

    # When they ask on 1 June, with the euro at R$ 5
    answer = ask(chat, "a gente consegue pagar Amsterdam até setembro?")

    # Then feasibility, and no other tool, says that it is tight by R$ 1.000 a month, and gives three ways out
    [call] = answer.tool_calls
    assert (call.name, call.args) == ("feasibility", args)
    assert call.result["status"] == "tight"
    assert call.result["surplus"] == money(9000, "BRL")
    assert call.result["requiredMonthly"] == money(10000, "BRL")
    assert call.result["gap"] == money(1000, "BRL")
    assert call.result["waysOut"] == {
        "deadline": "2026-10-01",
        "monthlyCut": money(1000, "BRL"),
        "rate": {"from": "EUR", "to": "BRL", "value": 4.5},
    }
    assert answer.reply.content == reply
