"""The answer to our own question completes the request that was waiting for it."""

from attrs import evolve

from .....contexts.agent import consent_in
from .. import phrases
from ..accounting import Leftover
from ..arguments.texts import phrase, title
from ..choosing import Choice
from ..requests import Reply, Request
from ..spotting import AMOUNTS, Reading, read
from .lookup import picked
from .thread import Thread

_FREE_TEXT = ("name", "description", "contains", "text", "to", "category", "person")
_LEADS = {"closingDay": "fecha", "dueDay": "vence", "incomeLoss": "sem renda por"}
_LONGEST_ANSWER = 6
_GIVING_UP = "deixa|esquece|cancela|nada|desisto, ^ nao $, nao sei|lembro"


def confirming(said: Reading, thread: Thread) -> list[Request] | Reply | None:
    """The yes or the no to "é isto que você quer?". After a message that was not understood, neither saves it."""
    asked = thread.lost or (thread.draft and thread.draft.unsure)
    if not (asked and (consent := consent_in(said.text))):
        return None
    if thread.draft and thread.draft.unsure and consent == "yes":
        return [evolve(thread.draft, unsure=False)]
    return Reply(phrases.SAY_IT_AGAIN)


def answering(said: Reading, choice: Choice, thread: Thread) -> list[Request] | None:
    """None if the message changes the subject instead."""
    if (draft := thread.draft) is None or draft.unsure:
        return None
    if draft.choices:
        return [request] if (request := picked(said, draft)) else None
    name = draft.asked or ""
    short = 0 < len(said.tokens) <= _LONGEST_ANSWER and not said.says(f"{{asks}}, {_GIVING_UP}")
    entry = (
        said.all(*AMOUNTS) and said.things("CATEGORY", "GOAL") and draft.args.keys() & {"description", "bill", "goal"}
    )
    if not (choice.fragment or choice.name == draft.tool or short) or (
        choice.stands_alone and (entry or choice.name != draft.tool)
    ):
        return None
    if choice.is_sure and not choice.fragment and len(said.all(*AMOUNTS)) > (choice.name == draft.tool):
        return None  # a request of its own, though it may lack something too
    if name in _LEADS and not said.says("@closing|@due"):
        said = read(f"{_LEADS[name]} {said.text}", said.situation, said.lexicon)
    request = draft.filled(said)
    if request.asked != name:
        answered = (
            name in request.args
            or name not in draft.args
            or name in ("since", "category", "purchase", "anything", "date")
        )
        return [request] if answered and not (request.leftover and name in draft.args) else None
    if (
        name in _FREE_TEXT
        and name not in draft.args
        and short
        and len(said.all(*AMOUNTS)) < len(said.tokens)
        and not consent_in(said.text)
        and not choice.stands_alone
        and (text := title(said, phrase(said)))
    ):
        return [evolve(request, args=request.args | {name: text}, leftover=Leftover())]
    return [request] if request.args != draft.args and choice.fragment else None
