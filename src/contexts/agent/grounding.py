"""The grounding check: every amount in a reply comes from a tool's result or from what the user wrote.

It catches an invented amount, not a true amount given the wrong meaning. Signs are ignored, because
"passou R$ 57,90" is how a remainder of -57,90 is said.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

from .amounts import Written, numbers_in
from .approval import PendingCall, carried_out
from .messages import ChatMessage
from .pt_br.vocabulary import NEGATION, SAVING
from .tool import Declaration

_Declarations: TypeAlias = Callable[[str], Declaration | None]

# How far a rounding may stray: "R$ 2.800" and "quase 3 mil" stand for 2.820, but a flat "R$ 3.000" does not.
_PLAIN = Fraction(2, 100)
_APPROXIMATE = Fraction(10, 100)
_SENTENCE = re.compile(r"[^\n]+?(?:[.!?](?=\s|$)|$)", re.MULTILINE)
_DECIMAL = re.compile(r"-?[0-9]{1,40}(?:\.[0-9]{1,40})?")


class _Evidence(NamedTuple):
    value: Fraction
    currency: str | None
    may_be_rounded: bool = True
    """Not a user's bare number: it may be a year, and 2026 is no source for "R$ 2.000"."""


def unconfirmed_amounts(
    reply: str, conversation: Sequence[ChatMessage], declaration: _Declarations, waiting: Sequence[PendingCall] = ()
) -> list[str]:
    """A proposed amount counts only while it waits: a model wrote it, and the person may have said no."""
    claims = [written for written in numbers_in(reply) if written.is_money]
    proposed = _values_in([call.summary for call in waiting], bare_numbers=False)
    sources = chain(proposed, *(_evidence_in(message, declaration) for message in reversed(conversation)))
    while claims and (evidence := next(sources, None)):
        claims = [claim for claim in claims if not _supports(evidence, claim)]
    return list(dict.fromkeys(claim.text for claim in claims))


def amounts_in(text: str) -> list[str]:
    return list(dict.fromkeys(written.text for written in numbers_in(text) if written.is_money))


def claim_of_saving(reply: str) -> str | None:
    """The words with which a reply says that it changed the data, if it does."""
    for sentence in _SENTENCE.findall(reply):
        match = SAVING.search(sentence)
        if match and not sentence.endswith("?") and not NEGATION.search(sentence[: match.end()]):
            return match[0].strip()
    return None


def _supports(evidence: _Evidence, claim: Written) -> bool:
    if evidence.currency and claim.currency and evidence.currency[:2] != claim.currency[:2]:
        return False
    distance = abs(evidence.value - claim.value)
    if not distance or distance * 2 <= min(claim.step, Fraction(1)):
        return True
    leeway = evidence.value * (_APPROXIMATE if claim.approximate else _PLAIN)
    return evidence.may_be_rounded and distance * 2 <= claim.step and distance <= leeway


def _evidence_in(message: ChatMessage, declaration: _Declarations) -> Iterator[_Evidence]:
    if message.role == "user":
        yield from (_Evidence(each.value, each.currency, each.is_money) for each in numbers_in(message.content))
    elif message.role == "tool" and (tool := declaration(message.tool_name or "")):
        result = message.result
        if carried_out(result):  # an error or a proposal may only repeat what the model sent
            yield from _values_in(tool.evidence(result), bare_numbers=tool.result is None)


def _values_in(node: Any, *, bare_numbers: bool) -> Iterator[_Evidence]:
    """Our results mark their money, so a count grounds nothing. In a host's, any number may be an amount."""
    if isinstance(node, dict):
        amount, currency = node.get("amount", node.get("value")), node.get("currency", node.get("to"))
        value = _number(amount) if isinstance(currency, str) and currency.isupper() else None
        if value is not None:
            yield _Evidence(value, currency)
        node = [inner for inner in node.values() if value is None or inner is not amount]
    if isinstance(node, list):
        for item in node:
            yield from _values_in(item, bare_numbers=bare_numbers)
    elif bare_numbers and (value := _number(node)) is not None:
        yield _Evidence(value, None)
    elif isinstance(node, str):
        found = (each for each in numbers_in(node) if each.is_money or bare_numbers)
        yield from (_Evidence(each.value, each.currency, each.is_money) for each in found)


def _number(node: object) -> Fraction | None:
    """A JSON number, or the text that a Decimal becomes."""
    is_number = type(node) in (int, float) or (isinstance(node, str) and _DECIMAL.fullmatch(node))
    return abs(Fraction(str(node))) if is_number else None
