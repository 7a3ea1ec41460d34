"""Which credits are income: one near a planned income that is due about then, or one that the couple said is."""

import re
from collections.abc import Callable, Iterable, Iterator

from attrs import evolve

from ...shared import Money, Month
from ..household import Earning, Earnings, Receipt
from .draft import Draft
from .entry import Entry
from .matching import NEAR_PERCENT, is_within
from .parties import name_in
from .questions import Questions

PAYDAY_DAYS = 10
_BORROWED = re.compile(r"empr[eé]st|financiamento|consignado|cr[eé]d\w* pessoal", re.IGNORECASE)


def payer_name(entry: Entry) -> str:
    """What an answer about a credit is remembered by."""
    return name_in(entry.line.description) or entry.line.description


def receipts(entries: Iterable[Entry], draft: Draft, questions: Questions) -> Iterator[tuple[Entry, Receipt]]:
    """Each is in the draft before the next is looked for. Of two credits near one income, the nearer is it."""
    household, credits = draft.recorded.household, []
    for entry in entries:
        said = True if entry.party_id else questions.answer("income", payer_name(entry))
        if said is not False and entry.line.amount.currency == household.currency:
            planned = household.incomes_in(Month.of(entry.line.day), entry.payer_id) if household.incomes else []
            gaps = (abs(line.amount - entry.line.amount).minor for line in planned)
            if said or planned:
                credits.append((min(gaps, default=0), entry, said))
    for _, entry, said in sorted(credits, key=lambda each: each[0]):
        amount, day, month = entry.line.amount, entry.line.day, Month.of(entry.line.day)
        near = [each for each in draft.records if isinstance(each, Receipt) and month - 1 <= each.month <= month + 1]
        earnings = Earnings(household, near, day)
        holder_id = entry.party_id or entry.payer_id
        holders = [holder_id] if holder_id else [member.id for member in household.members]
        lines = (earnings.line_for(id, amount, day) for id in holders)
        due = min((line for line in lines if line and _is_due(line, entry)), key=_by_gap(amount), default=None)
        due = None if _BORROWED.search(entry.line.description) and not said else due
        if earner_id := due.member_id if due else holder_id if said else None:
            extra = not _may_be(earnings.line_for(earner_id, amount, day), entry)
            receipt = earnings.receipt(entry.id, earner_id, amount, day, extra=extra)
            yield entry, evolve(receipt, account_id=entry.source.account_id)
        elif holder_id and not entry.decided:
            questions.ask("income", payer_name(entry), entry)


def may_be_typed_as(entry: Entry, typed: Receipt, draft: Draft, questions: Questions) -> bool:
    """ "Meu salário caiu" stores the planned amount, which the bank seldom repeats."""
    if questions.answer("income", payer_name(entry)) is False or _BORROWED.search(entry.line.description):
        return False
    lines = filter(typed.is_for, draft.recorded.household.incomes_in(typed.month, typed.member_id))
    amounts = typed.amount, entry.line.amount
    return any(all(is_within(NEAR_PERCENT, line.amount, amount) for amount in amounts) for line in lines)


def _is_due(line: Earning, entry: Entry) -> bool:
    return _may_be(line, entry) and not line.received and line.is_near(entry.line.amount)


def _may_be(line: Earning | None, entry: Entry) -> bool:
    """An income with no payday comes in any parts. One that has it comes about then, and is no trifle."""
    if line is None or line.payday is None:
        return line is not None
    in_time = abs((line.payday - entry.line.day).days) <= PAYDAY_DAYS
    return in_time and not line.received and entry.line.amount.minor * 2 >= line.planned.minor


def _by_gap(amount: Money) -> Callable[[Earning], Money]:
    return lambda line: abs(line.planned - amount)
