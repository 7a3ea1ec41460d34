"""What a card's bill shows that does not square with what is recorded."""

from collections.abc import Iterator, Sequence

from ...shared import Month, pay_by
from ..budget import Card, Charge, ExpenseQuery
from .card_payments import is_received_by_a_card
from .classifier import is_old_debt, is_pix_on_credit
from .doubts import Doubt
from .draft import Draft
from .entry import Entry
from .parties import name_in, surely_named


def missing_from(draft: Draft, card: Card, bill: Month, lines: Sequence[Entry]) -> list[Charge]:
    """What other imports put on this bill and its `lines` lack: an instalment, or a purchase of their days."""
    shown = {entry.expense_id for entry in lines}
    stored = draft.recorded.expenses.charges(ExpenseQuery(card_id=card.id, bill=bill))
    lacking = [each for each in stored if each.amount and each.expense.id not in shown]
    brought = {entry.expense_id: entry for entry in draft.counting_through({each.expense.id for each in lacking})}
    first, last = min(entry.counts_on for entry in lines), max(entry.counts_on for entry in lines)
    return [
        each
        for each in lacking
        if (entry := brought.get(each.expense.id))
        if each.number > each.expense.first_installment or first <= entry.counts_on <= last
    ]


def doubts_about(draft: Draft, card: Card | None, bill: Month | None, lines: Sequence[Entry]) -> Iterator[Doubt]:
    members = draft.recorded.household.members
    for entry in (each for each in lines if each.kind == "expense" and " - " in each.line.description):
        means, _, payee = entry.line.description.partition(" - ")
        if is_pix_on_credit(means) and surely_named(name_in(payee), members):
            yield Doubt("to_a_member", entry)
    if card and bill and not draft.recorded.expenses.totals(ExpenseQuery(card_id=card.id, bill=bill - 1)):
        for entry in (each for each in lines if each.kind == "transfer" and not each.record_id):
            paid_late = is_received_by_a_card(entry) and entry.line.day > pay_by(card.due_on(bill - 1))
            if paid_late or (entry.is_out and is_old_debt(entry.line.description)):
                yield Doubt("earlier_bill", entry)
