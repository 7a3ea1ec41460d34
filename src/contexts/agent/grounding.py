"""The grounding check: every figure in a reply comes from a tool's result. The person's own may only be quoted.

It catches an invented figure, not a true one given the wrong meaning. Signs are ignored, because
"passou R$ 57,90" is how a remainder of -57,90 is said.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import chain, islice
from typing import Any, Literal, NamedTuple

from attrs import frozen

from .amounts import Written, in_digits, written_in
from .approval import carried_out
from .claims import expects_a_write
from .figures import figures_in
from .messages import ChatMessage, last_user_message
from .quoting import is_stated
from .situation import Situation
from .tool import Declaration

_MAX_FIGURES = 300  # each is held against every source, so one past these is refused unchecked
_RECENT = 8
_DECIMAL = re.compile(r"-?[0-9]{1,40}(?:\.[0-9]{1,40})?")
_DATE = re.compile(r"([0-9]{4})-[0-9]{2}(?:-[0-9]{2}(?:T\S+)?)?")
_PERCENT_KEY = re.compile(".rate$|percent|interest|yield", re.IGNORECASE)


class _Evidence(NamedTuple):
    value: Fraction
    kind: Literal["money", "percent", "count", "any"]
    """A count, a year or a number in a name grounds only the same bare number: 2026 is no source for "R$ 2.000"."""
    currency: str | None = None


@frozen
class Sources:
    """All that a reply's figures may come from."""

    conversation: Sequence[ChatMessage]
    declaration: Callable[[str], Declaration | None]
    situation: Situation
    takes_their_word: bool = False
    """The asker's figures may be stated as facts: the asker is another agent, whose own reply is checked."""

    def unconfirmed(self, reply: str) -> list[str]:
        today = self.situation.today
        figures = figures_in(reply, today.year if today else None)
        claims = _unsupported(islice(figures, _MAX_FIGURES), self._facts())
        said = (message for message in self.conversation if message.role == "user")
        theirs = {each for message in said for each in _said(message)} if claims else set()
        doubted = (
            figure
            for figure, text in claims
            if not (any(_supports(each, figure) for each in theirs) and self._may_repeat(figure, text))
        )
        return list(dict.fromkeys(figure.text for figure in chain(doubted, (each for each, _ in islice(figures, 1)))))

    def _facts(self) -> Iterator[_Evidence]:
        """A proposed amount counts only while it waits: a model wrote it, and the person may have said no."""
        known = self.situation
        results = (_values_in(tool.evidence(result), ours=tool.result is not None) for tool, result, _ in self._runs())
        names = (*known.members, *known.categories, *(each.name for each in known.cards + known.goals))
        yield from chain.from_iterable(results)
        yield from _values_in([call.summary for call in known.waiting], ours=True)
        yield from (_Evidence(number.value, "count") for name in names for number in written_in(name))

    def _runs(self, since: int = 0) -> Iterator[tuple[Declaration, Any, str | None]]:
        """Newest first. An error or a proposal is left out, as it may only repeat what the model sent."""
        for message in reversed(self.conversation[since:]):
            tool = self.declaration(message.tool_name or "") if message.role == "tool" else None
            if tool and carried_out(result := message.result):
                yield tool, result, message.tool_call_id

    def _may_repeat(self, figure: Written, text: str) -> bool:
        """The person's figure: as what a tool was asked about, or anywhere that does not state it."""
        if self.takes_their_word:
            return True
        turn = last_user_message(self.conversation)
        ran = {id for tool, result, id in self._runs(turn) if tool.evidence(result) is result}
        given = [call.args for message in self.conversation[turn:] for call in message.tool_calls if call.id in ran]
        if any(_supports(each, figure) for each in _values_in(given, ours=False)):
            return True
        told = any(expects_a_write(each.content) for each in self.conversation[-_RECENT:] if each.role == "user")
        return not is_stated(figure, text, told=told, has_results=bool(ran))


def _unsupported(claims: Iterable[tuple[Written, str]], facts: Iterator[_Evidence]) -> list[tuple[Written, str]]:
    left = list(claims)
    while left and (evidence := next(facts, None)):
        left = [claim for claim in left if not _supports(evidence, claim[0])]
    return left


def _supports(evidence: _Evidence, claim: Written) -> bool:
    if evidence.kind == "count":
        return evidence.value == claim.value and not (claim.is_money or claim.percent)
    if evidence.kind != "any" and claim.percent != (evidence.kind == "percent"):
        return False
    if evidence.currency and claim.currency and evidence.currency[:2] != claim.currency[:2]:
        return False
    if evidence.value == claim.value:
        return True
    above = evidence.value - claim.value
    if abs(above) * 2 <= min(claim.step, Fraction(1)):
        return bool(claim.currency or claim.percent or claim.hedge) or above * 2 < min(claim.step, Fraction(1))
    return _is_rounded(evidence.value, claim)


def _is_rounded(true: Fraction, claim: Written) -> bool:
    """Each stray is in percent: "R$ 2.800" and "quase 3 mil" stand for 2.820, but a flat "R$ 3.000" does not."""
    above = true - claim.value
    stray = abs(above) * 100
    if claim.hedge in ("under", "over"):
        return 0 < (above if claim.hedge == "over" else -above) < claim.step and stray <= true * 10
    if claim.value < claim.step * 10:
        # Among a result's many figures, some lies near "uns 600" by chance, and a flat "600" is no rounding at all.
        return bool(claim.hedge) and abs(above) * 2 <= claim.step and stray <= true * Fraction(5, 2)
    if claim.hedge and abs(above) < claim.step and stray <= true:
        return True
    return abs(above) * 2 <= claim.step and stray <= true * (5 if claim.hedge else 2)


def _said(message: ChatMessage) -> Iterator[_Evidence]:
    """A person's bare "45" may be money, a percentage or neither; their dates and counts are none of these."""
    for figure, _ in figures_in(message.content):
        yield _of_text(figure, bare="any")
    for number in written_in(in_digits(message.content)):
        yield _Evidence(number.value, "any" if number.value < 100 and not number.is_money else "count")


def _values_in(node: Any, *, ours: bool, key: str = "") -> Iterator[_Evidence]:
    """Our results mark their money and name their percentages. In a host's, any number may be either."""
    if isinstance(node, dict):
        amount, currency = node.get("amount", node.get("value")), node.get("currency", node.get("to"))
        value = _number(amount) if isinstance(currency, str) and currency.isupper() else None
        if value is not None:
            yield _Evidence(value, "money", currency)
        for name, inner in node.items():
            if value is None or inner is not amount:
                yield from _values_in(inner, ours=ours, key=name)
    elif isinstance(node, list):
        for item in node:
            yield from _values_in(item, ours=ours, key=key)
    elif (value := _number(node)) is not None:
        is_percent = _PERCENT_KEY.search(key)
        yield _Evidence(
            value, "any" if not ours else "percent" if is_percent else "money" if key == "rate" else "count"
        )
    elif isinstance(node, str) and (dated := _DATE.fullmatch(node)):
        yield _Evidence(Fraction(int(dated[1])), "count")
    elif isinstance(node, str) and key not in ("id", "currency"):
        yield from (_of_text(figure, bare="count" if ours else "any") for figure, _ in figures_in(node))


def _of_text(figure: Written, bare: Literal["count", "any"]) -> _Evidence:
    return _Evidence(
        figure.value, "percent" if figure.percent else "money" if figure.is_money else bare, figure.currency
    )


def _number(node: object) -> Fraction | None:
    """A JSON number, or the text that a Decimal becomes."""
    if type(node) is int:
        return Fraction(abs(node))
    is_number = type(node) is float or (isinstance(node, str) and _DECIMAL.fullmatch(node))
    return abs(Fraction(str(node))) if is_number else None
