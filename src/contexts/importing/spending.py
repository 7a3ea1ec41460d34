"""Giving entries the expenses through which they count, and taking those away again."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import timedelta

from attrs import evolve

from ...shared import Money, Month, add_months
from ..budget import Expense, ExpenseQuery
from .commitments import COMMITMENT_DAYS, Commitments
from .doubts import Doubt
from .draft import Draft
from .entry import Entry, Source
from .filing import Filing
from .matching import (
    FOREIGN_DAYS,
    are_other_shops,
    confirmed,
    could_be_paid_so,
    match_typed,
    may_pay_the_same_bill,
    on_the_bill,
    with_its_installments,
)
from .planned_bills import pay_across_months
from .refunds import follow_purchases

_Bought = tuple[Entry, Expense]


class Spending:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._entries, self._expenses = draft, draft.entries, draft.expenses
        self.matched: set[str] = set()
        """The entries whose money was already counted."""

    def count(self, entries: Iterable[Entry], *, own_categories: bool = False) -> None:
        """Each becomes a new expense, or joins one that was typed, committed, or brought by another kind of file."""
        by_source: dict[Source, list[Entry]] = defaultdict(list)
        for entry in entries:
            by_source[entry.source].append(entry)
        for source, found in by_source.items():
            filing = Filing(self._draft.recorded, (entry.line for entry in found), own_categories=own_categories)
            bought = [(entry, filing.expense(entry, self.id_for(entry))) for entry in found]
            if whole := [each for each in bought if each[1].installments == 1]:
                self._match(whole, source)
            if in_parts := [each for each in bought if each[1].installments > 1]:
                self._meet(in_parts, source)
            pay_across_months(self._draft, (expense for _, expense in whole))
            follow_purchases(self._draft, [self._entries.now[entry.id] for entry in found])

    def id_for(self, entry: Entry) -> str:
        """Its own, unless the expense that first had it lives on through another entry."""
        if entry.id in self._entries.stored:
            self._expenses.load(self._draft.recorded.expenses.among({entry.id} - self._expenses.stored.keys()))
        return f"{self._draft.recorded.new_id}-{entry.id[-20:]}" if entry.id in self._expenses.now else entry.id

    def revise(self, entry: Entry, amount: Money, bill: Month | None) -> None:
        """A connected bank may change a pending line's amount, and tells its bill only once that closes."""
        if (amount, bill) == (entry.line.amount, entry.bill) or (amount.minor < 0) != entry.is_out:
            return
        revised = self._entries.put(evolve(entry, line=evolve(entry.line, amount=amount), bill=bill))
        expense = self._draft.expenses_of([entry]).get(entry.expense_id or "")
        if expense and expense.installments == 1:
            bought = Filing(self._draft.recorded, [revised.line]).expense(revised, expense.id)
            repriced = amount != entry.line.amount
            self._expenses.put(confirmed(expense, bought) if repriced else on_the_bill(expense, bought.card_id, bill))

    def forget(self, entries: Sequence[Entry]) -> None:
        """Removes entries with all that they brought."""
        self.uncount(entries)
        for entry in self._draft.with_records(each for each in entries if not each.typed):
            self._draft.records.remove(entry.record_id or "")
        for entry in entries:
            self._entries.remove(entry.id)
        self.offer(entries)

    def uncount(self, entries: Sequence[Entry]) -> None:
        """An expense stays if it was typed. An imported one stays for the entries that are left, if any are."""
        expenses = self._draft.expenses_of(entries)
        imported = {entry.expense_id for entry in entries if entry.expense_id and not entry.typed}
        for entry in (each for each in entries if each.expense_id):
            self._entries.put(evolve(entry, expense_id=None, typed=False, rests_on=None))
        left: dict[str | None, list[Entry]] = defaultdict(list)
        for entry in self._draft.counting_through(imported):
            left[entry.expense_id].append(entry)
        for id in imported:
            if not left[id]:
                self._expenses.remove(id)
                continue
            first = min(left[id], key=lambda entry: (entry.line.number, entry.id))
            for entry in left[id]:
                self._entries.put(evolve(entry, rests_on=None if entry is first else first.source.id))
            if id in expenses:
                self._expenses.put(_from_installment(expenses[id], first.line.number))

    def offer(self, released: Iterable[Entry]) -> None:
        """The expenses that these entries let go of may be other lines, which had found them taken."""
        near: dict[str, Entry] = {}
        for expense in (each for each in self._draft.expenses_of(released).values() if each.installments == 1):
            days = timedelta(days=FOREIGN_DAYS)
            around = self._draft.between(expense.date - days, expense.date + days)
            near |= {each.id: each for each in around if each.line.amount == -expense.amount}
        alone = [each for each in near.values() if not (each.joined or each.decided or each.line.installment)]
        before = self._draft.expenses_of(alone)
        users = Counter(entry.expense_id for entry in self._draft.counting_through(before))
        alone = [each for each in alone if users[each.expense_id] == 1 and not before[each.expense_id or ""].private]
        self.uncount(alone)
        self.count(self._entries.now[entry.id] for entry in alone)
        for was in alone:
            if not (entry := self._entries.now[was.id]).joined:
                self._expenses.put(evolve(before[was.expense_id or ""], id=entry.expense_id or ""))

    def _match(self, bought: list[_Bought], source: Source) -> None:
        matches, brought_by = self._typed([expense for _, expense in bought], source)
        for entry, expense in bought:
            old = matches.get(expense.id)
            other = brought_by.get(old.id) if old else None
            if old is None or (other and old.payer_id != expense.payer_id):
                self._keep(entry, expense)
            elif other and source.own_sheet:  # the couple's day stands, whichever file came first
                self._join(entry, evolve(old, date=expense.date), other)
            else:
                self._join(entry, confirmed(old, expense), other)
                if are_other_shops(old, expense):
                    self._draft.doubts.append(Doubt("other_shop", entry, old))
        self._doubt([each for each in bought if each[1].id not in matches], source)

    def _doubt(self, new: list[_Bought], source: Source) -> None:
        """A bill that was typed as paid and that no line confirms may be one that does not name it."""
        paid = {each.id: each for each in self._expenses if each.pays}
        by_day: dict[int, list[_Bought]] = defaultdict(list)
        for each in new if paid else ():
            by_day[each[1].date.toordinal()].append(each)
        for id in sorted(paid.keys() - {entry.expense_id for entry in self._draft.counting_through(paid)}):
            self._draft.doubts += [
                Doubt("may_repeat", entry, paid[id])
                for gap in range(-FOREIGN_DAYS, FOREIGN_DAYS + 1)
                for entry, expense in by_day[paid[id].date.toordinal() + gap]
                if may_pay_the_same_bill(paid[id], expense) and could_be_paid_so(paid[id], expense, source)
                if not are_other_shops(paid[id], expense)
            ]

    def _typed(self, bought: list[Expense], source: Source) -> tuple[dict[str, Expense], dict[str | None, Source]]:
        """The plain expenses that these are, and which of those a file brought.

        To a bank's lines the couple's own sheet is as good as typed, and the other way round.
        """
        days, window = [expense.date for expense in bought], timedelta(days=FOREIGN_DAYS)
        self._draft.load_expenses(ExpenseQuery(since=min(days) - window, until=max(days) + window))
        amounts = {expense.parts[0].minor for expense in bought}
        reais = {each.amount.minor // 100 + step for each in bought if each.installments > 1 for step in (-1, 0, 1)}
        alike = {
            each.id: each
            for each in self._expenses
            if each.installments == 1
            if each.amount.minor in amounts or each.original or each.pays or each.amount.minor // 100 in reais
        }
        entries = self._draft.counting_through(alike)
        taken = {entry.expense_id for entry in entries if entry.source.own_sheet == source.own_sheet}
        matches = match_typed(bought, (alike[id] for id in sorted(alike.keys() - taken)), source)
        return matches, {entry.expense_id: entry.source for entry in entries if not entry.typed}

    def _meet(self, bought: list[_Bought], source: Source) -> None:
        since = min(add_months(each.date, 1 - each.first_installment) for _, each in bought)
        self._draft.load_expenses(
            ExpenseQuery(since=since - timedelta(days=2 * COMMITMENT_DAYS), installments_only=True)
        )
        plans = {each.id: each for each in self._expenses if each.installments > 1}
        commitments = Commitments((plans[id] for id in sorted(plans)), self._draft.counting_through(plans))
        matches, brought_by = self._typed([expense for _, expense in bought], source)
        matches = {id: old for id, old in matches.items() if old.id not in brought_by}
        typed_too: dict[str, Expense] = {}
        for entry, expense in sorted(bought, key=lambda each: each[1].first_installment):
            old = matches.get(expense.id)
            if met := commitments.meet(expense, entry):
                plan, counted = met
                self._join(
                    entry, plan.expense, plan.source, counted=counted and plan.expense.id in self._expenses.stored
                )
                typed_too |= {plan.expense.id: old} if old and plan.source else {}
            elif old:
                expense = with_its_installments(old, expense)
                commitments.commit(expense, [self._join(entry, expense, None)])
            else:
                commitments.commit(expense, [self._keep(entry, expense)])
        for id, old in typed_too.items():
            self._absorb(self._expenses.now[id], old)

    def _absorb(self, imported: Expense, typed: Expense) -> None:
        """One instalment of an imported purchase turns out to have been typed. As if its bill had come first."""
        self._expenses.remove(imported.id)
        self._expenses.put(with_its_installments(typed, imported))
        for entry in self._draft.counting_through({imported.id}):
            self._entries.put(evolve(entry, expense_id=typed.id, typed=True, rests_on=None))

    def _join(self, entry: Entry, expense: Expense, brought_by: Source | None, *, counted: bool = True) -> Entry:
        if counted:
            self.matched.add(entry.id)
        return self._keep(evolve(entry, typed=not brought_by, rests_on=brought_by.id if brought_by else None), expense)

    def _keep(self, entry: Entry, expense: Expense) -> Entry:
        self._expenses.put(expense)
        return self._entries.put(entry if entry.expense_id == expense.id else evolve(entry, expense_id=expense.id))


def _from_installment(expense: Expense, number: int) -> Expense:
    gone = number - expense.first_installment
    if not 0 < gone < len(expense.parts):
        return expense
    day, bill = add_months(expense.date, gone), expense.bill and expense.bill + gone
    return evolve(expense, parts=expense.parts[gone:], first_installment=number, date=day, bill=bill)
