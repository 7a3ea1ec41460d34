"""Subscriptions: planned lines for known services, and what a card is charged by one shop month after month."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from attrs import frozen

from ...shared import Money, Month, Rounding, holding
from .budget import Budget
from .categories import usual_category
from .expense import PRIVATE_CATEGORY
from .plan import PlannedLine
from .search import brand_of, is_found, shop_name

MONTHS_LOOKED_AT = 6
_MONTHS_IN_A_ROW = 3
_WITHIN = Fraction(6, 5)
_SERVICES = ("Assinaturas", "Academia")
_NEVER = ("Mercado", "Padaria", "Delivery", "Restaurante", "Bar", "Combustível", "Carro", "Transporte")


class Purchase(NamedTuple):
    """A charge that is no instalment."""

    on: date
    description: str
    category: str
    amount: Money
    card_id: str | None


@frozen
class Rise:
    before: Money
    on: date


@frozen(kw_only=True)
class Subscription:
    name: str
    amount: Money
    every: int = 1
    card_id: str | None = None
    planned: bool = False
    rise: Rise | None = None

    @property
    def yearly(self) -> Money:
        return (self.amount * 12).divide(self.every, Rounding.HALF_EVEN)

    @property
    def monthly(self) -> Money:
        return self.amount.divide(self.every, Rounding.HALF_EVEN)


def subscriptions(budget: Budget, purchases: Iterable[Purchase], today: date) -> list[Subscription]:
    """The dearest first. A service whose line was ended is gone, whatever its last months were charged."""
    month, at_shop = Month.of(today), defaultdict(list)
    for purchase in sorted(purchases, key=lambda each: each.on):
        if purchase.amount.minor > 0 and purchase.on <= today and purchase.category != PRIVATE_CATEGORY:
            at_shop[shop_name(purchase.description)].append(purchase)
    found = []
    for line in filter(None, (holding(budget.lines, key, month) for key in {each.key for each in budget.lines})):
        if _is_a_service(line):
            shops = [shop for shop, its in at_shop.items() if is_found(its[-1].description, line.label)]
            charged = sorted((each for shop in shops for each in at_shop.pop(shop)), key=lambda each: each.on)
            found += [_planned(budget, line, charged, month)] if line.amount else []
    for its in at_shop.values():
        if _recurs(on_cards := [each for each in its if each.card_id], month):
            last = on_cards[-1]
            name = brand_of(last.description) or last.description
            found.append(Subscription(name=name, amount=last.amount, card_id=last.card_id, rise=_rise(on_cards)))
    return sorted(found, key=lambda each: (-each.monthly, each.name))


def _is_a_service(line: PlannedLine) -> bool:
    """Named after one, or a named line among the subscriptions."""
    return bool(usual_category(line.label, _SERVICES) or (line.name and usual_category(line.category, _SERVICES[:1])))


def _planned(budget: Budget, line: PlannedLine, charged: Sequence[Purchase], month: Month) -> Subscription:
    """At what was last charged, unless the plan has changed since."""
    if charged and _once_a_month(charged) and Month.of(charged[-1].on) >= line.since:
        amount, card_id, rise = charged[-1].amount, charged[-1].card_id, _rise(charged)
    else:
        amount, card_id, rise = line.amount, line.card_id, None
    before = holding(budget.lines, line.key, line.since - 1)
    if not rise and before and before.amount and before.amount < amount and month.since(line.since) < MONTHS_LOOKED_AT:
        rise = Rise(before.amount, line.since.first_day)
    return Subscription(name=line.label, amount=amount, every=line.every, card_id=card_id, planned=True, rise=rise)


def _recurs(charged: Sequence[Purchase], month: Month) -> bool:
    """Once a month for three months within 20% of the smallest, and still going. Never food, fuel or transport."""
    if len(charged) < _MONTHS_IN_A_ROW or Month.of(charged[-1].on) < month - 1:
        return False
    last = Month.of(charged[-1].on)
    if usual_category(charged[-1].description, _NEVER) or usual_category(charged[-1].category, _NEVER):
        return False
    # The run may end a month early, so that a steep rise does not hide the subscription that it is news of.
    for end in (last, last - 1):
        run = [each for each in charged if 0 <= end.since(Month.of(each.on)) < _MONTHS_IN_A_ROW]
        amounts = [each.amount.minor for each in run]
        regular = len(run) == _MONTHS_IN_A_ROW and _once_a_month(charged[-len(run) - last.since(end) :])
        if regular and max(amounts) <= _WITHIN * min(amounts):
            return True
    return False


def _once_a_month(charged: Sequence[Purchase]) -> bool:
    return len({Month.of(each.on) for each in charged}) == len(charged)


def _rise(charged: Sequence[Purchase]) -> Rise | None:
    """The latest change of price, if it was upward."""
    changes = [(old, new) for old, new in pairwise(charged) if old.amount != new.amount]
    return (
        Rise(changes[-1][0].amount, changes[-1][1].on)
        if changes and changes[-1][0].amount < changes[-1][1].amount
        else None
    )
