"""Telling which of a statement's lines were imported before.

Lines are counted, so two equal purchases stay two. One that is worded differently, as in another of the bank's
formats, is the same line only if both statements are of one account and neither has it twice.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import partial

from ...shared import fold
from .entry import Entry, Source, differ
from .matching import share_a_word
from .statement import Line

DRIFT_DAYS = 5
"""How far apart two of a bank's formats may date one line."""
_NO_COINCIDENCE = 3
"""So many lines with the same day and amount are the same lines, whatever their words."""
_LOOKED_AT = 50

_Span = tuple[date, date]


class Imported:
    """The entries already stored. Each answers for one line at most."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._left: dict[Source, list[Entry]] = defaultdict(list)
        for entry in entries:
            self._left[entry.source].append(entry)
        self._spans = {source: _span(each.line for each in found) for source, found in self._left.items()}

    def repeats(self, lines: Sequence[Line], source: Source) -> dict[int, Entry]:
        """For the place of each line that was imported before, its entry."""
        candidates = [other for other in self._left if source.may_be(other)]
        sure = [other for other in candidates if source.is_surely(other)]
        found: dict[int, Entry] = {}
        for group in filter(None, [sure, *([other] for other in candidates if other not in sure)]):
            entries = [entry for other in group for entry in self._left[other]]
            if not (entries and len(found) < len(lines)):
                continue
            span = min(self._spans[other][0] for other in group), max(self._spans[other][1] for other in group)
            pairs = _Pairs({place: line for place, line in enumerate(lines) if place not in found}, entries, source)
            found |= pairs.if_sure(_span(lines), span) if group is sure else pairs.if_they_agree(_span(lines), span)
            taken = {entry.id for entry in found.values()}
            self._left |= {other: [each for each in self._left[other] if each.id not in taken] for other in group}
        return found

    def unrepeated(self) -> list[Entry]:
        return [entry for left in self._left.values() for entry in left]


class _Pairs:
    """Pairs lines with entries, by the surest likeness first."""

    def __init__(self, lines: dict[int, Line], entries: list[Entry], source: Source) -> None:
        self._lines, self._entries, self._source = lines, entries, source
        self._all = list(lines.values()), [entry.line for entry in entries]
        self._found: dict[int, Entry] = {}

    def if_sure(self, ours: _Span, theirs: _Span) -> dict[int, Entry]:
        if self._source.is_feed:
            self._pair(lambda line: line.reference, lambda line, entry: entry.source.is_feed and bool(line.reference))
        self._identical()
        self._reworded()
        self._pair(_day_and_amount, lambda line, entry: self._in_two_formats(entry))
        self._redated(ours, theirs)
        return self._found

    def if_they_agree(self, ours: _Span, theirs: _Span) -> dict[int, Entry]:
        """Two statements are of one account if they agree on most of the days that they share.

        Two banks, or two people, may well have one salary or one fee in common.
        """
        other = self._entries[0].source
        first, last = max(ours[0], theirs[0]), min(ours[1], theirs[1])
        shared = min(sum(first <= line.day <= last for line in side) for side in self._all)
        identical = self._identical()
        alike = self._reworded()
        by_numbers = self._pair(_day_and_amount, lambda line, entry: self._in_two_formats(entry))
        if len(by_numbers) >= _NO_COINCIDENCE and len(by_numbers) * 3 > shared * 2:
            return self._redated(ours, theirs)
        two_tables = differ(self._source.layout, other.layout)
        if differ(self._source.payer_id, other.payer_id):
            alike = {} if two_tables else identical
        whole = all(len(side) == len(alike) for side in self._all)
        return alike if len(alike) * 2 > shared and (whole or not two_tables or len(alike) > 1) else {}

    def _identical(self) -> dict[int, Entry]:
        return self._pair(lambda line: line.identity, lambda line, entry: True)

    def _reworded(self) -> dict[int, Entry]:
        def fits(line: Line, entry: Entry) -> bool:
            if line.reference and line.reference == entry.line.reference and len(line.reference) > 2:
                return True
            if self._in_two_formats(entry):
                return share_a_word(line.description, entry.line.description)
            one, other = sorted((fold(line.description), fold(entry.line.description)), key=len)
            return other.startswith(one) and not other[len(one) :].strip().isdigit()

        return self._pair(_day_and_amount, fits)

    def _redated(self, ours: _Span, theirs: _Span) -> dict[int, Entry]:
        """A statement that covers a line's day has that line, so a near one that is left over is it.

        An instalment may bear the day of its purchase in one format, and that of its charge in another.
        """

        def fits(days: int, line: Line, entry: Entry) -> bool:
            if not self._in_two_formats(entry):
                return False
            if line.number > 1 and line.installment == entry.line.installment:
                return share_a_word(line.description, entry.line.description) and _in_step(line, entry.line)
            covered = ours[0] <= entry.line.day <= ours[1] or theirs[0] <= line.day <= theirs[1]
            both_feeds = self._source.is_feed and entry.source.is_feed
            near = abs((line.day - entry.line.day).days) <= days
            return (
                near
                and (both_feeds or covered)
                and (days == 1 or share_a_word(line.description, entry.line.description))
            )

        for days in (1, DRIFT_DAYS):
            self._pair(lambda line: (line.amount, line.number), partial(fits, days))
        return self._found

    def _in_two_formats(self, entry: Entry) -> bool:
        """A connected bank rewords and redates its own lines."""
        return self._source.is_feed or self._source.layout != entry.source.layout

    def _pair(self, key: Callable[[Line], object], fits: Callable[[Line, Entry], bool]) -> dict[int, Entry]:
        """Gives all the pairs so far."""
        waiting: dict[object, deque[int]] = defaultdict(deque)
        for place, line in self._lines.items() if self._entries else ():
            waiting[key(line)].append(place)
        left = []
        for entry in self._entries:
            places = waiting.get(key(entry.line), ())
            for place, _ in zip(places, range(_LOOKED_AT), strict=False):
                if fits(self._lines[place], entry) and not self._is_somebody_elses(self._lines[place], entry):
                    waiting[key(self._lines.pop(place))].remove(place)
                    self._found[place] = entry
                    break
            else:
                left.append(entry)
        self._entries = left
        return dict(self._found)

    def _is_somebody_elses(self, line: Line, entry: Entry) -> bool:
        """If two people bring one line in one format with two ids, they have two accounts at one bank."""
        two_people = differ(self._source.member_id, entry.source.member_id) and not self._source.number
        return two_people and not self._in_two_formats(entry) and differ(line.reference, entry.line.reference)


def _day_and_amount(line: Line) -> tuple[object, ...]:
    return line.day, line.amount, line.number


def _in_step(one: Line, other: Line) -> bool:
    """Dated alike, or as far apart as this instalment is from its purchase."""
    days = abs((one.day - other.day).days)
    return days <= DRIFT_DAYS or abs(days - (one.number - 1) * 30) < 28


def _span(lines: Iterable[Line]) -> _Span:
    """Later instalments may bear the day of the purchase, long before the statement's own."""
    lines = list(lines)
    days = [line.day for line in lines if line.number == 1] or [line.day for line in lines]
    return min(days), max(days)
