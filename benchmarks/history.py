"""Everyday reads and writes on a long history, each beside itself on a tenth of it."""

from datetime import timedelta

from cofrinho import Cofrinho, Month

from .data import MEMBERS, PER_MONTH, TODAY, household
from .measuring import ratio_row, side_by_side

CALLS = {
    "listImported": {},
    "settlement": {},
    "balances": {},
    "notices": {},
    "setRate": {"from": "EUR", "to": "BRL", "value": 6},
    "contribute": {"goal": "Reserva", "amount": 10},
    "spending": {"groupBy": "shop", "exclude": ["Mercado"], "minAmount": 20},
    "budgetStatus": {},
    "projection": {},
    "cashFlow": {},
    "compareMonths": {},
    "subscriptions": {},
    "changes": {},
    "dailyForecast": {},
    "suggestBudget": {},
    "runway": {},
    "compareOffers": {"cash": 3420, "installments": 10, "installmentAmount": 380},
    "convert": {"amount": 100, "from": "EUR"},
    "whatIf": {"purchase": {"amount": 3000, "installments": 10}},
}


def run(bench):
    large, small = (lived_in(bench.folder / f"{count}.db", count) for count in (100_000, 10_000))
    with Cofrinho.open(large, today=TODAY) as long, Cofrinho.open(small, today=TODAY) as short:
        works = {f"`{tool}`": lambda casa, call=(tool, args): casa.call(*call) for tool, args in CALLS.items()}
        for name, work in (
            works | {"an expense and its undo": undone, "an expense, then `settlement`": settled}
        ).items():
            both = side_by_side(lambda work=work: work(long), lambda work=work: work(short), rounds=20)
            yield ratio_row(f"{name}, at 100,000 expenses", both[0], "at 10,000", both[1], 2)


def lived_in(database, expenses):
    """Each month of the history also has a rate, a deposit and a settlement."""
    with Cofrinho.open(household(database, expenses), today=TODAY) as casa:
        for member in MEMBERS:
            casa.call("addAccount", {"name": member, "owner": member, "balance": 5000, "date": TODAY - timedelta(9)})
        for back in range(expenses // PER_MONTH, 0, -1):
            day = (Month.of(TODAY) - back).day(5)
            casa.call("setRate", {"from": "EUR", "to": "BRL", "value": 5, "date": day})
            casa.call("contribute", {"goal": "Reserva", "amount": 10, "date": day})
            casa.call("recordSettlement", {"from": MEMBERS[0], "to": MEMBERS[1], "amount": 10, "date": day})
    return database


def undone(casa):
    casa.call("recordExpense", {"amount": 30, "description": "Padaria"})
    casa.call("undo")


def settled(casa):
    """The first `settlement` after a change, which sums the whole history again."""
    casa.call("recordExpense", {"amount": 30, "description": "Padaria", "paidBy": MEMBERS[0]})
    casa.call("settlement")
