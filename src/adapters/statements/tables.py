"""From tables to statements."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from ...app.ports.statements import Hints, Reading, Skipped
from ...contexts.budget import MAX_INSTALLMENTS, Installment, Line, Statement, installment_in
from ...shared import CofrinhoError, Currency, Money, Month, add_months, fold
from . import errors, leaving, signs
from .amounts import SYMBOLS, UnclearMark, decimal_marks, ends_in_debit, read_amount
from .body import Body, Record
from .columns import Columns, find_header
from .dates import Written, days_in, due_month, month_comes_first, month_in, written
from .leaving import skip
from .sheet import Sheet
from .text import tidy

_INSTALLMENT = re.compile(r"(?:parc(?:ela)?\.? ?)?([0-9]{1,3}) ?(?:/|de|of) ?([0-9]{1,3})")
_DUE = re.compile(r"vencimento|vence em")
_DEFUSED = re.compile(r"^'(?=[-=+@])")
_TITLES_READ = 30


def read_sheets(sheets: Sequence[Sheet], hints: Hints) -> Reading:
    """Every sheet with a header is a statement: a couple may keep one for each month."""
    statements: list[Statement] = []
    skipped: list[Skipped] = []
    for sheet in sheets:
        if found := find_header(sheet.rows):
            table = _Table(sheet, *found, hints)
            statements.append(table.statement())
            skipped += sorted(table.skipped, key=lambda each: each.line)
        elif sheet.rows:
            skipped.append(Skipped(sheet.rows[0][0], leaving.OTHER_SHEET.format(name=tidy(sheet.name))))
    return leaving.reading(statements, skipped)


class _Table:
    def __init__(self, sheet: Sheet, start: int, columns: Columns, hints: Hints) -> None:
        body = Body(sheet, start, columns)
        self.skipped, self._records = body.skipped, body.records
        self._titles = [title[:300] for title in (sheet.name, *body.titles[:_TITLES_READ])]
        self._columns, self._hints = columns, hints
        self._of_spending = False
        self._month_first = month_comes_first(record.day for record in body.records)

    def statement(self) -> Statement:
        columns = self._columns
        signed, on_card = self._signed(list(self._amounts()))
        stated = next((month_in(each) for title in self._titles for each in _DUE.split(fold(title))[1:2]), None)
        lines = tuple(self._lines(signed, on_card, self._hints.bill or stated))
        last_day = max((line.day for line in lines if not line.installment), default=None)
        by_purchase = "compra" in columns.name_of("date") or "holder" in columns or columns.has_foreign
        return Statement(
            lines=lines,
            on_card=on_card,
            of_spending=self._of_spending,
            layout=columns.layout,
            issuer=" ".join(self._titles[:3]),
            bill=(stated or due_month(self._hints.name, last_day)) if on_card else None,
            purchase_dated=True if by_purchase else False if columns.name_of("text") == "title" else None,
            own_categories=not (on_card or columns.of_an_account),
        )

    def _amounts(self) -> Iterator[tuple[Record, Money]]:
        """As written, but for a column of debits, which are money out with or without their sign."""
        columns, roles = self._columns, self._columns.money
        marks = decimal_marks(columns.cell(record.cells, role) for record in self._records for role in roles)
        for record in self._records:
            amounts, text = [], ""
            try:
                for role in roles:
                    if (text := columns.cell(record.cells, role)).strip("-–—R$ "):
                        amount = read_amount(text, self._currency(record), marks)
                        amounts.append(-abs(amount) if role == "debit" and len(roles) > 1 else amount)
                amount = amounts[0] + amounts[1] if len(amounts) > 1 else amounts[0]
            except UnclearMark:
                raise errors.WhichDecimalMark(line=record.line, text=tidy(text)) from None
            except (ValueError, IndexError, CofrinhoError):
                self.skipped.append(skip(record.line, leaving.BAD_AMOUNT.format(text=tidy(text))))
            else:
                if amount:
                    yield record, amount
                else:
                    self.skipped.append(skip(record.line, leaving.ZERO))

    def _currency(self, record: Record) -> Currency:
        if not self._columns.currency and (named := self._columns.cell(record.cells, "currency").upper()):
            return Currency(SYMBOLS.get(named, named))
        return self._columns.currency or self._hints.currency

    def _signed(self, amounts: list[tuple[Record, Money]]) -> tuple[list[tuple[Record, Money]], bool]:
        """With money out negative, and whether this is a card's bill."""
        columns, hints = self._columns, self._hints
        as_written = [(record, amount.minor) for record, amount in amounts]
        on_card = signs.is_card(columns, as_written, " ".join(self._titles[:5]), hints)
        lettered = (ends_in_debit(columns.cell(record.cells, "amount")) for record, _ in amounts)
        if "credit" in columns or any(lettered):
            return amounts, bool(on_card)
        if "direction" in columns and signs.has_directions(columns, as_written):
            return list(self._directed(amounts)), bool(on_card)
        if "debit" in columns:
            positive = sum(minor > 0 for _, minor in as_written) * 2 >= len(amounts)
        else:
            positive = signs.spending_is_positive(columns, as_written, on_card, hints)
        if on_card is None:
            on_card = positive and signs.reads_as_a_bill(columns, as_written)
        self._of_spending = positive
        return [(record, -amount) for record, amount in amounts] if positive else amounts, on_card

    def _directed(self, amounts: list[tuple[Record, Money]]) -> Iterator[tuple[Record, Money]]:
        has_signs = any(amount.minor < 0 for _, amount in amounts)
        for record, amount in amounts:
            said = self._columns.cell(record.cells, "direction")
            if way := signs.direction(said):
                yield record, Money(way * abs(amount.minor), amount.currency)
            elif has_signs:
                yield record, amount
            else:
                self.skipped.append(skip(record.line, leaving.BAD_DIRECTION.format(text=tidy(said))))

    def _lines(self, signed: list[tuple[Record, Money]], on_card: bool, bill: Month | None) -> Iterator[Line]:
        latest: date | None = None
        for record, amount in signed:
            description = _DEFUSED.sub("", tidy(record.text)) or leaving.NO_DESCRIPTION
            description, installment = installment_in(
                description, on_card=on_card and "installment" not in self._columns
            )
            installment = self._installment(record) or installment
            parts = self._written(record)
            if parts and parts.year is None:
                latest = latest or self._latest_day(record, on_card, bill)
                day = _latest_before(parts, latest, installment if on_card else None)
            else:
                day = parts.in_year(parts.year) if parts else None
            if day is None:
                self.skipped.append(skip(record.line, leaving.BAD_DATE.format(text=tidy(record.day))))
            else:
                extras = (self._extra(record, role) for role in ("reference", "category", "payer"))
                yield Line(day, description, amount, installment, *extras)

    def _written(self, record: Record) -> Written | None:
        parts = written(record.day)
        return parts.swapped() if parts and self._month_first else parts

    def _extra(self, record: Record, role: str) -> str | None:
        text = self._columns.cell(record.cells, role)
        return _DEFUSED.sub("", tidy(text)) or None if text.strip("-") else None

    def _installment(self, record: Record) -> Installment | None:
        own = self._columns.cell(record.cells, "installment")
        text = own or self._columns.cell(record.cells, "direction")
        if found := _INSTALLMENT.fullmatch(fold(text)):
            number, count = int(found[1]), int(found[2])
        elif parts := written(own):  # a spreadsheet takes "3/10" for the third of October
            number, count = parts.day, parts.month
        else:
            return None
        return (number, count) if 1 <= number <= count <= MAX_INSTALLMENTS and count > 1 else None

    def _latest_day(self, record: Record, on_card: bool, bill: Month | None) -> date:
        """For dates with no year: a day that none of them is after."""
        if bill:
            return bill.last_day
        if self._hints.year:
            months = {parts.month for each in self._records if (parts := self._written(each))}
            over_new_year = 12 in months and 1 in months and months.isdisjoint((5, 6, 7))
            return date(self._hints.year, 5 if over_new_year else 12, 31)
        days = [day for title in (*self._titles, self._hints.name) for day in days_in(title)]
        months_named = [month.last_day for title in (*self._titles, self._hints.name) if (month := month_in(title))]
        if days or months_named:
            return Month.of(max(days + months_named)).last_day + timedelta(days=10 if on_card else 0)
        raise errors.WhichYear(line=record.line, text=tidy(record.day))


def _latest_before(parts: Written, latest: date, installment: Installment | None) -> date | None:
    """The last such day up to `latest`. Instalment 14 was bought over a year before its bill."""
    if installment and installment[0] > 6:
        latest = add_months(latest, 6 - installment[0])
    return parts.in_year(latest.year - ((parts.month, parts.day) > (latest.month, latest.day)))
