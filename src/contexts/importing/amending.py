"""Putting a whole import right: another payer, card or account, or none of it at all."""

from collections.abc import Sequence

from attrs import evolve

from ...shared import Month
from ..budget import Card, Expense
from .balances import state, unstate
from .billing import Billing
from .draft import Draft
from .entry import Entry, Source
from .filing import Filing
from .linking import relink
from .spending import Spending
from .statement import SPENDING, Statement

_THEIRS = ("description", "category", "personal", "private", "goal_id", "pays")
"""What the couple may have corrected in a purchase that is counted anew."""


def remove(draft: Draft, sources: Sequence[Source]) -> list[Entry]:
    """What was typed stays, and so does what another import also brought. Gives the entries that went."""
    spending, entries = Spending(draft), draft.of_sources(sources)
    spending.forget(entries)
    for source in sources:
        unstate(draft, source)
        draft.sources.remove(source.id)
    relink(draft, spending, entries)
    return entries


def amend(draft: Draft, old: Source, new: Source, card: Card | None, bill: Month | None) -> None:
    """Its lines are counted as if they had come that way, and keep the corrections made since."""
    spending, before = Spending(draft), draft.of_sources([old])
    expenses = draft.expenses_of(before)
    counting = [entry for entry in before if entry.expense_id in expenses and entry.kind in SPENDING]
    anew = [entry for entry in counting if entry.line.installment or not entry.decided]
    spending.uncount(anew)
    left_the_card = {entry.expense_id or "" for entry in anew if entry.typed and old.card_id != new.card_id}
    for id in left_the_card:
        draft.expenses.put(evolve(expenses[id], card_id=None, bill=None))
    unstate(draft, old)
    state(draft, draft.sources.put(new))
    billing = _billing(before, old, new, card, bill)
    for entry in before:
        its_bill = billing.bill_of(entry.counts_on) if billing else entry.bill
        draft.entries.put(evolve(draft.entries.now[entry.id], source=new, bill=its_bill))
    spending.count(draft.entries.now[entry.id] for entry in anew)
    for id in left_the_card - {entry.expense_id for entry in draft.counting_through(left_the_card)}:
        draft.expenses.put(expenses[id])
    filing = Filing(draft.recorded, (entry.line for entry in counting))
    for was in (each for each in counting if not each.joined):
        entry, corrected = draft.entries.now[was.id], expenses[was.expense_id or ""]
        if not entry.joined and (now := draft.expenses.now.get(entry.expense_id or "")):
            counted = now if entry.line.installment else filing.expense(entry, now.id)
            draft.expenses.put(_with_corrections(counted, corrected, was))
    relink(draft, spending, before)


def _billing(entries: list[Entry], old: Source, new: Source, card: Card | None, bill: Month | None) -> Billing | None:
    if not (bill or (card and old.card_id != new.card_id)):
        return None
    bills = {entry.bill for entry in entries}
    lines = tuple(entry.line for entry in entries)
    statement = Statement(
        lines=lines, on_card=True, bill=bills.pop() if len(bills) == 1 else None, purchase_dated=False
    )
    return Billing.of(statement, card, bill)


def _with_corrections(counted: Expense, corrected: Expense, was: Entry) -> Expense:
    """A payer or an account that they had changed on this one expense stays, as all else does."""
    kept = evolve(counted, **{name: getattr(corrected, name) for name in ("payer_id", *_THEIRS)})
    if corrected.installments == 1:
        kept = evolve(corrected, id=counted.id, card_id=counted.card_id, bill=counted.bill, method=counted.method)
    own_payer = corrected.private or corrected.goal_id or corrected.payer_id != was.payer_id
    own_account = not counted.card_id and (corrected.goal_id or corrected.account_id != was.source.account_id)
    return evolve(
        kept,
        payer_id=corrected.payer_id if own_payer else counted.payer_id,
        account_id=corrected.account_id if own_account else counted.account_id,
    )
