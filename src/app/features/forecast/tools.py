"""The use cases, and their declarations as tools."""

from ....contexts.budget import ExpenseQuery, Suggestion, against_the_plan, usual_months
from ....contexts.goal import find_goal
from ....contexts.planning import Runway, lasting_income, monthly_mean
from ....shared import total
from ...errors import BadHorizon
from ...unit_of_work import UnitOfWork
from ..accounts.queries import vouchers
from ..operation import LIST_LIMIT, omitted, read
from . import pt_br
from .queries import FORECAST_DAYS, daily_forecast
from .schemas import (
    DailyForecast,
    DailyForecastArguments,
    ListedCut,
    ListedSetAside,
    ListedSuggestion,
    RunwayArguments,
    RunwayResult,
    SuggestBudgetArguments,
    SuggestedBudget,
)

_MAX_DAYS = 366


def forecast(uow: UnitOfWork, args: DailyForecastArguments) -> DailyForecast:
    until = args.until or uow.today + FORECAST_DAYS
    if not 0 <= (until - uow.today).days <= _MAX_DAYS:
        raise BadHorizon(until=until, limit=_MAX_DAYS)
    return daily_forecast(uow, until, uow.household.member(args.member) if args.member else None)


def suggest_budget(uow: UnitOfWork, args: SuggestBudgetArguments) -> SuggestedBudget:
    month = args.month or uow.this_month
    months = usual_months(month, uow.today)
    found = Suggestion(uow.budget, month, uow.expenses.totals(against_the_plan(months[0], months[-1] + 1)), uow.today)
    return SuggestedBudget(
        month=month,
        based_on=found.based_on,
        lines=[
            ListedSuggestion(
                category=it.category, amount=it.amount, planned=it.planned, usual=it.usual, bill=it.is_bill
            )
            for it in found.lines[:LIST_LIMIT]
        ],
        total=total((line.amount for line in found.lines), uow.currency),
        planned=uow.budget.expected(month),
        cuts=[
            ListedCut(category=it.category, amount=it.amount, spent=it.spent, above=it.above, reference=it.reference)
            for it in found.cuts[:LIST_LIMIT]
        ],
        set_aside=[
            ListedSetAside(
                category=it.line.category,
                name=it.line.name,
                amount=it.monthly,
                bill=it.line.amount,
                due_in=it.due_in,
                to_catch_up=it.to_catch_up,
            )
            for it in found.set_aside[:LIST_LIMIT]
        ],
        omitted=omitted(len(found.lines)),
    )


def runway(uow: UnitOfWork, args: RunwayArguments) -> RunwayResult:
    goals = [find_goal(uow.goals, args.goal)] if args.goal else uow.goals.reserves
    stopping = uow.household.member(args.without).id if args.without else None
    first, *_, last = usual_months(uow.this_month, uow.today)
    spent = uow.expenses.by_month(ExpenseQuery(from_goal=False).in_month(first, last))
    from_vouchers = monthly_mean(dict(vouchers(uow, first, last).spent), spent, uow.currency)
    held = {goal: uow.rates.worth(goal.available(uow.today), uow.currency, uow.today) for goal in goals}
    found = Runway(
        total(filter(None, held.values()), uow.currency),
        monthly_mean(spent, spent, uow.currency) if spent else uow.budget.expected(uow.this_month),
        lasting_income(uow.household.incomes_in(uow.this_month), stopping, uow.accounts.voucher_ids, from_vouchers),
    )
    return RunwayResult(
        goals=[goal.name for goal in goals],
        reserve=found.reserve,
        monthly_spending=found.spending,
        monthly_income=found.income,
        monthly_outflow=found.outflow,
        months=found.months if goals else None,
        based_on=sorted(spent),
        missing_rates=sorted({str(goal.currency) for goal, worth in held.items() if worth is None}) or None,
    )


OPERATIONS = (
    read(
        "dailyForecast",
        "Saldo dia a dia",
        "The cash balance day by day, with its lowest point: whether the money lasts until a day.",
        forecast,
        pt_br.forecast,
        cues="dá até aguenta dura chega saldo negativo pagamento fim previsão",
    ),
    read(
        "suggestBudget",
        "Sugerir um orçamento",
        "A budget suggested by the last months, where to cut, and what to set aside for yearly bills.",
        suggest_budget,
        pt_br.suggestion,
        cues="sugere sugestão cortar economizar realista separar ipva",
    ),
    read(
        "runway",
        "Quanto a reserva segura",
        "How many months the emergency reserve lasts if incomes stop.",
        runway,
        pt_br.runway,
        cues="reserva segura demitida demitido emprego sustenta aguenta meses",
    ),
)
