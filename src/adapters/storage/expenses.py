"""Expenses as rows, one for each charge, so that any sum is a single indexed query with no join."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter

from sqlalchemy import BigInteger, Boolean, Column, ColumnElement, Index, Integer, Select, func, literal_column, select

from ...app.ports.expenses import Order, Selection
from ...contexts.budget import UNCATEGORISED, CategoryTotal, Charge, Expense, shop_of
from ...contexts.household import SharedPayment
from ...shared import Money, Month, needle, searchable, words
from .decoding import decoding, summed
from .edits import Row
from .originals import dump_original, load_original, original_columns
from .rows import HOUSEHOLD, Rows, batches
from .schema import household_table, reference, text

expenses = household_table(
    "expenses",
    text("id"),
    Column("number", Integer, nullable=False),
    Column("installments", Integer, nullable=False),
    text("description"),
    text("search_text"),
    text("shop"),
    text("category"),
    text("day"),
    text("counts_on"),
    Column("amount", BigInteger, nullable=False),
    Column("purchase", BigInteger, nullable=False),
    *original_columns(),
    text("payer_id", optional=True),
    Column("personal", Boolean, nullable=False),
    text("card_id", optional=True),
    text("bill", optional=True),
    reference("payer_id", "members"),
    reference("card_id", "cards"),
    # Settling up sums the whole history, and finds all that it needs in this index.
    Index("expenses_by_day", "household_id", "counts_on", "payer_id", "personal", "amount"),
    Index("expenses_by_category", "household_id", "category", "counts_on"),
    # The bill first: with the card first, a month on one card could be found by reading all of that card's years.
    Index("expenses_by_bill", "household_id", "bill", "card_id"),
    Index("expenses_by_shop", "household_id", "shop", "id"),
    key=["id", "number"],
)
_c = expenses.c
# Literals, not parameters: PostgreSQL must see that the select and its GROUP BY say the same thing.
_MONTH = func.substr(_c.counts_on, literal_column("1"), literal_column("7"))
_IN_PARTS = _c.installments > literal_column("1")


class SqlExpenseBook:
    def __init__(self, rows: Rows, currency: str) -> None:
        self._rows = rows
        self._currency = currency

    def get(self, id: str) -> Expense | None:
        return self._load([id]).get(id)

    def replace(self, old: Sequence[Expense], new: Sequence[Expense]) -> None:
        stored = self._rows.with_keys(expenses, [(expense.id,) for expense in old])
        self._rows.replace(expenses, stored, (row for expense in new for row in _dump(expense)))

    @decoding(expenses)
    def charges(self, selection: Selection, *, order: Order = "recent", limit: int | None = None) -> list[Charge]:
        first = [_c.amount.desc()] if order == "largest" else []
        query = self._rows.query(expenses, _c.id, _c.number).where(*_conditions(selection))
        found = self._rows.run(query.order_by(*first, _c.day.desc(), _c.id.desc(), _c.number).limit(limit)).all()
        loaded = self._load([id for id, _ in found])
        return [loaded[id].charge(number) for id, number in found]

    @decoding(expenses)
    def totals(self, selection: Selection) -> list[CategoryTotal]:
        groups = (_MONTH, _c.category, _IN_PARTS)
        query = self._rows.query(expenses, *groups, func.sum(_c.amount), func.count()).where(*_conditions(selection))
        return [
            CategoryTotal(Month.parse(month), category, summed(amount, self._currency), count, bool(in_parts))
            for month, category, in_parts, amount, count in self._rows.run(query.group_by(*groups).order_by(*groups))
        ]

    @decoding(expenses)
    def shared_payments(self, through: Month) -> list[SharedPayment]:
        query = self._rows.query(expenses, _MONTH, _c.payer_id, func.sum(_c.amount)).group_by(_MONTH, _c.payer_id)
        shared = query.where(~_c.personal, _c.payer_id.is_not(None), _c.counts_on <= str(through.last_day))
        return [
            SharedPayment(Month.parse(month), payer_id, summed(amount, self._currency))
            for month, payer_id, amount in self._rows.run(shared)
        ]

    def categories(self) -> set[str]:
        return set(self._rows.prepared(_category_hops()).scalars())

    def precedent(self, shop: str) -> str | None:
        query = self._rows.query(expenses, _c.category).where(_c.shop == shop, _c.category != UNCATEGORISED)
        return self._rows.run(query.order_by(_c.id.desc()).limit(1)).scalar()

    def precedents(self, shops: Collection[str]) -> dict[str, str]:
        query = self._rows.query(expenses, _c.shop, _c.category).where(_c.category != UNCATEGORISED)
        latest_last = query.order_by(_c.shop, _c.id)
        found = (self._rows.run(latest_last.where(_c.shop.in_(batch))) for batch in batches(sorted(shops)))
        return {shop: category for batch in found for shop, category in batch}

    def categories_of(self, ids: Collection[str]) -> dict[str, str]:
        query = self._rows.query(expenses, _c.id, _c.category)
        found = (self._rows.run(query.where(_c.id.in_(batch))) for batch in batches(sorted(ids)))
        return {id: category for batch in found for id, category in batch}

    def rename_category(self, old: str, new: str) -> None:
        filed = self._rows.select(expenses, _c.category == old)
        self._rows.replace(expenses, filed, (row | {"category": new} for row in filed))

    @decoding(expenses)
    def _load(self, ids: Sequence[str]) -> dict[str, Expense]:
        rows = self._rows.with_keys(expenses, [(id,) for id in ids])
        return {id: _expense(list(parts), self._currency) for id, parts in groupby(rows, itemgetter("id"))}


@cache
def _category_hops() -> Select[str]:
    """Hops along the index from each category to the next, instead of reading every expense."""
    smallest = select(func.min(_c.category).label("name")).where(_c.household_id == HOUSEHOLD)
    found = smallest.cte("found", recursive=True)
    following = smallest.where(_c.category > found.c.name).scalar_subquery()
    found = found.union_all(select(following).select_from(found).where(found.c.name.is_not(None)))
    return select(found.c.name).where(found.c.name.is_not(None))


def _conditions(chosen: Selection) -> Iterator[ColumnElement[bool]]:
    equal = {
        _c.payer_id: chosen.payer_id,
        _c.card_id: chosen.card_id,
        _c.bill: chosen.bill and str(chosen.bill),
        _c.personal: chosen.personal,
        _c.purchase: chosen.purchase_of.minor if chosen.purchase_of else None,
    }
    yield from (column == value for column, value in equal.items() if value is not None)
    if chosen.since or chosen.until:
        # Both ends always: with one alone, SQLite may prefer another index and read the whole history.
        yield _c.counts_on >= str(chosen.since or date.min)
        yield _c.counts_on <= str(chosen.until or date.max)
    if chosen.categories is not None:
        yield _c.category.in_(chosen.categories)
    if chosen.installments_only:
        yield _IN_PARTS
    if chosen.search and words(chosen.search):
        yield _c.search_text.contains(needle(chosen.search), autoescape=True)
    elif chosen.search:
        yield _c.description.contains(chosen.search, autoescape=True)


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
    search_text, shop = _lookup_texts(expense.description)
    for charge in expense.charges:
        yield {
            "id": expense.id,
            "number": charge.number,
            "installments": expense.installments,
            "description": expense.description,
            "search_text": search_text,
            "shop": shop,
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


@lru_cache(maxsize=4096)
def _lookup_texts(description: str) -> tuple[str, str]:
    """A statement repeats its shops."""
    return searchable(description), shop_of(description)
