"""The grounding check: every amount in a reply comes from a tool's result or from what the user wrote.

It catches an invented amount, not a true amount given the wrong meaning. Signs are ignored, because
"passou R$ 57,90" is how a remainder of -57,90 is said.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any

from .amounts import Written, numbers_in
from .messages import ChatMessage
from .phrases.listening import CLAIM_OF_SAVING
from .tool import Declaration

_Evidence = tuple[Fraction, str | None]

# How far a rounding may stray: "R$ 2.800" and "quase 3 mil" stand for 2.820, but a flat "R$ 3.000" does not.
_PLAIN = Fraction(2, 100)
_APPROXIMATE = Fraction(10, 100)


def unconfirmed_amounts(
    reply: str, conversation: Sequence[ChatMessage], declaration: Callable[[str], Declaration | None]
) -> list[str]:
    claims = [written for written in numbers_in(reply) if written.is_money]
    for message in reversed(conversation):
        if not claims:
            break
        for evidence in _evidence_in(message, declaration):
            claims = [claim for claim in claims if not _supports(evidence, claim)]
    return list(dict.fromkeys(claim.text for claim in claims))


def amounts_in(text: str) -> list[str]:
    return list(dict.fromkeys(written.text for written in numbers_in(text) if written.is_money))


def claim_of_saving(reply: str) -> str | None:
    """The word with which a reply says that it changed the data, if it does."""
    match = CLAIM_OF_SAVING.search(reply)
    return match[0].strip() if match else None


def _supports(evidence: _Evidence, claim: Written) -> bool:
    value, currency = evidence
    if currency and claim.currency and currency[:2] != claim.currency[:2]:
        return False
    distance = abs(value - claim.value)
    if not distance or distance * 2 <= min(claim.step, Fraction(1)):
        return True
    return distance * 2 <= claim.step and distance <= value * (_APPROXIMATE if claim.approximate else _PLAIN)


def _evidence_in(message: ChatMessage, declaration: Callable[[str], Declaration | None]) -> Iterator[_Evidence]:
    if message.role == "user":
        yield from ((written.value, written.currency) for written in numbers_in(message.content))
    elif message.role == "tool" and (tool := declaration(message.tool_name or "")):
        result = message.result
        if "error" not in result:  # a refusal may only be repeating what the model sent
            yield from _values_in(tool.evidence(result), bare_numbers=tool.result is None)


def _values_in(node: Any, *, bare_numbers: bool) -> Iterator[_Evidence]:
    """Our results mark their money, so a count grounds nothing. In a host's, any number may be an amount."""
    if isinstance(node, dict):
        amount, currency = node.get("amount", node.get("value")), node.get("currency", node.get("to"))
        marked = type(amount) in (int, float) and isinstance(currency, str) and currency.isupper()
        if marked:
            yield abs(Fraction(str(amount))), currency
        node = [value for value in node.values() if not (marked and value is amount)]
    if isinstance(node, list):
        for item in node:
            yield from _values_in(item, bare_numbers=bare_numbers)
    elif isinstance(node, str):
        yield from ((each.value, each.currency) for each in numbers_in(node) if each.is_money or bare_numbers)
    elif bare_numbers and type(node) in (int, float):
        yield abs(Fraction(str(node))), None
