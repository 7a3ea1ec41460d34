"""Approval as data: the calls that wait for a yes, and how a person's words change that list.

No model takes part in reading a yes. It is the whole message or it is not a yes: "sim, mas foi 54" is a
correction.
"""

from collections.abc import Sequence
from typing import Literal

from attrs import frozen

from ...shared import searchable, words
from .errors import TooMuchWaiting
from .messages import Json
from .phrases import listening

MAX_WAITING = 20


@frozen
class PendingCall:
    name: str
    args: Json
    """Complete, so that they mean the same whenever the yes comes."""
    summary: str = ""
    """Our words for what will be done, never the model's."""
    id: str | None = None
    """Given by whoever stores the call."""


@frozen
class Proposed:
    call: PendingCall
    replaces: int | None = None
    """The place, from 1, of the waiting call that this corrects; 0 for a further entry; None if unsaid."""


def consent_in(text: str) -> Literal["yes", "no"] | None:
    if "?" in text:
        return None
    for sign, word in listening.SIGNS.items():
        text = text.replace(sign, f" {word} ")
    said = set(words(text))
    if said & listening.NO and said <= listening.NO | listening.BESIDE_NO | listening.FILLERS:
        return "no"
    if said & listening.YES and said <= listening.YES | listening.FILLERS:
        return "yes"
    return None


def join(waiting: Sequence[PendingCall], proposals: Sequence[Proposed], said: str) -> tuple[PendingCall, ...]:
    """A correction replaces the call that it corrects, and a further entry joins those waiting."""
    joined = list(waiting)
    untouched = list(range(len(waiting)))
    for proposed in proposals:
        place = _corrected(proposed, {index: waiting[index] for index in untouched}, said)
        if place is None:
            joined.append(proposed.call)
        else:
            joined[place] = proposed.call
            untouched.remove(place)
    if len(joined) > MAX_WAITING:
        raise TooMuchWaiting(limit=MAX_WAITING)
    return tuple(joined)


def _corrected(proposed: Proposed, waiting: dict[int, PendingCall], said: str) -> int | None:
    """Where the model does not say, the person's words do; the most alike call is the one meant."""
    if proposed.replaces is not None:
        return proposed.replaces - 1 if proposed.replaces - 1 in waiting else None
    new = proposed.call
    text = searchable(said)
    likeness = {
        index: sum(old.args.get(key) == value for key, value in new.args.items())
        for index, old in waiting.items()
        if old.name == new.name
    }
    place = max(likeness, key=lambda index: (likeness[index], index), default=None)
    if place is None or any(f" {cue} " in text for cue in listening.ANOTHER):
        return None
    repeats = waiting[place].args == new.args
    return place if repeats or any(f" {cue} " in text for cue in listening.CORRECTING) else None
