"""Money that went between the household's own accounts, or from one partner to the other.

Either side may name the other. Where neither does for sure, the two sides bear each other out.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from attrs import frozen

from ...shared import Money
from ..household import Member
from .entry import Entry
from .matching import MATCH_DAYS
from .parties import may_be_named, party_of, surely_named
from .questions import Questions

_SURE, _LIKELY, _UNNAMED = 0, 1, 2
_LOOKED_AT = 8


@frozen
class Move:
    """One side or both. A giver or a receiver of None is common money."""

    sides: tuple[Entry, ...]
    giver_id: str | None
    receiver_id: str | None

    @property
    def settles(self) -> bool:
        """It is between two members, and the couple has not said that either side is something else."""
        overruled = any(side.decided and not side.party_id for side in self.sides)
        return bool(self.giver_id and self.receiver_id) and self.giver_id != self.receiver_id and not overruled


class Moves:
    def __init__(self, members: Sequence[Member], questions: Questions) -> None:
        self._members, self._questions = {member.id: member for member in members}, questions
        self._named: dict[str, str | None] = {}

    def among(self, entries: Iterable[Entry]) -> Iterator[Move]:
        """`entries` are of accounts, in an order that does not depend on that of their files."""
        sent = [entry for entry in entries if entry.party_id in self._members or self._is_sent(entry)]
        paired: set[str] = set()
        near_misses: list[tuple[Entry, Entry]] = []
        for _, out, into in sorted(self._candidates(sent, near_misses), key=lambda each: each[0]):
            if paired.isdisjoint((out.id, into.id)) and self._is_pair(out, into):
                paired |= {out.id, into.id}
                yield Move((out, into), out.payer_id, into.payer_id)
        for entry in (each for each in sent if each.id not in paired):
            if other := self._member_in(entry):
                yield Move((entry,), *((entry.payer_id, other) if entry.is_out else (other, entry.payer_id)))
            elif not entry.decided:
                name = party_of(entry.line.description).name
                for member in (each for each in self._members.values() if may_be_named(name, each)):
                    self._questions.ask("person", name, entry, member.id)
        for entry, other_side in near_misses:
            if paired.isdisjoint((entry.id, other_side.id)) and not entry.decided:
                self._questions.ask("person", party_of(entry.line.description).name, entry, other_side.payer_id)

    def _candidates(
        self, sent: list[Entry], near_misses: list[tuple[Entry, Entry]]
    ) -> Iterator[tuple[tuple[int, int], Entry, Entry]]:
        """A near miss is a side whose name alone stands in the way, which a nickname would explain."""
        received: dict[tuple[Money, int], list[Entry]] = defaultdict(list)
        banks = [entry for entry in sent if not entry.source.own_sheet]
        for entry in (each for each in banks if not each.is_out):
            received[entry.line.amount, entry.line.day.toordinal()].append(entry)
        for out in (each for each in banks if each.is_out and received):
            for gap in range(-MATCH_DAYS, MATCH_DAYS + 1):
                for into in received.get((-out.line.amount, out.line.day.toordinal() + gap), [])[:_LOOKED_AT]:
                    if _of_one_account(out, into):
                        continue
                    there, back = self._doubt(out, into.payer_id), self._doubt(into, out.payer_id)
                    if there is not None and back is not None:
                        if abs(gap) <= 1 or min(there, back) < _UNNAMED:
                            yield (there + back, abs(gap)), out, into
                    elif not gap:
                        sides = ((out, into, there), (into, out, back))
                        near_misses += [(a, b) for a, b, doubt in sides if doubt is None and self._is_unknown(b)]

    def _is_sent(self, entry: Entry) -> bool:
        """What comes back is a refund, unless it is from a member."""
        sent = not entry.source.own_sheet and party_of(entry.line.description).means == "sent"
        return sent and (entry.alone != "refund" or (not entry.decided and bool(self._member_in(entry))))

    def _is_pair(self, out: Entry, into: Entry) -> bool:
        if min(self._doubt(out, into.payer_id) or 0, self._doubt(into, out.payer_id) or 0) < _UNNAMED:
            return True
        return self._questions.ask("pair", f"{out.line.day} {into.line.amount.minor}", out, assumed=True)

    def _doubt(self, entry: Entry, holder_id: str | None) -> int | None:
        """How well a line names the holder of the other account, who may be anybody; None if it is somebody else."""
        if named := self._member_in(entry):
            return _SURE if holder_id in (None, named) else None
        name = party_of(entry.line.description).name
        if not name or entry.alone == "transfer":
            return _UNNAMED
        holders = [self._members[holder_id]] if holder_id else self._members.values()
        likely = (each.id for each in holders if may_be_named(name, each))
        return _LIKELY if any(self._questions.answer("person", name, id) is None for id in likely) else None

    def _is_unknown(self, entry: Entry) -> bool:
        """Whether it is of a member whom banks may call anything."""
        return bool(entry.payer_id) and not self._members[entry.payer_id or ""].full_name

    def _member_in(self, entry: Entry) -> str | None:
        if entry.party_id in self._members:
            return entry.party_id
        name = party_of(entry.line.description).name
        if name not in self._named:
            said = (id for id in self._members if self._questions.answer("person", name, id))
            member = surely_named(name, self._members.values())
            self._named[name] = next(said, member.id if member else None)
        return self._named[name]


def _of_one_account(one: Entry, other: Entry) -> bool:
    return one.source.may_be(other.source) and one.source.is_surely(other.source)
