"""The answer to our own question completes the request that was waiting for it."""

from attrs import evolve

from ..choosing import Choice
from ..filling import subjects
from ..requests import Request
from ..spotting import Reading, read
from .lookup import picked
from .thread import Thread

_FREE_TEXT = ("name", "description", "contains", "text", "to", "category")
_LEADS = {"closingDay": "fecha", "dueDay": "vence"}
_LONGEST_ANSWER = 6
_OPTIONAL = ("since", "category", "purchase", "unknown")


def answering(said: Reading, choice: Choice, thread: Thread) -> Request | None:
    """None if the message changes the subject instead."""
    if (draft := thread.draft) is None:
        return None
    if draft.choices:
        return picked(said, draft)
    name = draft.asked or ""
    short = 0 < len(said.tokens) <= _LONGEST_ANSWER and not said.says("asks", "givingup")
    if not (choice.fragment or choice.intent == draft.intent or (short and not said.says("paid"))):
        return None
    if subjects.is_entry(said) and not choice.fragment and name != "description" and draft.intent == "recordExpense":
        return None
    if name in _LEADS and not said.says("closing", "due"):
        said = read(f"{_LEADS[name]} {said.text}", said.situation, said.lexicon)
    request = draft.filled(said)
    if request.asked != name:
        return request if name in request.args or name not in draft.args or name in _OPTIONAL else None
    if name in _FREE_TEXT and name not in draft.args and short and not choice.decided:
        return evolve(request, args=request.args | {name: subjects.title(said, said.tokens)})
    return request if request.args != draft.args and choice.fragment else None
