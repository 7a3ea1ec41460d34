"""The refund of a personal or a private purchase is just as personal or private."""

from collections.abc import Sequence
from datetime import timedelta

from attrs import evolve

from ..budget import Expense, ExpenseQuery
from .draft import Draft
from .entry import Entry, differ
from .matching import share_a_word

_REFUNDED_WITHIN = timedelta(days=120)


def follow_purchases(draft: Draft, counted: Sequence[Entry]) -> None:
    """`counted` are lines that have just got their expenses: the refunds, the purchases, or both."""
    days = [entry.line.day for entry in counted if entry.kind == "refund" or entry.typed]
    if not days:
        return
    since, until = min(days) - _REFUNDED_WITHIN, max(days) + _REFUNDED_WITHIN
    draft.load_expenses(ExpenseQuery(since=since, until=until, personal=True))
    personal = {each.id: each for each in draft.expenses if each.personal and each.amount.minor > 0}
    if not personal:
        return
    around, new = draft.between(since, until), {entry.id for entry in counted}
    rows = {entry.expense_id: entry for entry in draft.counting_through(personal)}
    refunds = [entry for entry in around if entry.kind == "refund" and not entry.typed]
    expenses = draft.expenses_of(refunds)
    for entry in refunds:
        refund = expenses.get(entry.expense_id or "")
        if refund is None or refund.personal:
            continue
        fitting = (each for each in personal.values() if _may_undo(entry, refund, each, rows.get(each.id)))
        purchase = max(fitting, key=lambda each: (each.amount == -refund.amount, each.date), default=None)
        row = rows.get(purchase.id) if purchase else None
        if purchase and (entry.id in new or (row and row.id in new)) and not _has_a_likelier(entry, purchase, around):
            theirs = {name: getattr(purchase, name) for name in ("personal", "private", "category", "payer_id")}
            draft.expenses.put(evolve(refund, **theirs))


def _may_undo(entry: Entry, refund: Expense, purchase: Expense, row: Entry | None) -> bool:
    """Paid the same way, and of that shop or that very amount. With no line yet, only a secret goes by that."""
    elsewhere = purchase.card_id != refund.card_id or differ(purchase.account_id, refund.account_id)
    if elsewhere or (not refund.card_id and differ(purchase.payer_id, refund.payer_id)):
        return False
    if not timedelta() <= refund.date - min(purchase.date, row.line.day if row else purchase.date) <= _REFUNDED_WITHIN:
        return False
    shop = row.line.description if row else purchase.description
    if share_a_word(shop, entry.line.description):
        return -refund.amount <= purchase.amount
    return -refund.amount == purchase.amount and (row is not None or purchase.private)


def _has_a_likelier(refund: Entry, purchase: Expense, around: Sequence[Entry]) -> bool:
    """Another purchase at its shop with its amount, unless this one is both too and came later."""
    same = (each for each in around if each.line.amount == -refund.line.amount and each.line.day <= refund.line.day)
    shops = (each for each in same if share_a_word(each.line.description, refund.line.description))
    latest = max((each for each in shops if each.source.may_be(refund.source)), key=lambda e: e.line.day, default=None)
    return latest is not None and latest.expense_id != purchase.id
