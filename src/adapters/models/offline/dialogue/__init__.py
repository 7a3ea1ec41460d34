"""What a message asks for, given what came before: an answer to our question, a correction, a follow-up or news."""

from .. import phrases
from ..choosing import UNSURE, choose
from ..filling import READS, WRITES
from ..requests import Request
from ..spotting import Reading
from .answers import answering
from .asides import without_asides
from .corrections import correcting
from .entries import entries, questions
from .follow_ups import explaining, following, in_context, inherited, pointed_at, with_referent
from .thread import Thread

_FILTERED = ("spending", "listExpenses", "budgetStatus")


def understand(said: Reading, thread: Thread) -> list[Request] | str:
    """The requests to carry out or to ask about, or else what to say."""
    said = with_referent(said, thread.last)
    choice = choose(said)
    if thread.waiting and said.says("goahead"):
        return phrases.STILL_WAITING
    for continuing in (answering, correcting, following):
        if request := continuing(said, choice, thread):
            return [request]
    intent = UNSURE if choice.fragment and thread.last and not choice.decided else choice.intent
    intent = in_context(said, intent, thread.last)
    if intent == "explain":
        return [request] if (request := explaining(thread.last)) else phrases.NOTHING_TO_EXPLAIN
    if intent in READS:
        said = without_asides(said) if intent in _FILTERED else said
        itemised = intent == "cardBill" and said.says("itemised")
        return questions(said, Request(intent, inherited(said, intent, thread.last), detailed=itemised))
    if intent in WRITES:
        pointed = pointed_at(intent, thread.last)
        return [Request(intent, pointed).filled(said)] if pointed else entries(said, intent)
    return phrases.NOT_UNDERSTOOD if intent == UNSURE else phrases.TALK[intent]
