"""What the couple may say that an imported line really was."""

from datetime import timedelta

from attrs import evolve

from ..budget import Expense, ExpenseQuery, existing_category, shop_of
from .draft import Draft
from .entry import Entry
from .errors import NotMatched, NotSpending, WrongDirection
from .filing import Filing
from .income import payer_name
from .linking import relink, relink_days
from .questions import Question, question_id
from .spending import Spending
from .statement import SPENDING, Kind, Line

_REMEMBERED = timedelta(days=400)
"""How far before the latest line an answer reaches."""


def kinds_for(line: Line) -> tuple[Kind, ...]:
    return ("expense", "transfer") if line.amount.minor < 0 else ("refund", "income", "transfer")


def correct(
    draft: Draft,
    old: Entry,
    *,
    kind: Kind | None = None,
    party_id: str | None = None,
    separate: bool = False,
    always: bool | None = None,
) -> Entry:
    """A typed expense is the couple's own, and stays. An imported purchase goes whole, and comes back whole."""
    draft.entries.load([old])
    said = bool(kind or party_id or separate)
    kind = kind or (old.alone if separate and old.record_id else old.kind)
    _check(old, kind, separate=separate)
    spending, counts = Spending(draft), old.expense_id in draft.expenses_of([old])
    whole = old.line.installment and old.expense_id and not (old.typed or separate)
    together = draft.counting_through({old.expense_id or ""}) if whole else [old]
    if said and (kind != old.kind or party_id or separate or (kind in SPENDING and not counts) or old.record_id):
        spending.uncount(together)
        for entry in together:
            # Its instalments keep the id of their purchase, to come back together.
            purchase = old.expense_id if whole and kind not in SPENDING else None
            marked = evolve(draft.entries.now[entry.id], kind=kind, alone=kind, decided=True, expense_id=purchase)
            draft.entries.put(evolve(marked, party_id=party_id, typed=bool(entry.record_id) and entry.typed))
        relink(draft, spending, together)
        if kind in SPENDING:
            _count(draft, spending, [draft.entries.now[entry.id] for entry in together], alone=separate)
        spending.offer([old] if separate else [])
    new = draft.entries.now[old.id]
    return new if always is None else draft.entries.put(evolve(new, always=always))


def teach_income(draft: Draft, entry: Entry, *, yes: bool) -> None:
    """For all that comes from this line's payer."""
    draft.lessons = draft.lessons.answered(question_id("income", payer_name(entry)), yes)


def reconsider(draft: Draft) -> list[Question]:
    """Brings the recent lines in line with what is known now, and gives what is still in doubt about them."""
    days = [source.last_day for source in draft.sources if source.last_day]
    latest = min(max(days), draft.recorded.today) if days else None
    return relink_days(draft, Spending(draft), latest - _REMEMBERED, max(days)) if latest else []


def recategorise(draft: Draft, entry: Entry, category: str, *, whole_shop: bool) -> list[Expense]:
    """Gives the shop's other imported expenses that were filed elsewhere, which move too with `whole_shop`."""
    expense = draft.expenses_of([entry]).get(entry.expense_id or "")
    if expense is None or entry.kind not in SPENDING:
        raise NotSpending
    category, shop = existing_category(category, draft.recorded.categories), shop_of(expense.description)
    draft.expenses.put(evolve(expense, category=category))
    draft.load_expenses(ExpenseQuery(search=max(shop.split(), key=len)))
    alike = {each.id: each for each in draft.expenses if shop_of(each.description) == shop and not each.private}
    imported = {each.expense_id for each in draft.counting_through(alike)}
    others = [each for each in alike.values() if each.id in imported and each.category != category]
    for other in others if whole_shop else ():
        draft.expenses.put(evolve(other, category=category))
    return others


def _count(draft: Draft, spending: Spending, entries: list[Entry], *, alone: bool) -> None:
    if not alone:
        spending.count(entries)
        return
    for entry in entries:
        expense = draft.expenses.put(Filing(draft.recorded, [entry.line]).expense(entry, spending.id_for(entry)))
        draft.entries.put(evolve(entry, expense_id=expense.id))


def _check(entry: Entry, kind: Kind, *, separate: bool) -> None:
    """Money keeps its direction, and only what was joined can be separated."""
    if kind not in kinds_for(entry.line):
        raise WrongDirection(amount=entry.line.amount, kind=kind, kinds=", ".join(kinds_for(entry.line)))
    if separate and not entry.joined:
        raise NotMatched
