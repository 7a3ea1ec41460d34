"""From a table to a statement."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from attrs import evolve

from ....app.ports.statements import Hints
from ....contexts.budget import MAX_INSTALLMENTS
from ....contexts.importing import Installment, Line, Statement, installment_in
from ....shared import CofrinhoError, Currency, Money, Month, fold
from .. import errors, skipped
from ..amounts import SYMBOLS, UnclearMark, decimal_marks, ends_in_debit, read_amount
from ..dates import Written, days_in, due_month, latest_before, month_comes_first, month_in, written
from ..skipped import skip
from ..text import tidy
from . import signs
from .balances import Mark, is_the_accounts, opening_and_closing
from .body import Body, Record
from .columns import header_key
from .layouts.layout import LeftOut

_INSTALLMENT = re.compile(r"\(?(?:parc(?:ela)?\.? ?)?([0-9]{1,3}) ?(?:/|de|of) ?([0-9]{1,3})\)?")
_DUE = re.compile(r"vencimento|vence em")
_DEFUSED = re.compile(r"^'(?=[-=+@])")
_NEVER_DONE = re.compile(
    r"(?:cancel|recus|negad|rejeit|reprovad|falh|expirad|agendad|programad|previst|nao (?:pag|efet|realiz|receb|conclu"
    r"|autoriz|aprov|consol)|a (?:pagar|receber|vencer)|em aberto|atrasad|vencid|declin|denied|reject|fail|revert|void"
    r"|schedul|unpaid).*|nao|no|false|falso"
)
_NOT_YET = re.compile(r"pendente|pending|aguardando.*|em analise")
"""On a bill these are purchases that were made, and only await the bank."""
_EXTRAS = ("reference", "category", "payer", "payee")
_TITLES_READ = 30


class Table:
    def __init__(self, body: Body, hints: Hints) -> None:
        self.skipped, self._records, self._balances = body.skipped, body.records, body.balances
        self._titles = [title[:300] for title in (body.name, *body.titles[:_TITLES_READ])]
        self._columns, self._known = body.columns, body.columns.known
        usual = self._known.spending if self._known else "negative" if signs.lists_income(body.name) else None
        self._hints = evolve(hints, spending=hints.spending or usual)
        self._of_spending = False
        self._month_first = month_comes_first(record.day for record in body.records)
        self._marks: list[Mark] = []

    def statement(self) -> Statement:
        columns, known = self._columns, self._known
        signed, on_card = self._signed(list(self._amounts()))
        stated = next((month_in(each) for title in self._titles for each in _DUE.split(fold(title))[1:2]), None)
        lines = tuple(self._lines(self._done(signed, on_card), on_card, self._hints.bill or stated))
        last_day = max((line.day for line in lines if not line.installment), default=None)
        by_purchase = "compra" in columns.name_of("date") or "holder" in columns or columns.has_foreign
        opening, closing = (None, None) if on_card else opening_and_closing([*self._marks, *self._balance_rows(lines)])
        return Statement(
            lines=lines,
            on_card=on_card,
            of_spending=self._of_spending,
            layout=columns.layout,
            header=header_key(columns.titles),
            issuer=" ".join([*self._titles[:3], signs.bank_of(columns)]),
            bill=(stated or due_month(self._hints.name, last_day)) if on_card else None,
            purchase_dated=True if by_purchase else False if columns.name_of("description") == "title" else None,
            own_categories=known.own_categories if known else not (on_card or columns.of_an_account),
            people=tuple(known.people(columns.by_name(signed[0][0].cells))) if known and signed else (),
            opening=opening,
            closing=closing,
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
                self.skipped.append(skip(record.line, skipped.BAD_AMOUNT.format(text=tidy(text))))
            else:
                if amount:
                    yield record, amount
                else:
                    self.skipped.append(skip(record.line, skipped.ZERO))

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
        if positive and on_card:
            has_signs = any(minor < 0 for _, minor in as_written)
            credits = {
                text for text in {r.text for r, _ in amounts} if signs.is_unsigned_credit(text, has_signs=has_signs)
            }
            return [(record, abs(amount) if record.text in credits else -amount) for record, amount in amounts], True
        return [(record, -amount) for record, amount in amounts] if positive else amounts, on_card

    def _done(self, signed: list[tuple[Record, Money]], on_card: bool) -> Iterator[tuple[Record, Money]]:
        """Without the rows whose status says that no money moved."""
        for record, amount in signed:
            status = self._columns.cell(record.cells, "status")
            if status and (_NEVER_DONE.fullmatch(fold(status)) or (not on_card and _NOT_YET.fullmatch(fold(status)))):
                said = status if len(status) > 5 else f"{self._columns.cell(self._columns.titles, 'status')}: {status}"
                self.skipped.append(skip(record.line, skipped.NOT_DONE.format(text=tidy(said))))
            else:
                yield record, amount

    def _directed(self, amounts: list[tuple[Record, Money]]) -> Iterator[tuple[Record, Money]]:
        has_signs = any(amount.minor < 0 for _, amount in amounts)
        for record, amount in amounts:
            said = self._columns.cell(record.cells, "direction")
            if way := signs.direction(said):
                yield record, Money(way * abs(amount.minor), amount.currency)
            elif has_signs:
                yield record, amount
            else:
                self.skipped.append(skip(record.line, skipped.BAD_DIRECTION.format(text=tidy(said))))

    def _lines(self, signed: Iterator[tuple[Record, Money]], on_card: bool, bill: Month | None) -> Iterator[Line]:
        latest: date | None = None
        for record, amount in signed:
            description = _DEFUSED.sub("", tidy(record.text)) or skipped.NO_DESCRIPTION
            description, installment = installment_in(
                description, on_card=on_card and "installment" not in self._columns
            )
            installment = self._installment(record) or installment
            parts = self._written(record)
            if parts and parts.year is None:
                latest = latest or self._latest_day(record, on_card, bill)
                day = latest_before(parts, latest, installment[0] if on_card and installment else 1)
            else:
                day = parts.in_year(parts.year) if parts else None
            if day is None:
                self.skipped.append(skip(record.line, skipped.BAD_DATE.format(text=tidy(record.day))))
            else:
                reference, category, payer, payee = (self._extra(record, role) for role in _EXTRAS)
                self._marks.append(Mark(record.line, day, amount, self._balance(record, ("balance",), amount.currency)))
                line = Line(day, description, amount, installment, reference, category, payer, payee)
                yield from self._as_known(line, record)

    def _as_known(self, line: Line, record: Record) -> list[Line]:
        try:
            return list(self._known.lines(line, self._columns.by_name(record.cells))) if self._known else [line]
        except LeftOut as reason:
            self.skipped.append(skip(record.line, str(reason)))
            return []

    def _balance_rows(self, lines: tuple[Line, ...]) -> Iterator[Mark]:
        """A table of several accounts, or of what was spent, has no balance of its own."""
        for record in self._balances if lines and self._columns.of_an_account else ():
            balance = self._balance(record, ("balance", *self._columns.money), lines[0].amount.currency)
            if balance is not None and is_the_accounts(record.text):
                parts = self._written(record)
                overdrawn = signs.direction(self._columns.cell(record.cells, "direction")) == -1
                yield Mark(
                    record.line, parts and parts.in_year(parts.year), None, -abs(balance) if overdrawn else balance
                )

    def _balance(self, record: Record, roles: tuple[str, ...], currency: Currency) -> Money | None:
        for role in roles:
            if text := self._columns.cell(record.cells, role):
                with suppress(ValueError):
                    balance = read_amount(text, currency, {","})
                    return -abs(balance) if role == "debit" else balance
        return None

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
