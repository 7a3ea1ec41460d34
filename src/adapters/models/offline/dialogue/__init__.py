"""What a message asks for, given what came before: an answer to our question, a correction, a follow-up or news."""

from attrs import evolve

from .. import phrases
from ..arguments.asides import is_elliptic, without_afterthought
from ..choosing import FRAGMENT, Choice, choose, choose_by_sentence
from ..cutting import requests_in
from ..forms import forms
from ..pasted import pasted
from ..requests import Reply, Request
from ..spotting import Reading
from .answers import answering, confirming
from .corrections import correcting, not_twice
from .follow_ups import expected_after, explaining, following, leaning, with_referent
from .thread import Thread

_ENGLISH = (
    "the|how|much|what|is|my|we|did|spend|spent|you|can|hello|hi|please|our|money|this|month|left|i|thanks|who|owes"
)


def understand(said: Reading, thread: Thread) -> list[Request] | Reply:
    """The requests to carry out or to ask about, or else what to say."""
    if outcome := confirming(said, thread):
        return outcome
    if found := pasted(said):
        return found if isinstance(found, Reply) else not_twice(said, [found], thread)
    if len(list(said.matches(_ENGLISH))) > 1:
        return Reply(forms()["english"].reply, understood=False)
    said = with_referent(without_afterthought(said), thread.last)
    choice = choose(said, expected := expected_after(said, thread.last))
    for continuing in (answering, correcting, following):
        if outcome := continuing(said, choice, thread):
            return outcome
    if several := requests_in(said, choice):
        return not_twice(said, several, thread)
    choice = choose_by_sentence(said, choice)
    lost = Reply(phrases.not_understood(forms()[choice.nearest].examples), understood=False)
    if _is_adrift(said, choice, thread):
        return lost
    if choice.request is None:
        return _talk(said, choice, thread) if choice.is_sure else lost
    request = leaning(said, choice.request, thread)
    borne_out = request != choice.request or expected == request.tool
    if choice.is_safe(said) or (choice.is_sure and (borne_out or thread.waiting or not request.is_complete)):
        return not_twice(said, [request], thread)
    # While a call waits, a yes would be for that one.
    return [evolve(request, unsure=True)] if request.is_complete and not thread.waiting else lost


def _is_adrift(said: Reading, choice: Choice, thread: Thread) -> bool:
    """It continues something, but not anything that we know."""
    if thread.lost:
        return said.says("^ e") and (choice.fragment or is_elliptic(said))
    request = choice.request
    if choice.fragment and request and request.tool == "recordIncome" and not said.says("@camein|INCOME|@windfall"):
        return True  # "foram 198, no VR" does not say that money came in
    usable = request and (request.asked or (request.is_complete and (request.args or said.says("{asks}, @show"))))
    return choice.fragment and thread.last is not None and not usable and choice.name != "thanks"


def _talk(said: Reading, choice: Choice, thread: Thread) -> list[Request] | Reply:
    form = forms()[FRAGMENT if said.is_bare and not said.says("@thanks|@hello") else choice.name]
    if choice.name == "explain" and (request := explaining(thread.last)):
        return [request]
    step = phrases.next_step(said.situation)
    if step and (choice.name == "start" or (choice.name in ("greeting", "help") and not said.situation.incomes)):
        return Reply(step)
    return Reply(form.reply.format(nearest=phrases.example(forms()[choice.nearest].examples)), form.understood)
