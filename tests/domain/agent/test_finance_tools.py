"""What a host may hand the three finance tools, beyond the founding scenarios."""

from datetime import date

from cofrinho import AgentChat, Budget, BudgetTool, ExchangeRate, FeasibilityTool, Goal, GoalTool, Household, Month
from cofrinho.testing import MockLanguageModel, call_tool, say
from tests.domain.spending import expense
from tests.support import amount, ask, brl, eur

JUNE, TODAY = Month(2026, 6), date(2026, 6, 15)
HOUSEHOLD = Household("Casa", "BRL").add_member("Ana").set_income("Ana", brl(14000), since=JUNE)
BUDGET = Budget("BRL").plan("Mercado", brl(5000), since=JUNE)
TRIP = Goal("Viagem", eur(6000), started_on=JUNE.first_day, deadline=date(2026, 9, 1))
CAR = Goal("Carro", brl(40000), started_on=JUNE.first_day, deadline=date(2028, 1, 1))


def result_of(tool, args=None, **options):
    chat = AgentChat(model=MockLanguageModel([call_tool(tool.name, args), say("Pronto.")]), tools=[tool])
    return ask(chat, "e aí?", **options).tool_calls[0].result


def test_a_month_left_out_is_the_hosts_and_no_clock_stands_in_for_it():
    assert result_of(BudgetTool(BUDGET), today=TODAY)["period"] == "2026-06"
    assert "Não sei que dia é hoje" in result_of(BudgetTool(BUDGET))["error"]["message"]


def test_a_goal_needs_a_name_only_when_there_are_several():
    assert result_of(GoalTool(TRIP), {"name": ""}, today=TODAY)["name"] == "Viagem"
    assert result_of(GoalTool([TRIP, CAR]), {"name": "carro"}, today=TODAY)["name"] == "Carro"
    assert result_of(GoalTool([TRIP, CAR]), today=TODAY)["error"]["code"] == "ambiguous"


def test_feasibility_counts_the_rates_and_the_instalments_that_the_host_gives():
    fridge = expense(1200, "Mercado", on=date(2026, 4, 10), count=4)
    tool = FeasibilityTool(HOUSEHOLD, BUDGET, TRIP, rates=[ExchangeRate("EUR", "BRL", 4)], expenses=[fridge])
    found = result_of(tool, today=TODAY)
    assert (amount(found["surplus"]), amount(found["requiredMonthly"])) == ("8800.00", "8000.00")
