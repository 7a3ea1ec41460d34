"""Instalments as commitments: "3/10" commits the seven to come, and next month's "4/10" meets one of them.

The purchase may have been typed or imported, and bills may arrive in any order. The bank's cents replace ours.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice, product

from attrs import define, evolve

from ...shared import Money, Month, add_months, total, words
from ..budget import Expense, shop_of
from .entry import Entry, Source
from .matching import MATCH_DAYS, could_be_paid_so, on_the_bill

COMMITMENT_DAYS = 31
_CENTS_APART = 100
_UNDER_A_MONTH = 27
_LOOKED_AT = 12
_EARLY = frozenset(("antecipada", "antecipado", "antecipacao", "antec", "adiantada"))

_Slot = tuple[int, int, tuple[int, int], str | None]
"""How many instalments, which of them, the plan's place, and its shop or any."""


@define(eq=False)
class Plan:
    """A purchase in instalments, and what the bank has confirmed of it."""

    expense: Expense
    confirmed: set[int]
    part: Money
    """What an instalment is, when none was paid early."""
    place: tuple[int, int]
    shop: str
    """As the bank last wrote it: the couple may have renamed the expense."""
    source: Source | None = None
    """The statement that brought it; None when it was typed."""
    first_bill: Month | None = None

    def slots(self, number: int) -> list[_Slot]:
        return [(self.expense.installments, number, self.place, shop) for shop in (self.shop, None)]


class Commitments:
    """A plan is looked for only among a few that are much like it, so a long statement takes linear time."""

    def __init__(self, purchases: Iterable[Expense], entries: Iterable[Entry]) -> None:
        """`entries` are those that count through `purchases`."""
        self._open: dict[_Slot, dict[str, Plan]] = defaultdict(dict)
        self._running: dict[tuple[int, Month], list[tuple[Plan, int]]] = defaultdict(list)
        """By length and bill: the plans that an earlier bill knew, and the instalment that this one confirmed."""
        self._billed: dict[tuple[int, Month | str], list[tuple[Plan, int]]] = defaultdict(list)
        """The same for every plan on a bill, known before or not."""
        theirs: dict[str | None, list[Entry]] = defaultdict(list)
        for entry in entries:
            theirs[entry.expense_id].append(entry)
        for purchase in purchases:
            self.commit(purchase, theirs[purchase.id])

    def commit(self, purchase: Expense, entries: list[Entry]) -> None:
        confirmed = {entry.line.installment[0] for entry in entries if entry.line.installment}
        entries = sorted(entries, key=lambda entry: entry.line.number)
        named = _shop(entries[-1].line.description if entries else purchase.description)
        paid_early = not all(purchase.parts) and entries and not purchase.original
        part = -entries[0].line.amount if paid_early else purchase.usual_part
        plan = Plan(purchase, confirmed, part, _place(purchase, part), named)
        for entry in entries:
            self._billed[purchase.installments, entry.bill or entry.source.id].append((plan, entry.line.number))
        if opening := next((entry for entry in entries if not entry.typed), None):
            plan.source, plan.first_bill = opening.source, _first_bill(opening)
        for number in set(range(1, purchase.installments + 1)) - confirmed:
            for slot in plan.slots(number):
                self._open[slot][purchase.id] = plan

    def meet(self, bought: Expense, entry: Entry) -> tuple[Plan, bool] | None:
        """`bought` is what the entry would commit. Gives its plan, brought up to date, and whether it was counted."""
        on_this_bill = self._billed[bought.installments, entry.bill or entry.source.id]
        if not _EARLY.isdisjoint(words(bought.description)) and (met := self._paid_early(bought, on_this_bill)):
            return met
        for shop in (_shop(bought.description), None):
            if fitting := [plan for plan in self._near(bought, shop) if _fits(plan, bought, entry)]:
                break
        else:
            # Were it another purchase's, the last bill would have had it.
            return self._paid_early(bought, self._running[bought.installments, entry.bill]) if entry.bill else None
        plan, number = min(fitting, key=lambda plan: _distance(plan, bought)), bought.first_installment
        counted = number >= plan.expense.first_installment
        if entry.bill and number - 1 in plan.confirmed:
            self._running[bought.installments, entry.bill].append((plan, number))
        on_this_bill.append((plan, number))
        plan.expense = _confirmed(plan, bought) if counted else _extended(plan, bought)
        self._close(plan, number)
        return plan, counted

    def _paid_early(self, bought: Expense, beside: list[tuple[Plan, int]]) -> tuple[Plan, bool] | None:
        """A later instalment on the bill of the current one."""
        number = bought.first_installment
        for plan, current in beside[-_LOOKED_AT:]:
            is_open = number > current and number not in plan.confirmed
            alike = is_open and _distance(plan, bought)[0] < _CENTS_APART
            if alike and _same_shop(plan.shop, _shop(bought.description)):
                plan.expense = _brought_forward(plan.expense, bought, current)
                self._close(plan, number)
                return plan, True
        return None

    def _close(self, plan: Plan, number: int) -> None:
        plan.confirmed.add(number)
        for slot in plan.slots(number):
            del self._open[slot][plan.expense.id]

    def _near(self, bought: Expense, shop: str | None) -> Iterator[Plan]:
        month, size = _place(bought, bought.parts[0])
        for place in product(range(month - 1, month + 2), range(size - 1, size + 2)):
            slot = bought.installments, bought.first_installment, place, shop
            yield from islice(self._open.get(slot, {}).values(), _LOOKED_AT)


def _place(purchase: Expense, part: Money) -> tuple[int, int]:
    """Roughly when it was bought and how large an instalment is."""
    month = purchase.date.year * 12 + purchase.date.month - purchase.first_installment
    return month, part.minor // _CENTS_APART


def _first_bill(entry: Entry) -> Month | None:
    return entry.bill - (entry.line.installment[0] - 1) if entry.bill and entry.line.installment else None


def _distance(plan: Plan, bought: Expense) -> tuple[int, int]:
    """How many cents and days apart that instalment is."""
    planned = plan.expense
    later = bought.first_installment - planned.first_installment
    cents = abs((planned.parts[later] if later >= 0 else plan.part).minor - bought.parts[0].minor)
    days = abs((add_months(planned.date, later) - bought.date).days)
    return cents, days


def _fits(plan: Plan, bought: Expense, entry: Entry) -> bool:
    planned, first_bill = plan.expense, _first_bill(entry)
    cents, days = _distance(plan, bought)
    if cents >= _CENTS_APART:
        return False
    within = COMMITMENT_DAYS if bought.first_installment >= planned.first_installment else _UNDER_A_MONTH
    if plan.source is None:
        within = MATCH_DAYS if bought.first_installment == planned.first_installment == 1 else within
        close = cents <= max(bought.installments, bought.parts[0].minor // 50)
        return close and days <= within and could_be_paid_so(planned, bought, entry.source)
    known = plan.first_bill and first_bill
    in_step = (plan.first_bill == first_bill or days <= MATCH_DAYS) if known else days <= within
    return in_step and plan.source.may_be(entry.source) and _same_shop(plan.shop, _shop(bought.description))


def _shop(description: str) -> str:
    return shop_of(" ".join(word for word in words(description) if word not in _EARLY) or description)


def _same_shop(one: str, other: str) -> bool:
    """From one bill to the next, a bank may cut a shop's name short or put a prefix on it."""
    shorter, longer = sorted((one.replace(" ", ""), other.replace(" ", "")), key=len)
    return shorter in longer


def _confirmed(plan: Plan, bought: Expense) -> Expense:
    """A typed price is known, so its last instalment takes up the difference. An imported one was an estimate."""
    planned, place = plan.expense, bought.first_installment - plan.expense.first_installment
    parts, amount = list(planned.parts), planned.amount
    difference, parts[place] = bought.parts[0] - parts[place], bought.parts[0]
    last_is_open = planned.installments not in {*plan.confirmed, bought.first_installment}
    if plan.source is None and last_is_open and parts[-1] > difference:
        parts[-1] -= difference
    else:
        amount += difference
    updated = evolve(planned, parts=tuple(parts), amount=amount)
    if planned.card_id and plan.confirmed:
        return updated
    return on_the_bill(updated, bought.card_id, bought.bill and bought.bill - place)


def _brought_forward(planned: Expense, bought: Expense, current: int) -> Expense:
    """The amount joins the current instalment, and leaves nothing in its own month."""
    parts, early = list(planned.parts), bought.first_installment - planned.first_installment
    amount = planned.amount + bought.parts[0] - parts[early]
    parts[current - planned.first_installment] += bought.parts[0]
    parts[early] = Money.zero(amount.currency)
    return evolve(planned, parts=tuple(parts), amount=amount)


def _extended(plan: Plan, bought: Expense) -> Expense:
    """An older bill brings the instalments before those known. An imported purchase is then as if it had come first."""
    planned = plan.expense
    missing = planned.first_installment - bought.first_installment
    known = (
        part if number in plan.confirmed or not plan.source else bought.parts[0]
        for number, part in enumerate(planned.parts, planned.first_installment)
    )
    parts = (*[bought.parts[0]] * missing, *known)
    return evolve(
        planned,
        parts=parts,
        amount=total(parts, planned.amount.currency) if bought.first_installment == 1 else planned.amount,
        first_installment=bought.first_installment,
        date=bought.date if bought.first_installment == 1 or plan.source else add_months(planned.date, -missing),
        bill=planned.bill and planned.bill - missing,
    )
