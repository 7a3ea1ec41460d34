"""Telling what is new in a statement from what the books already hold.

A line repeats a stored one only when they are identical, and they are counted: two equal purchases stay two. A
line confirms a typed expense on its amount and a near day, which is never enough to merge two of a bank's lines.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Container, Iterable, Iterator, Sequence

from attrs import evolve

from ...shared import Month
from ..budget import Expense, shop_of
from .statement import Entry, Line, Source

MATCH_DAYS = 3


class Imported:
    """The entries already stored. Each answers for one line at most."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._stored: dict[Source, list[Entry]] = defaultdict(list)
        for entry in entries:
            self._stored[entry.source].append(entry)

    def repeats(self, lines: Sequence[Line], source: Source) -> dict[int, Entry]:
        """For the place of each line that was imported before, its entry.

        When it is only a guess that two statements are of one account, they must agree on most of the days they share:
        two banks may well have one salary or one fee in common.
        """
        candidates = [other for other in self._stored if source.may_be(other)]
        waiting: dict[tuple[object, ...], deque[int]] = defaultdict(deque)
        for place, line in enumerate(lines if candidates else ()):
            waiting[line.identity].append(place)
        found: dict[int, Entry] = {}
        for other in sorted(candidates, key=source.is_only_a_guess_at):
            entries, left = self._stored[other], []
            if source.is_only_a_guess_at(other) and not _mostly_agree(entries, lines, waiting):
                continue
            for entry in entries:
                places = waiting.get(entry.line.identity)
                if places and not entry.is_somebody_elses(lines[places[0]], source):
                    found[places.popleft()] = entry
                else:
                    left.append(entry)
            self._stored[other] = left
        return found

    def lookalikes(self, lines: Iterable[Line]) -> int:
        """How many of these new lines have the day and amount of an entry that no line repeated."""
        stored = Counter((each.line.day, each.line.amount.minor) for left in self._stored.values() for each in left)
        return (Counter((line.day, line.amount.minor) for line in lines) & stored).total() if stored else 0


def _mostly_agree(entries: list[Entry], lines: Sequence[Line], identities: Container[tuple[object, ...]]) -> bool:
    first, last = min(line.day for line in lines), max(line.day for line in lines)
    shared = [entry.line for entry in entries if first <= entry.line.day <= last]
    return sum(line.identity in identities for line in shared) * 2 > min(len(shared), len(lines))


def match_typed(bought: Sequence[Expense], typed: Iterable[Expense], *, on_card: bool) -> dict[str, Expense]:
    """For the id of each expense that a statement would add, the typed one that it is; one to one.

    Those that name the same shop pair first, then the nearest days. A pair gives way if that makes two pairs of one.
    """
    options = _options(bought, typed, on_card)
    taken: dict[str, tuple[str, Expense]] = {}
    paired: set[str] = set()
    ranked = sorted((rank, id, place) for id, found in options.items() for place, (rank, _) in enumerate(found))
    for _, id, place in ranked:
        expense = options[id][place][1]
        if id not in paired and expense.id not in taken:
            taken[expense.id] = id, expense
            paired.add(id)
    spare = {id: [expense for _, expense in options[id] if expense.id not in taken] for id in paired}
    for id in (id for id in options if id not in paired):
        for _, wanted in options[id]:
            holder = taken[wanted.id][0] if wanted.id in taken else None
            other = next((each for each in spare.get(holder or "", ()) if each.id not in taken), None)
            if holder and other:
                taken[other.id], taken[wanted.id] = (holder, other), (id, wanted)
                break
    return dict(taken.values())


def on_the_bill(typed: Expense, card_id: str | None, bill: Month | None) -> Expense:
    """The bank knows which bill a purchase is on. All else stays as the couple typed it."""
    return evolve(typed, card_id=card_id, bill=bill, method="credit", account_id=None) if card_id else typed


def with_its_installments(typed: Expense, bought: Expense) -> Expense:
    """For an instalment that was typed as a plain expense: the bank knows of those to come."""
    as_typed = {name: getattr(typed, name) for name in ("id", "description", "category", "payer_id", "personal")}
    merged = evolve(bought, **as_typed)
    return merged if bought.card_id else evolve(merged, card_id=typed.card_id, bill=typed.bill)


def same_means(typed: Expense, bought: Expense, *, on_card: bool) -> bool:
    """What was typed with a card is on that card's bill and nowhere else; what was typed with none may be anywhere."""
    return typed.card_id is None or (on_card and bought.card_id in (None, typed.card_id))


def _share_a_word(one: Expense, other: Expense) -> bool:
    return not set(shop_of(one.description).split()).isdisjoint(shop_of(other.description).split())


_Option = tuple[tuple[bool, int, bool], Expense]


def _options(bought: Sequence[Expense], typed: Iterable[Expense], on_card: bool) -> dict[str, list[_Option]]:
    by_amount: dict[int, dict[int, list[Expense]]] = defaultdict(lambda: defaultdict(list))
    for expense in typed:
        by_amount[expense.amount.minor][expense.date.toordinal()].append(expense)

    def near(new: Expense) -> Iterator[_Option]:
        for gap in range(-MATCH_DAYS, MATCH_DAYS + 1):
            for old in by_amount[new.parts[0].minor].get(new.date.toordinal() + gap, ()):
                if same_means(old, new, on_card=on_card):
                    yield (not _share_a_word(old, new), abs(gap), old.payer_id != new.payer_id), old

    return {new.id: list(near(new)) for new in bought if new.parts[0].minor in by_amount}
