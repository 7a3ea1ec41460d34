"""Finding and summing expenses. They are many, so the store does it, and they are never loaded whole."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from attrs import Factory, define

from ...contexts.account import Movement
from ...contexts.budget import (
    UNCATEGORISED,
    Billed,
    Card,
    CategoryTotal,
    Charge,
    Expense,
    ExpenseQuery,
    Order,
    Purchase,
    is_found,
    is_shared,
    search_needle,
)
from ...contexts.budget.errors import PrivateCategoryStays
from ...contexts.household import SharedPayment
from ...shared import Money, Month, total, words
from ..ports.store import Condition, Either, MonthOf, Operator, Where
from ..ports.tables import Key, picker
from .columns import decoding
from .expense_rows import EXPENSES, dump_expense, load_expense
from .privacy import Privacy
from .rows import Rows

MONTH_COUNTED = MonthOf("counts_on")
_FILED = Where("category", "!=", UNCATEGORISED)


class Sum(NamedTuple):
    key: Key
    amount: Money
    charges: int


@define
class ExpenseRepository:
    """A private expense comes masked unless `privacy` lets it be read, and can be written back as it came."""

    _rows: Rows
    _currency: str
    _today: date
    _privacy: Privacy
    written: list[Expense] = Factory(list)
    """Since the last entry in the history, as they were and as they are."""

    def get(self, id: str) -> Expense | None:
        return self._load([id]).get(id)

    def among(self, ids: Collection[str]) -> Iterable[Expense]:
        """Those that still exist."""
        return self._load(list(ids)).values()

    def replace(self, old: Sequence[Expense], new: Sequence[Expense]) -> None:
        """What is only in `new` is added, and what is only in `old` is removed."""
        stored, today = self._rows.among(EXPENSES, "id", (expense.id for expense in old)), self._today.isoformat()
        entered = {row["id"]: row["entered_on"] for row in stored}
        self._rows.replace(
            EXPENSES, stored, (r for each in new for r in dump_expense(each, entered.get(each.id, today)))
        )
        were_private = {row["id"] for row in stored if row["private"]}
        self._privacy.keep([each for each in new if each.private or each.id in were_private])
        self.written += [*old, *new]

    @decoding(EXPENSES)
    def charges(self, query: ExpenseQuery, *, order: Order = "recent", limit: int | None = None) -> list[Charge]:
        """`recent` goes by the day of the purchase, so an old purchase's instalment does not come first."""
        by = ("-amount",) * (order == "largest") + ("-day", "-id", "number")
        found = self._rows.select(EXPENSES, *self._where(query), order=by, limit=limit, columns=("id", "number"))
        loaded = self._load([row["id"] for row in found])
        return [loaded[row["id"]].charge(row["number"]) for row in found]

    @decoding(EXPENSES)
    def sums(self, query: ExpenseQuery, *by: str | MonthOf, where: Sequence[Where] = ()) -> list[Sum]:
        """For each value of those columns. A private expense is summed as others see it."""
        found = self._rows.transaction.sums(EXPENSES, "amount", [*self._where(query), *where], by)
        return [Sum(tuple(key), Money(amount, self._currency), rows) for *key, amount, rows in found]

    def total(self, query: ExpenseQuery) -> Money:
        return total((each.amount for each in self.sums(query)), self._currency)

    @decoding(EXPENSES)
    def totals(self, query: ExpenseQuery) -> list[CategoryTotal]:
        """By the month in which they count, or if the query is about the plan, that of the plan."""
        found: dict[tuple[str, str, bool], list[Sum]] = defaultdict(list)
        for each in self.sums(query, "plan_month" if query.plan_months else MONTH_COUNTED, "category", "installments"):
            found[each.key[0], each.key[1], each.key[2] > 1].append(each)
        return [
            CategoryTotal(
                Month.parse(month),
                category,
                total((each.amount for each in sums), self._currency),
                sum(each.charges for each in sums),
                in_parts,
            )
            for (month, category, in_parts), sums in sorted(found.items())
        ]

    @decoding(EXPENSES)
    def by_month(self, query: ExpenseQuery) -> dict[Month, Money]:
        """Of the months that have any."""
        return {Month.parse(each.key[0]): each.amount for each in self.sums(query, MONTH_COUNTED)}

    @decoding(EXPENSES)
    def billed(self, card: Card, since: Month, history_until: date) -> dict[Month, Billed]:
        """What is on each of a card's bills from that one on."""
        where = [Where("bill", ">=", str(since)), Where("bill", "<=", str(Month.of(date.max)))]
        found: dict[Month, Billed] = {}
        for (bill, day), amount, _ in self.sums(ExpenseQuery(card_id=card.id), "bill", "entered_on", where=where):
            month, entered_on = Month.parse(bill), date.fromisoformat(day) if day else history_until
            so_far = found.get(month, Billed(Money.zero(self._currency), entered_on))
            found[month] = Billed(so_far.total + amount, min(so_far.entered_on, entered_on))
        return found

    @decoding(EXPENSES)
    def movements(self, account_ids: Collection[str], since: date, until: date) -> list[Movement]:
        """What expenses took from those accounts, without loading them."""
        sums = self.sums(
            ExpenseQuery(since=since, until=until, account_ids=account_ids), "account_id", "counts_on", "id"
        )
        return [Movement(account_id, -amount, date.fromisoformat(day), id) for (account_id, day, id), amount, _ in sums]

    @decoding(EXPENSES)
    def purchases(self, query: ExpenseQuery) -> list[Purchase]:
        """The charges that are no instalments, as others see them, at a fraction of the cost of loading them."""
        columns = ("counts_on", "description", "category", "amount", "card_id")
        rows = self._rows.select(EXPENSES, *self._where(query), installments=1, order=(), columns=columns)
        return [
            Purchase(date.fromisoformat(day), description, category, Money(amount, self._currency), card_id)
            for day, description, category, amount, card_id in map(picker(columns), rows)
        ]

    @decoding(EXPENSES)
    def shared_payments(self, through: Month) -> list[SharedPayment]:
        sums = self.sums(ExpenseQuery(until=through.last_day), MONTH_COUNTED, "payer_id", "personal")
        return [
            SharedPayment(Month.parse(month), payer_id, amount)
            for (month, payer_id, personal), amount, _ in sums
            if is_shared(payer_id, personal=personal)
        ]

    def categories(self) -> set[str]:
        return self._rows.transaction.distinct(EXPENSES, "category")

    @decoding(EXPENSES)
    def latest(self, until: date, limit: int) -> list[tuple[str, str, date]]:
        """The description, category and day of the latest charges, but for private ones. `limit` bounds the cost."""
        where = (Where("counts_on", ">=", str(date.min)), Where("counts_on", "<=", str(until)))
        columns = ("description", "category", "day", "private")
        rows = self._rows.select(EXPENSES, *where, order=("-counts_on",), limit=limit, columns=columns)
        return [
            (row["description"], row["category"], date.fromisoformat(row["day"])) for row in rows if not row["private"]
        ]

    def precedent(self, shop: str) -> str | None:
        """The category of the latest expense at that shop that has a real one."""
        latest = self._rows.first(EXPENSES, _FILED, shop=shop, order=("-id",), columns=("category",))
        return latest["category"] if latest else None

    def precedents(self, shops: Collection[str]) -> dict[str, str]:
        """The same for many shops at once. It reads all their expenses, which `precedent` does not."""
        found = self._rows.among(EXPENSES, "shop", shops, _FILED, order=("shop", "id"), columns=("shop", "category"))
        return {row["shop"]: row["category"] for row in found}

    def rename_category(self, old: str, new: str) -> None:
        if self._rows.first(EXPENSES, category=old, private=True):
            raise PrivateCategoryStays
        self._rows.update(EXPENSES, {"category": new}, category=old)

    @decoding(EXPENSES)
    def _load(self, ids: Sequence[str]) -> dict[str, Expense]:
        rows = self._rows.among(EXPENSES, "id", ids)
        secrets = self._privacy.descriptions(row["id"] for row in rows if row["private"])
        grouped = groupby(rows, itemgetter("id"))
        return {id: load_expense(list(parts), self._currency, secrets.get(id)) for id, parts in grouped}

    def _where(self, query: ExpenseQuery) -> Iterator[Condition]:
        yield from _conditions(query)
        if search := query.search:
            column, text = ("search_text", search_needle(search)) if words(search) else ("description", search)
            found = Where(column, "contains", text)
            own = [id for id, secret in self._privacy.readable().items() if is_found(secret, search)]
            yield Either([found], [Where("id", "in", own)]) if own else found


def _conditions(query: ExpenseQuery) -> Iterator[Where]:
    given: list[tuple[str, Operator, object]] = [
        ("payer_id", "=", query.payer_id),
        ("card_id", "=", query.card_id),
        ("bill", "=", query.bill and str(query.bill)),
        ("method", "=", query.method),
        ("goal_id", "=", query.goal_id),
        ("personal", "=", query.personal),
        ("category", "in", None if query.categories is None else list(query.categories)),
        ("account_id", "in", None if query.account_ids is None else list(query.account_ids)),
        ("installments", ">", 1 if query.installments_only else None),
        ("purchase", "=", query.purchase_of.minor if query.purchase_of else None),
        ("amount", ">=", None if query.at_least is None else query.at_least.minor),
        ("amount", "<=", None if query.at_most is None else query.at_most.minor),
        *(("category", "!=", category) for category in query.excluded),
    ]
    yield from (Where(*each) for each in given if each[2] is not None)
    for column, is_set in (("goal_id", query.from_goal), ("card_id", query.on_card)):
        if is_set is not None:
            yield Where(column, "!=" if is_set else "=", None)
    if query.since or query.until:
        # Both ends always: with one alone, SQLite may prefer another index and read the whole history.
        yield Where("counts_on", ">=", str(query.since or date.min))
        yield Where("counts_on", "<=", str(query.until or date.max))
    if query.plan_months:
        yield Where("plan_month", ">=", str(query.plan_months[0]))
        yield Where("plan_month", "<=", str(query.plan_months[1]))
