"""Sorting a table's rows into entries and the rest: balances, totals, titles and other tables."""

import re
from collections import Counter
from collections.abc import Sequence

from attrs import define

from ....app.ports.statements import Hints
from ....contexts.importing import is_balance
from ....shared import fold
from ....shared.names import MAX_TEXT
from .. import errors, skipped
from ..dates import written
from ..skipped import skip
from .columns import Columns, header, is_amount
from .sheet import Row, Sheet

_TOTAL = re.compile(r"(?:sub ?-?)?tota(?:l|is)\b|soma\b")
_ONLY_TOTAL = re.compile(r"(?:sub ?-?)?total(?: geral| d[aeo] (?:fatura|mes|periodo)\b.*)?:?")
_THE_END = re.compile(r"total da fatura|(?:proximos lancamentos|lancamentos (?:futuros|programados|agendados))")
_LATEST = re.compile(r"ultim[oa]s (?:lancamentos|movimentacoes)")
_IN_OR_OUT = re.compile(r"[cd+]|(?:cred|deb)\w*|entrada|saida|receita|despesa")
_CENTS = re.compile(r"[.,][0-9]{2}\D*$")
_BLANKS = ("", "-", "–", "—")


@define
class Record:
    """A row that should be an entry. Its date and amount are still text."""

    line: int
    day: str
    text: str
    cells: list[str]


class Body:
    def __init__(self, sheet: Sheet, start: int, columns: Columns, hints: Hints) -> None:
        self.records: list[Record] = []
        self.balances: list[Record] = []
        self.columns, self.name, self._hints = columns, sheet.name, hints
        header_rows = 1 if any(columns.names) else 0
        above = sheet.rows[: start - header_rows]
        self.skipped = [skip(line, skipped.ABOVE_HEADER) for line, cells in above if _is_entry(cells)]
        self.titles = [" ".join(filter(None, cells)) for _, cells in above if not _is_entry(cells)]
        self._ragged, self._money = sheet.ragged, columns.money
        self._ended = self._elsewhere = self._paused = False
        self._width = len(columns.names)
        self._seen: Counter[tuple[str, ...]] = Counter()
        self._continues = 0
        rows = sheet.rows[start:]
        for line, cells in rows:
            if reason := self._take(line, cells):
                self.skipped.append(skip(line, reason))
        if sheet.open_ended and not (self._ended or self._paused) and self._is_cut(rows):
            raise errors.CutLine(line=rows[-1][0])
        self.may_be_cut = sheet.open_ended and bool(self.records) and self.records[-1].line == rows[-1][0]

    def contents(self) -> Counter[tuple[str, ...]]:
        """What is the same in two copies of a row, whatever its sign and its other columns."""
        return Counter(map(self._content, self.records))

    def _content(self, record: Record) -> tuple[str, ...]:
        amounts = "".join(self.columns.cell(record.cells, role) for role in self._money)
        return record.day, self.columns.cell(record.cells, "description"), amounts.strip("+- ")

    def _take(self, line: int, cells: list[str]) -> str | None:
        """Keeps the row, or says why not."""
        columns = self.columns
        day = columns.cell(cells, "date")
        dated = written(day) is not None
        if not dated and self._turns(cells):
            return skipped.NOT_AN_ENTRY if self._ended or self._elsewhere or len(set(cells)) < 3 else None
        if self._ended or self._elsewhere or self._paused:
            return skipped.OTHER_TABLE if _is_entry(cells) else skipped.NOT_AN_ENTRY
        parts = [cells[place] for place in columns.texts if place < len(cells) and cells[place] not in _BLANKS]
        text = " - ".join(dict.fromkeys([*parts, *self._sequel(cells, parts)]))
        moves = any(columns.cell(cells, role) not in _BLANKS for role in self._money)
        if any(map(is_balance, parts if dated else [day, *parts])) or (not moves and fold(text).startswith("saldo")):
            self.balances.append(Record(line, day, text or day, cells))
            return skipped.BALANCE
        if (not dated or _ONLY_TOTAL.fullmatch(fold(text))) and (reason := self._closing(cells)):
            return reason
        if not moves:
            return skipped.NO_AMOUNT if dated else self._aside(line, cells, day, text)
        return self._keep(Record(line, day, text, cells))

    def _sequel(self, cells: list[str], parts: list[str]) -> list[str]:
        place = self.columns.sequel
        said = cells[place] if place is not None and place < len(cells) else ""
        is_news = (
            said not in _BLANKS and fold(said) not in fold(" ".join(parts)) and not _IN_OR_OUT.fullmatch(fold(said))
        )
        return [said] if is_news else []

    def _turns(self, cells: list[str]) -> bool:
        """Whether the row opens another block. That of "latest entries" may repeat the end of the one before."""
        if any(_LATEST.match(fold(cell)) for cell in cells if cell):
            self._ended = self._paused = False
            self._seen = self.contents()
            return True
        if other := header(cells, self._hints):
            ours, theirs = (
                (each.texts, [each.places[role] for role in ("date", *each.money)]) for each in (self.columns, other)
            )
            self._elsewhere, self._paused = ours != theirs, False
            return True
        if (self._paused or self._elsewhere) and any(_THE_END.match(fold(cell)) for cell in cells if cell):
            self._ended = True
        return False

    def _closing(self, cells: list[str]) -> str | None:
        """An account's total ends it until its header comes again. A bill has one a holder, and a sheet one a month."""
        said = [fold(cell) for cell in cells if cell]
        total = any(map(_TOTAL.match, said))
        end = any(map(_THE_END.match, said))
        self._ended = end and bool(self.records)
        self._paused = total and "balance" in self.columns and bool(self.records)
        return skipped.TOTAL if total else skipped.NOT_AN_ENTRY if end else None

    def _aside(self, line: int, cells: list[str], day: str, text: str) -> str | None:
        """Text alone, right under an entry and in its column, is the rest of its description."""
        if text and not day and line == self._continues:
            self.records[-1].text = f"{self.records[-1].text} - {text}"[:MAX_TEXT]
            self._continues += 1
            return None
        self.titles.append(" ".join(filter(None, cells)))
        return skipped.MISALIGNED if _is_entry(cells) else skipped.NOT_AN_ENTRY

    def _keep(self, record: Record) -> str | None:
        width, cells = self._width, record.cells
        if any(cells[width:]) and width - 1 in self.columns.texts:  # an unquoted separator in the last column
            record.text = ", ".join(filter(None, [record.text, *cells[width:]]))
        elif any(cells[width:]) or (self._ragged and len(cells) != width):
            return skipped.MISALIGNED
        if not record.day and record.text and self.records:  # the day is written once for all its rows
            record.day = self.records[-1].day
        if self._seen and self._seen[content := self._content(record)]:
            self._seen[content] -= 1
            return skipped.REPEATED
        self.records.append(record)
        self._continues = record.line + 1
        return None

    def _is_cut(self, rows: Sequence[Row]) -> bool:
        """Whether the last line has fewer cells than any entry before it, or lost the end that they all have."""
        if not rows:
            return False
        line, last = rows[-1]
        others = [record.cells for record in self.records if record.line != line]
        first = next(filter(None, last))
        if len(last) < min(map(len, others), default=len(self.columns.names)):
            return first[0].isdigit() or any(cells[0].startswith(first) for cells in others)
        if not (others and written(self.columns.cell(last, "date"))) or any(map(is_balance, last)):
            return False
        ends = [cells[len(last) - 1] for cells in others if len(cells) >= len(last)]
        if not last[-1]:
            needed = (*self.columns.texts[:1], *map(self.columns.places.get, ("amount", "direction")))
            return all(ends) and len(last) - 1 in needed
        return not _CENTS.search(last[-1]) and all(_CENTS.search(end) and is_amount(end) for end in ends)


def _is_entry(cells: list[str]) -> bool:
    """Whether a row out of place looks enough like an entry to be worth a warning."""
    filled = [cell for cell in cells[:50] if cell]
    if len(filled) < 3 or any(map(is_balance, filled)):
        return False
    return written(filled[0]) is not None and any(is_amount(cell) for cell in filled[1:])
