"""Several entries in one message: "gastei 30 no uber e 50 no mercado"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..choosing import choose
from ..filling import amounts
from ..requests import Request
from ..spotting import Reading, Token

_LISTABLE = ("recordExpense", "contribute", "planExpense", "setIncome")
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
