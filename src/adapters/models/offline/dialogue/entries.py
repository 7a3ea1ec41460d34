"""Several entries, or several questions, in one message: "gastei 30 no uber e 50 no mercado"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from attrs import evolve

from ..choosing import choose
from ..filling import amounts
from ..requests import Request
from ..spotting import Reading, Token

_LISTABLE = ("recordExpense", "contribute", "planExpense", "setIncome")
_ONE_EACH = {
    "spending": ("CATEGORY", "SHOP", "CARD"),
    "budgetStatus": ("CATEGORY",),
    "cardBill": ("CARD",),
    "goalStatus": ("GOAL",),
    "feasibility": ("GOAL",),
}
_MOST_QUESTIONS = 6
_SHARED = ("date", "month")
_SEPARATORS = (("PAUSE", "e"), ("PAUSE",), ("e",), ("mais",), ("PLUS",))


def entries(said: Reading, intent: str) -> list[Request]:
    """One request for each amount, if every part then stands on its own. The first part's day holds for the rest."""
    whole = Request(intent).filled(said)
    if intent not in _LISTABLE or said.says("either"):
        return [whole]
    requests: list[Request] = []
    for part in _parts(said):
        own = choose(part).intent if part.says("paid", "saved") else intent
        own = own if own in _LISTABLE else requests[-1].intent if requests else intent
        earlier = requests[-1].args if requests and requests[-1].intent == own else {}
        shared = {
            name: earlier[name]
            for name in (*_SHARED, "paidBy")
            if name in earlier and (name in _SHARED or not part.says("ispent"))
        }
        requests.append(Request(own, shared).filled(part))
    return requests if len(requests) > 1 and not any(request.asked for request in requests) else [whole]


def questions(said: Reading, request: Request) -> list[Request]:
    """ "Mercado e lazer", "quanto cada um gastou" and "as faturas" are one question for each."""
    known = said.situation
    for kind in _ONE_EACH.get(request.intent, ()):
        tokens = list({token.text: token for token in said.without("retracted").all(kind)}.values())
        if len(tokens) > 1 and said.within("joined", kind):
            apart = [
                said.only([each for each in said.tokens if each == token or each not in tokens]) for token in tokens
            ]
            return [request.filled(part) for part in apart[:_MOST_QUESTIONS]]
    whole = request.filled(said)
    if request.intent == "spending" and said.says("everyone") and known.members:
        return [evolve(whole, args=whole.args | {"member": name}) for name in known.members[:_MOST_QUESTIONS]]
    if (
        request.intent == "cardBill"
        and said.says("allcards")
        and known.cards
        and not said.all("CARD", "BANK", "MEMBER")
    ):
        return [evolve(whole, args=whole.args | {"card": card.name}) for card in known.cards[:_MOST_QUESTIONS]]
    return [whole]


def _parts(said: Reading) -> Iterator[Reading]:
    tokens, start = said.tokens, 0
    for left, right in pairwise(tokens.index(token) for token in amounts.amounts(said)):
        if cut := _separator(tokens, left, right):
            yield said.only(tokens[start:cut])
            start = cut
    yield said.only(tokens[start:])


def _separator(tokens: Sequence[Token], left: int, right: int) -> int | None:
    for words in _SEPARATORS:
        for at in range(right - len(words), left, -1):
            if tuple(token.word for token in tokens[at : at + len(words)]) == words:
                return at
    return None
