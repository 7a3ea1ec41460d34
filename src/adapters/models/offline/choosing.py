"""Choosing a reading: the classifier proposes, and one that leaves part of the message unread counts for little."""

from attrs import frozen

from .classifier import classifier
from .forms import forms
from .requests import Request
from .spotting import Reading

FRAGMENT = "fragment"
_TRIED = 4
_WORTH_TRYING = 0.01
_UNLIKELY = 0.2
_UNREAD = 0.15
_INCOMPLETE = 0.6
_EXPECTED = 12
_SURE_TO_TALK, _SURE_TO_WRITE, _SURE_TO_ANSWER = 0.5, 0.65, 0.75
"""Higher for an answer than for a change, which is read back before it counts."""
_PER_STRANGE_WORD = 0.07
_CLEAR = 0.75


@frozen
class Choice:
    name: str
    """The likeliest form."""
    request: Request | None
    """None for talk."""
    support: float
    fragment: bool
    """It reads as the continuation of something earlier: "e em julho?", "opa, foi 54"."""
    nearest: str
    """The likeliest tool."""

    @property
    def is_sure(self) -> bool:
        if self.request is None:
            return self.support >= _SURE_TO_TALK
        if self.request.form.writes:
            return self.support >= _SURE_TO_WRITE
        return self.support >= _SURE_TO_ANSWER + _PER_STRANGE_WORD * min(self.request.leftover.strange, 3)

    @property
    def is_complete(self) -> bool:
        return self.is_sure and self.request is not None and self.request.is_complete

    @property
    def stands_alone(self) -> bool:
        """It is clearly a whole request, whatever came before."""
        return self.is_complete and not self.fragment and self.support >= _CLEAR


def choose(said: Reading, expected: str = "", *, forced: bool = False) -> Choice:
    """`expected` is the tool of the request beside it, which a part of a list is likely to share, or `forced` to."""
    odds, known = classifier().rank(said), forms()
    fragment = max(odds, key=odds.__getitem__) == FRAGMENT or said.is_bare
    as_fragment = odds.pop(FRAGMENT)
    if expected:
        odds[expected] = odds[expected] * _EXPECTED + as_fragment + (forced or said.is_bare)
    ranked = sorted(odds, key=odds.__getitem__, reverse=True)
    barred = {name for name in ranked[: _TRIED * 2] if said.says(known[name].never)}
    for name in ranked[: _TRIED * 2]:
        odds[name] *= _UNLIKELY if name in barred or (known[name].needs and not said.says(known[name].needs)) else 1
    likely = sorted(set(ranked[: _TRIED * 2]) - barred, key=lambda name: (-odds[name], name))[:_TRIED]
    likely = [name for name in likely if odds[name] >= _WORTH_TRYING * odds[likely[0]]]
    requests = {name: Request(name).filled(said) for name in likely if not known[name].reply}
    fit = {name: _fit(request) for name, request in requests.items()}
    best = max(likely, key=lambda name: odds[name] * fit.get(name, 1))
    family = {best, *known[best].kin} if best in requests else {name for name in odds if known[name].reply}
    own = sum(odds[name] for name in family)
    rivals = sum(odds[name] * max(fit.get(name, 1), _UNLIKELY) for name in odds if name not in family)
    support = own / (own + rivals + as_fragment * (0 if expected else _UNREAD))
    nearest = next(name for name in ranked if not known[name].reply)
    request = requests.get(best)
    if request and request.leftover and (other := request.form.otherwise):
        request = taken if (taken := Request(other).filled(said)).is_complete else request
    return Choice(request.tool if request else best, request, support, fragment, nearest)


def _fit(request: Request) -> float:
    if request.leftover and not request.leftover.denied:
        return _UNREAD
    return 1 if request.asked is None else _INCOMPLETE
