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

from ...shared import fold
from .amounts import Written, in_digits, written_in
from .approval import carried_out
from .figures import figures_in
from .messages import ChatMessage, last_user_message
from .pt_br import claims as words
from .situation import Situation
from .tool import Declaration

# How far a rounding may stray: "R$ 2.800" and "quase 3 mil" stand for 2.820, but a flat "R$ 3.000" does not.
_LEEWAY = {None: Fraction(2, 100), "about": Fraction(5, 100), "under": Fraction(10, 100), "over": Fraction(10, 100)}
_MAX_FIGURES = 300  # each is held against every source, so one past these is refused unchecked
_DECIMAL = re.compile(r"-?[0-9]{1,40}(?:\.[0-9]{1,40})?")
_DATE = re.compile(r"([0-9]{4})-[0-9]{2}(?:-[0-9]{2}(?:T\S+)?)?")
_PERCENT_KEY = re.compile("percent|rate$|interest|yield", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.!?](?=\s|$)|\n|$")
_CLAUSE_END = re.compile(r"[,;:.!?](?=\s|$)|\n|$")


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
        """The person's figure: in a question, as their words, as a supposition, or as what a tool was asked about."""
        if self.takes_their_word or _SENTENCE_END.search(text, figure.end)[0] == "?":  # type: ignore[index]
            return True
        start = max((mark.end() for mark in _CLAUSE_END.finditer(text) if mark.end() <= figure.start), default=0)
        clause = fold(text[start : _CLAUSE_END.search(text, figure.end).end()])  # type: ignore[union-attr]
        if words.QUOTING.search(fold(text[start : figure.start])) or words.QUOTED.search(clause):
            return True
        turn = last_user_message(self.conversation)
        ran = {id for tool, result, id in self._runs(turn) if tool.evidence(result) is result}
        given = [call.args for message in self.conversation[turn:] for call in message.tool_calls if call.id in ran]
        asked_about = any(_supports(each, figure) for each in _values_in(given, ours=False))
        return asked_about or bool(ran and words.WEIGHING.search(clause))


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
        return True
    if claim.hedge in ("under", "over"):
        in_reach = 0 < (above if claim.hedge == "over" else -above) < claim.step
    else:
        in_reach = abs(above) * 2 <= claim.step
    # Among a result's many figures, some lies near "uns 600" by chance.
    one_digit = claim.hedge == "about" and claim.value < claim.step * 10
    return in_reach and abs(above) <= evidence.value * _LEEWAY[None if one_digit else claim.hedge]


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
        yield _Evidence(value, "any" if not ours else "percent" if _PERCENT_KEY.search(key) else "count")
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
