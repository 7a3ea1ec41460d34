"""Approval as data: the calls that wait for a yes, and how a person's words change that list.

No model takes part in reading a yes. It is the whole message or it is not a yes: "sim, mas foi 54" is a
correction.
"""

from collections.abc import Sequence
from typing import Literal

from attrs import asdict, evolve, frozen

from ...shared import mentions, searchable, words
from .errors import TooMuchWaiting
from .messages import ChatMessage, Json, failed
from .pt_br import vocabulary

MAX_WAITING = 20
_SUBJECTS = ("description", "goal", "name")
WAITING_FOR_YES = "waitingForYes"
"""The one key of the result that a model gets for a proposed call."""


@frozen
class PendingCall:
    """A call that waits for a person's yes."""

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


def carried_out(result: Json) -> bool:
    """Whether a call ran and gave its result: it neither failed nor was only proposed."""
    return not failed(result) and WAITING_FOR_YES not in result


def carrying(reply: ChatMessage, member: str | None, waiting: Sequence[PendingCall]) -> ChatMessage:
    return evolve(reply, waiting={"member": member, "calls": [asdict(call) for call in waiting]})


def waiting_in(history: Sequence[ChatMessage], member: str | None) -> tuple[PendingCall, ...]:
    """What the latest reply that was `carrying` anything for this member left waiting."""
    carried = (message.waiting for message in reversed(history) if message.waiting)
    return tuple(
        PendingCall(**call) for call in next((each["calls"] for each in carried if each["member"] == member), ())
    )


def consent_in(text: str) -> Literal["yes", "no"] | None:
    if "?" in text:
        return None
    for sign, word in vocabulary.SIGNS.items():
        text = text.replace(sign, f" {word} ")
    said = set(words(text))
    if said & vocabulary.NO and said <= vocabulary.NO | vocabulary.BESIDE_NO | vocabulary.FILLERS:
        return "no"
    if said & vocabulary.YES and said <= vocabulary.YES | vocabulary.FILLERS:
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
    likeness = {
        index: sum(old.args.get(key) == value for key, value in new.args.items())
        for index, old in waiting.items()
        if old.name == new.name
    }
    place = max(likeness, key=lambda index: (likeness[index], index), default=None)
    return None if place is None or not _corrects(new.args, waiting[place].args, searchable(said)) else place


def _corrects(new: Json, old: Json, said: str) -> bool:
    def says(cues: Sequence[str]) -> bool:
        return any(f" {cue} " in said for cue in cues)

    subject = next((str(new[key]) for key in _SUBJECTS if key in new), "")
    same_subject = all(new.get(key) == old.get(key) for key in _SUBJECTS if key in new)
    if not same_subject and new.get("amount") != old.get("amount"):
        return False
    if says(vocabulary.CORRECTING):
        return True
    # "Foi 54" names nothing, so the model took the subject from the waiting call.
    borrowed = bool(subject) and same_subject and not mentions(said, subject) and not said.startswith(" e ")
    return not says(vocabulary.ANOTHER) and (new == old or borrowed)


def waiting_before(
    waiting: Sequence[PendingCall], proposals: Sequence[Proposed], name: str, replaces: int | None
) -> tuple[PendingCall, ...]:
    """The calls that will run before a new one. If it may yet prove to correct one, those of its tool are left out."""
    corrected = {each.replaces: each.call for each in proposals if each.replaces}
    kept = [corrected.get(place, call) for place, call in enumerate(waiting, 1)]
    if replaces:
        return tuple(kept[: replaces - 1])
    added = (each.call for each in proposals if not each.replaces)
    return (*(call for call in kept if replaces == 0 or call.name != name), *added)
