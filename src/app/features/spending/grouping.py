"""Spending grouped by anything. The store sums by one column, and its values are then given their names."""

from collections import defaultdict
from collections.abc import Callable
from datetime import date
from typing import Any

from ....contexts.budget import ExpenseQuery, brand_of, shop_name
from ....shared import percent_of, total
from ...ports.store import MonthOf
from ...repositories.expenses import MONTH_COUNTED, Sum
from ...unit_of_work import UnitOfWork
from . import pt_br
from .schemas import Group, GroupBy


def groups(uow: UnitOfWork, query: ExpenseQuery, by: GroupBy) -> list[Group]:
    shops: dict[str, str] = {}

    def shop(description: str) -> str:
        return shops.setdefault(shop_name(description), brand_of(description) or description)

    ways: dict[GroupBy, tuple[str | MonthOf, Callable[[Any], str | None]]] = {
        "category": ("category", str),
        "member": ("payer_id", uow.member_name),
        "month": (MONTH_COUNTED, str),
        "shop": ("description", shop),
        "card": ("card_id", lambda id: id and uow.budget.card_with_id(id).name),
        "method": ("method", lambda method: method),
        "weekday": ("counts_on", lambda day: pt_br.WEEKDAYS[date.fromisoformat(day).weekday()]),
    }
    column, name_of = ways[by]
    named: dict[str | None, list[Sum]] = defaultdict(list)
    # A shop goes by its shortest description, which is the one without a date or a number.
    for each in sorted(uow.expenses.sums(query, column), key=lambda each: (len(str(each.key)), str(each.key))):
        named[name_of(each.key[0])].append(each)
    totals = {key: total((each.amount for each in sums), uow.currency) for key, sums in named.items()}
    whole = total(totals.values(), uow.currency)
    return [
        Group(key=key, total=amount, count=sum(each.charges for each in named[key]), percent=percent_of(amount, whole))
        for key, amount in sorted(totals.items(), key=lambda item: (-item[1], item[0] or ""))
    ]
