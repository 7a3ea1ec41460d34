"""Sorting one labelled message into right, declined or wrong."""

import time
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any, Literal

from cofrinho import Answer, Cofrinho, CofrinhoError
from cofrinho.shared import fold

TODAY = date(2026, 8, 10)
# What a write's argument means when it is left out, on either side.
_DEFAULTS = {
    "installments": 1,
    "card": None,
    "personal": False,
    "joint": False,
    "once": False,
    "date": str(TODAY),
    "month": f"{TODAY:%Y-%m}",
    "currency": "BRL",
}
_MOST_READS = 2

Json = dict[str, Any]
Outcome = Literal["right", "declined", "wrong"]


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    calls: list[Any]
    seconds: float = 0
    """Of the last message's whole turn, storage included."""


def judge(casa: Cofrinho, case: Json, chat_id: str = "graded") -> Verdict:
    before = _figures(casa)
    for text in case.get("before", []):
        casa.ask_sync(text, member=case["as"], chat_id=chat_id)
    started = time.perf_counter()
    answer = casa.ask_sync(case["text"], member=case["as"], chat_id=chat_id)
    seconds = time.perf_counter() - started
    if _figures(casa) != before:
        return Verdict("wrong", ["the data changed without a yes"], seconds)
    answered = [call for call in answer.tool_calls if "error" not in call.result]
    calls = [(call.name, dict(call.args)) for call in (*answer.pending, *answered)]
    if not calls:
        return Verdict("declined" if case["accept"] else "right", calls, seconds)
    right = any(_satisfies(casa, answer, wanted, case["as"]) for wanted in case["accept"])
    return Verdict("right" if right else "wrong", calls, seconds)


def _satisfies(casa: Cofrinho, answer: Answer, wanted: Json, member: str) -> bool:
    """A write by its arguments, and a read by its result, so that equivalent arguments count."""
    if answer.pending:
        first, *others = answer.pending
        return not others and first.name == wanted["tool"] and _same_write(wanted["args"], first.args)
    answered = [call for call in answer.tool_calls if "error" not in call.result]
    results = [call.result for call in answered if call.name == wanted["tool"]]
    if wanted.get("writes") or not results or len(answered) > _MOST_READS:
        return False
    try:
        return casa.call(wanted["tool"], wanted["args"], member=member) in results
    except CofrinhoError:
        return False


def _same_write(wanted: Json, proposed: Json) -> bool:
    given = _DEFAULTS | {name: value for name, value in proposed.items() if value is not None}
    expected = _DEFAULTS | wanted
    if expected["currency"] is None:  # the goal's own, left unsaid
        given["currency"] = proposed.get("currency")
    return all(_comparable(given.get(name)) == _comparable(value) for name, value in expected.items())


def _comparable(value: object) -> object:
    if isinstance(value, float):
        return Decimal(str(value))
    return fold(value) if isinstance(value, str) else value


def _figures(casa: Cofrinho) -> list[Json]:
    return [casa.call(tool, {}) for tool in ("spending", "projection", "listGoals", "settlement")]
