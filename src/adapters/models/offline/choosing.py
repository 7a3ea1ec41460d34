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
_SURE_TO_TALK, _SURE_TO_WRITE, _SURE_TO_ANSWER = 0.5, 0.7, 0.8
"""Higher for an answer than for a change, which is read back before it counts."""
_SURE_DESPITE_STRANGE_WORDS = 0.96
_SAFE = 0.98
_FEW_WORDS = 5
_CLEAR = 0.75
_MOST_SENTENCES = 6


@frozen
class Choice:
    name: str
    """The likeliest form."""
    request: Request | None
    """None for talk."""
    support: float
    fragment: bool
    """It reads as the continuation of something earlier: "e em julho?", "opa, foi 54"."""
    dependence: float
    """How likely that is, even where something else is likelier."""
    nearest: str
    """The likeliest tool."""

    @property
    def is_sure(self) -> bool:
        if self.request is None:
            return self.support >= _SURE_TO_TALK
        if self.request.form.writes:
            return self.support >= _SURE_TO_WRITE
        return self.support >= (_SURE_DESPITE_STRANGE_WORDS if self.request.leftover.strange else _SURE_TO_ANSWER)

    def is_safe(self, said: Reading) -> bool:
        """Sure enough to act on without asking whether it is what they meant. A few words leave little to misread."""
        return self.support >= _SAFE or (self.is_sure and len(said.tokens) <= _FEW_WORDS)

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
    return Choice(request.tool if request else best, request, support, fragment, as_fragment, nearest)


def choose_by_sentence(said: Reading, whole: Choice) -> Choice:
    """Talk around a request blurs it. If the sentences that are clear alone agree, theirs is the likely tool."""
    parts = said.sentences
    if whole.is_sure or not 1 < len(parts) <= _MOST_SENTENCES:
        return whole
    clear = {each.name for each in map(choose, parts) if each.is_sure and each.request and not each.fragment}
    return choose(said, clear.pop()) if len(clear) == 1 else whole


def _fit(request: Request) -> float:
    if request.leftover and not request.leftover.denied:
        return _UNREAD
    return 1 if request.asked is None else _INCOMPLETE
