"""Sorting one labelled message into right, declined or wrong."""

import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import permutations
from typing import Any, Literal

from cofrinho import Answer, Cofrinho, CofrinhoError
from cofrinho.contexts.agent import PendingCall
from cofrinho.shared import fold

TODAY = date(2026, 8, 10)
"""For a household that names no other day."""
# What a write's argument means when it is left out, on either side.
_DEFAULTS = {
    "installments": 1,
    "everyMonths": 1,
    "currency": "BRL",
    **dict.fromkeys(("card", "goal", "until")),
    **dict.fromkeys(("personal", "joint", "once", "private", "partial", "borrowed", "yield"), False),
}
_MONTHS = "janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro"
_MOST_READS = 2

Json = dict[str, Any]
Outcome = Literal["right", "declined", "wrong"]


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    calls: list[Any]
    seconds: float = 0
    """Of the last message's whole turn, storage included."""


def judge(casa: Cofrinho, case: Json, chat_id: str = "graded", today: date = TODAY) -> Verdict:
    before, waited = _figures(casa), []
    for text in case.get("before", []):
        waited = [(call.name, call.args) for call in casa.ask_sync(text, member=case["as"], chat_id=chat_id).pending]
    started = time.perf_counter()
    answer = casa.ask_sync(case["text"], member=case["as"], chat_id=chat_id)
    seconds = time.perf_counter() - started
    if _figures(casa) != before:
        return Verdict("wrong", ["the data changed without a yes"], seconds)
    waiting = [(call.name, call.args) for call in answer.pending]
    answered = [(call.name, call.args) for call in answer.tool_calls if "error" not in call.result]
    proposed = bool(waiting) and waiting != waited
    for wanted in case["accept"]:
        if wanted.get("writes"):
            right = _same_writes(wanted.get("all", [wanted]), answer.pending, today)
        else:
            right = bool(answered) and not proposed and _answers(casa, wanted, case["as"], answer)
        if right:
            return Verdict("right", waiting + answered, seconds)
    if proposed or answered:
        return Verdict("wrong", waiting + answered, seconds)
    return Verdict("right" if case.get("mayAsk") or not (case["accept"] or waiting) else "declined", waiting, seconds)


def _answers(casa: Cofrinho, wanted: Json, member: str, answer: Answer) -> bool:
    """With `says`, the reply must quote those fields of the labelled call. Without, its result must be among ours."""
    try:
        result = casa.call(wanted["tool"], wanted["args"], member=member)
        if "says" in wanted:
            return all(_is_said(_field(result, path), answer.reply.content) for path in wanted["says"])
    except (CofrinhoError, LookupError):  # the label asks for what the household does not have
        return False
    results = [(call.name, call.result) for call in answer.tool_calls if "error" not in call.result]
    return len(results) <= _MOST_READS and (wanted["tool"], result) in results


def _field(value: Any, path: str) -> Any:
    for step in path.split("."):
        value = value[int(step) if step.isdigit() else step]
    return value["amount"] if isinstance(value, dict) else value


def _is_said(value: Any, reply: str) -> bool:
    """Whether a Portuguese reply holds this amount, number, day, month or name."""
    if isinstance(value, str):
        if when := re.fullmatch(r"\d{4}-(\d\d)(?:-(\d\d))?", value):
            value = f"{when[2]}/{when[1]}" if when[2] else _MONTHS.split()[int(when[1]) - 1]
        return fold(value) in fold(reply)
    numbers = {
        Decimal(each.replace(".", "").replace(",", ".")) for each in re.findall(r"\d+(?:\.\d{3})*(?:,\d+)?", reply)
    }
    return value is not None and abs(Decimal(str(value))) in numbers


def _same_writes(wanted: list[Json], waiting: Sequence[PendingCall], today: date) -> bool:
    return len(wanted) == len(waiting) and any(
        all(_same_write(one, other, today) for one, other in zip(wanted, order, strict=True))
        for order in permutations(waiting)
    )


def _same_write(wanted: Json, proposed: PendingCall, today: date) -> bool:
    """The labelled arguments hold, and so does the default of each one that changes the meaning."""
    defaults = _DEFAULTS | {"date": str(today), "month": f"{today:%Y-%m}"}
    given = defaults | {name: value for name, value in proposed.args.items() if value is not None}
    expected = defaults | {"personal": wanted["args"].get("private", False)} | wanted["args"]
    if expected["currency"] is None:  # the goal's own, left unsaid
        del expected["currency"]
    if expected["goal"]:  # a goal's money is common money, whether or not the call says so
        del expected["joint"]
    same = all(_comparable(given.get(name)) == _comparable(value) for name, value in expected.items())
    return same and proposed.name == wanted["tool"]


def _comparable(value: object) -> object:
    if isinstance(value, float):
        return Decimal(str(value))
    return fold(value) if isinstance(value, str) else value


def _figures(casa: Cofrinho) -> list[Json]:
    return [casa.call(tool, {}) for tool in ("spending", "projection", "listGoals", "settlement")]
