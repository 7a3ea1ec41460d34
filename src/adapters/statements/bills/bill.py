"""Reading a printed bill by its layout. It is accepted only if its rows add up to a total that it prints."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta

from ....app.ports.statements import Reading
from ....contexts.importing import (
    Installment,
    Line,
    Statement,
    installment_in,
    is_balance,
    is_card_payment,
    is_old_debt,
)
from ....shared import Currency, Money, Month, add_months, fold, total
from .. import errors, skipped
from ..amounts import read_amount
from ..dates import Written, days_in, latest_before, written
from ..text import tidy
from .layout import AMOUNT, Layout

_REAIS = Currency("BRL")
_DASHES = str.maketrans("−–", "--")
_LONGEST_LINE = 400
_ANY_AMOUNT = re.compile(rf"(?P<credit>-)? ?(?:R\$ ?)?(?P<minus>-)?(?<![0-9.,]){AMOUNT}(?![0-9]| ?%)")
_DUE = re.compile(r"vencimento|vence em|^fatura (?=[0-9]{2} [a-z]{3} [0-9]{4})")
_YEARLESS = re.compile(r"[0-9]{1,2} de [a-z]+")
_INTEREST = re.compile(r"juros|multa|iof")
_CYCLE = timedelta(days=75)
"""How long before the due day a bill's purchases may be."""


class Bill:
    def __init__(self, layout: Layout, lines: Sequence[str]) -> None:
        self._layout = layout
        self._lines = [" ".join(line[:_LONGEST_LINE].translate(_DASHES).split()) for line in lines if line.strip()]
        self._keys = [fold(line).replace(" ", "") for line in self._lines]
        self._start = self._find(layout.start)
        self._end = self._find(layout.end, self._start + 1)

    @property
    def is_recognised(self) -> bool:
        return self._start < len(self._lines)

    def read(self) -> Reading:
        due = self._due()
        rows = dict(self._rows(due))
        self._check(rows)
        lines = [*rows.values(), *self._interest(rows, due)]
        statement = Statement(
            lines=tuple(line for line in lines if line.amount and not is_balance(line.description)),
            on_card=True,
            issuer=self._layout.bank,
            bill=Month.of(due),
            bill_is_sure=True,
            purchase_dated=self._layout.purchase_dated,
        )
        return Reading([statement], [])

    def _find(self, pattern: str | None, start: int = 0) -> int:
        """The place of the first line that has it, else the end."""
        places = range(start, len(self._keys)) if pattern else ()
        return next((place for place in places if re.search(pattern or "", self._keys[place])), len(self._keys))

    def _due(self) -> date:
        """C6 prints it with no year, which is then that of the bill's other dates."""
        folded = [fold(line) for line in self._lines]
        after = [
            f"{line[found.end() :]} {following}"
            for line, following in zip(folded, [*folded[1:], ""], strict=True)
            if (found := _DUE.search(line)) and "proxim" not in line and "anterior" not in line
        ]
        closing = re.search(r"fechamento[a-z :]*([0-9]{2}/[0-9]{2}/[0-9]{2,4})", " ".join(folded))
        closed = parts.in_year(parts.year) if closing and (parts := written(closing[1])) else None
        for text in after:
            yearless = _YEARLESS.match(text.lstrip(" :"))
            if closed and yearless and (parts := written(yearless[0])):
                if day := latest_before(parts, add_months(closed, 2)):
                    return day
            elif days := days_in(text):
                return days[0]
        raise errors.NoDueDate(bank=self._layout.bank)

    def _rows(self, due: date) -> Iterator[tuple[int, Line]]:
        patterns = [re.compile(row, re.IGNORECASE) for row in self._layout.rows]
        day, waiting = due, None
        for place in range(self._start + 1, self._end):
            text = self._lines[place]
            if found := next(filter(None, (pattern.fullmatch(text) for pattern in patterns)), None):
                row = found.groupdict()
            elif waiting and (alone := _ANY_AMOUNT.fullmatch(text)):
                row = waiting | alone.groupdict()
            else:
                continue
            waiting = None if row.get("amount") else row
            if not waiting and (line := self._line(row, day, due)):
                day = day if line.installment else line.day
                yield place, line

    def _line(self, row: dict[str, str], last_day: date, due: date) -> Line | None:
        layout = self._layout
        text = tidy(re.sub(layout.noise, "", row["text"], flags=re.IGNORECASE) if layout.noise else row["text"])
        description, installment = installment_in(text, on_card=True)
        day: date | None = last_day
        if row.get("day"):
            day = (parts := written(row["day"])) and (parts.in_year(parts.year) or self._dated(parts, due, installment))
        credit = bool(row.get("credit") or (layout.credits and re.search(layout.credits, fold(text).replace(" ", ""))))
        moved = is_old_debt(text) or is_balance(text) or (credit and is_card_payment(text))
        amount = _reais(row["amount"])
        description = description or skipped.NO_DESCRIPTION
        signed = amount if credit else -amount
        return Line(day, description, signed, installment, kind="transfer" if moved else None) if day else None

    def _dated(self, parts: Written, due: date, installment: Installment | None) -> date | None:
        """In the year that puts this instalment on this bill. A fee in instalments, or one paid early, has none."""
        later = installment[0] - 1 if installment and self._layout.purchase_dated else 0
        bought = latest_before(parts, add_months(due, 1 - later))
        if later and bought and due - add_months(bought, later) <= _CYCLE:
            return bought
        return latest_before(parts, due)

    def _check(self, rows: dict[int, Line]) -> None:
        layout, own = self._layout, _charged(rows.values())
        asked = [amount for label in layout.totals for amount in self._labelled(label, rows)]
        if not asked and layout.subtotals and (parts := list(self._labelled(layout.subtotals, rows))):
            asked = [total(parts, _REAIS)]
        if own in asked or any(self._left_unpaid(rows, amount - own) for amount in asked):
            return
        if layout.purchases:
            first = self._find(layout.purchases[0], self._start)
            if _charged(line for place, line in rows.items() if place > first) in self._labelled(
                layout.purchases[1], rows
            ):
                return
        if not asked:
            raise errors.NoTotal(bank=layout.bank)
        raise errors.DoesNotAddUp(bank=layout.bank, read=own, printed=asked[0])

    def _left_unpaid(self, rows: dict[int, Line], amount: Money) -> bool:
        """Whether the last bill, less the payments, comes to this amount."""
        paid = total((line.amount for line in rows.values() if line.kind and is_card_payment(line.description)), _REAIS)
        carried = -total((line.amount for line in rows.values() if line.kind), _REAIS)
        return amount == carried != -paid or amount + paid in self._labelled("(?:fatura|saldo)anterior", {})

    def _labelled(self, label: str, rows: dict[int, Line]) -> Iterator[Money]:
        """The first amount after each such label, on its line or at the start of the next."""
        for place, key in enumerate(self._keys):
            if place not in rows and (found := re.search(label, key)):
                after = _after(self._lines[place], len(key) - found.end())
                amount = _ANY_AMOUNT.search(after) or _ANY_AMOUNT.match("".join(self._lines[place + 1 : place + 2]))
                if amount:
                    size = _reais(amount["amount"])
                    yield -size if amount["credit"] or amount["minus"] else size

    def _interest(self, rows: dict[int, Line], due: date) -> Iterator[Line]:
        """Each charge's line ends in its amount, after its rate. They count only if their own total bears them out."""
        first = self._find(self._layout.interest)
        charges: list[Line] = []
        day = max((line.day for line in rows.values()), default=due)
        for text, key in zip(self._lines[first + 1 : first + 12], self._keys[first + 1 :], strict=False):
            last = re.search(rf"{AMOUNT}$", text)
            if last and key.startswith("total"):
                if _charged(charges) != (printed := _reais(last[0])):
                    raise errors.DoesNotAddUp(bank=self._layout.bank, read=_charged(charges), printed=printed)
                break
            if last and _INTEREST.match(key):
                name = tidy(re.split(r" (?:R\$|[0-9(])", text)[0])
                charges.append(Line(day, name, -_reais(last[0])))
            elif charges:
                break
        yield from charges


def _reais(printed: str) -> Money:
    try:
        return read_amount(printed, _REAIS)
    except ValueError:
        raise errors.OddAmount(text=printed) from None


def _charged(lines: Iterable[Line]) -> Money:
    """The bill's own charges less its refunds."""
    return -total((line.amount for line in lines if not line.kind), _REAIS)


def _after(line: str, letters: int) -> str:
    """The end of a line that has so many characters other than spaces."""
    found = re.search(rf"(?: ?[^ ]){{{letters}}}$", line)
    return found[0] if found else ""
