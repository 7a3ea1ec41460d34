"""Expenses as rows, one for each charge, so that any sum is a single indexed query with no join."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from attrs import frozen

from ...contexts.budget import UNCATEGORISED, CategoryTotal, Charge, Expense, ExpenseQuery, Order, is_shared, shop_of
from ...contexts.household import SharedPayment
from ...shared import Money, Month, needle, searchable, words
from ..ports.store import Condition, MonthOf, Where
from ..ports.tables import Column, Index, Key, Row, Table
from .columns import COUNT, DAY, FLAG, ID, MONEY, MONTH, ORIGINAL, TEXT, decoding, dump_original, load_original
from .rows import Rows

# A statement repeats its shops.
_searchable, _shop_of = lru_cache(maxsize=4096)(searchable), lru_cache(maxsize=4096)(shop_of)

EXPENSES = Table(
    "expenses",
    [
        Column("id", ID),
        Column("number", COUNT),
        Column("installments", COUNT),
        Column("description", TEXT),
        Column("search_text", TEXT, derive=lambda row: _searchable(row["description"])),
        Column("shop", TEXT, derive=lambda row: _shop_of(row["description"])),
        Column("category", TEXT),
        Column("day", DAY),
        Column("counts_on", DAY),
        Column("amount", MONEY),
        Column("purchase", MONEY),
        *ORIGINAL,
        Column("payer_id", TEXT, optional=True, references="members"),
        Column("personal", FLAG),
        Column("card_id", TEXT, optional=True, references="cards"),
        Column("bill", MONTH, optional=True),
    ],
    key=["id", "number"],
    indexes=[
        # Settling up sums the whole history, and finds all that it needs in this index.
        Index("expenses_by_day", ["counts_on", "payer_id", "personal", "amount"]),
        Index("expenses_by_category", ["category", "counts_on"]),
        # The bill first: with the card first, a month on one card could be found by reading all of that card's years.
        Index("expenses_by_bill", ["bill", "card_id"]),
        Index("expenses_by_shop", ["shop", "id"]),
    ],
)
_MONTH = MonthOf("counts_on")
_FILED = Where("category", "!=", UNCATEGORISED)


@frozen
class ExpenseRepository:
    """Expenses are many, so they are found and summed by the store and never loaded whole."""

    _rows: Rows
    _currency: str

    def get(self, id: str) -> Expense | None:
        return self._load([id]).get(id)

    def replace(self, old: Sequence[Expense], new: Sequence[Expense]) -> None:
        """What is only in `new` is added, and what is only in `old` is removed."""
        stored = self._rows.among(EXPENSES, "id", (expense.id for expense in old))
        self._rows.replace(EXPENSES, stored, (row for expense in new for row in _dump(expense)))

    @decoding(EXPENSES)
    def charges(self, query: ExpenseQuery, *, order: Order = "recent", limit: int | None = None) -> list[Charge]:
        """`recent` goes by the day of the purchase, so an old purchase's instalment does not come first."""
        by = ("-amount",) * (order == "largest") + ("-day", "-id", "number")
        found = self._rows.select(EXPENSES, *_conditions(query), order=by, limit=limit, columns=("id", "number"))
        loaded = self._load([row["id"] for row in found])
        return [loaded[row["id"]].charge(row["number"]) for row in found]

    @decoding(EXPENSES)
    def totals(self, query: ExpenseQuery) -> list[CategoryTotal]:
        found: dict[tuple[str, str, bool], tuple[int, int]] = {}
        for month, category, parts, amount, rows in self._sums(query, _MONTH, "category", "installments"):
            so_far = found.get(group := (month, category, parts > 1), (0, 0))
            found[group] = so_far[0] + amount, so_far[1] + rows
        return [
            CategoryTotal(Month.parse(month), category, Money(amount, self._currency), rows, in_parts)
            for (month, category, in_parts), (amount, rows) in sorted(found.items())
        ]

    @decoding(EXPENSES)
    def shared_payments(self, through: Month) -> list[SharedPayment]:
        sums = self._sums(ExpenseQuery(until=through.last_day), _MONTH, "payer_id", "personal")
        return [
            SharedPayment(Month.parse(month), payer_id, Money(amount, self._currency))
            for month, payer_id, personal, amount, _ in sums
            if is_shared(payer_id, personal=personal)
        ]

    def categories(self) -> set[str]:
        return self._rows.transaction.distinct(EXPENSES, "category")

    def precedent(self, shop: str) -> str | None:
        """The category of the latest expense at that shop that has a real one."""
        latest = self._rows.first(EXPENSES, _FILED, shop=shop, order=("-id",), columns=("category",))
        return latest["category"] if latest else None

    def precedents(self, shops: Collection[str]) -> dict[str, str]:
        """The same for many shops at once. It reads all their expenses, which `precedent` does not."""
        found = self._rows.among(EXPENSES, "shop", shops, _FILED, order=("shop", "id"), columns=("shop", "category"))
        return {row["shop"]: row["category"] for row in found}

    def categories_of(self, ids: Collection[str]) -> dict[str, str]:
        """Of those expenses that still exist."""
        return {row["id"]: row["category"] for row in self._rows.among(EXPENSES, "id", ids, columns=("id", "category"))}

    def rename_category(self, old: str, new: str) -> None:
        self._rows.update(EXPENSES, {"category": new}, category=old)

    def _sums(self, query: ExpenseQuery, *by: str | MonthOf) -> Iterable[Key]:
        return self._rows.transaction.sums(EXPENSES, "amount", list(_conditions(query)), by)

    @decoding(EXPENSES)
    def _load(self, ids: Sequence[str]) -> dict[str, Expense]:
        rows = self._rows.among(EXPENSES, "id", ids)
        return {id: _expense(list(parts), self._currency) for id, parts in groupby(rows, itemgetter("id"))}


def _conditions(query: ExpenseQuery) -> Iterator[Condition]:
    equal = {
        "payer_id": query.payer_id,
        "card_id": query.card_id,
        "bill": query.bill and str(query.bill),
        "personal": query.personal,
        "purchase": query.purchase_of.minor if query.purchase_of else None,
    }
    yield from (Where(column, "=", value) for column, value in equal.items() if value is not None)
    if query.since or query.until:
        # Both ends always: with one alone, SQLite may prefer another index and read the whole history.
        yield Where("counts_on", ">=", str(query.since or date.min))
        yield Where("counts_on", "<=", str(query.until or date.max))
    if query.categories is not None:
        yield Where("category", "in", list(query.categories))
    if query.installments_only:
        yield Where("installments", ">", 1)
    if query.search and words(query.search):
        yield Where("search_text", "contains", needle(query.search))
    elif query.search:
        yield Where("description", "contains", query.search)


def _expense(rows: list[Row], currency: str) -> Expense:
    first = rows[0]
    if first["number"] + len(rows) - 1 != first["installments"]:
        raise ValueError("an instalment is missing")
    return Expense(
        id=first["id"],
        description=first["description"],
        category=first["category"],
        date=date.fromisoformat(first["day"]),
        amount=Money(first["purchase"], currency),
        parts=tuple(Money(row["amount"], currency) for row in rows),
        first_installment=first["number"],
        original=load_original(first),
        payer_id=first["payer_id"],
        personal=first["personal"],
        card_id=first["card_id"],
        bill=first["bill"] and Month.parse(first["bill"]),
    )


def _dump(expense: Expense) -> Iterator[Row]:
    for charge in expense.charges:
        yield {
            "id": expense.id,
            "number": charge.number,
            "installments": expense.installments,
            "description": expense.description,
            "category": expense.category,
            "day": expense.date.isoformat(),
            "counts_on": charge.on.isoformat(),
            "amount": charge.amount.minor,
            "purchase": expense.amount.minor,
            "payer_id": expense.payer_id,
            "personal": expense.personal,
            "card_id": expense.card_id,
            "bill": charge.bill and str(charge.bill),
            **dump_original(expense.original),
        }
