"""Whether a reply only mentions a figure that the person gave, or states it as the household's data."""

import re

from ...shared import fold
from .amounts import Written
from .pt_br import quoting as words

_NEAR = 400
_SENTENCE_END = re.compile(r"[.!?](?=[*_]*(?:\s|$))|\n|$")
_ITEM = re.compile(r"\s*(?:[^\w\s]|#|$)|[^:]{1,30}:")


def is_stated(figure: Written, text: str, *, told: bool, has_results: bool) -> bool:
    """`told`: the person gave it as news, and did not ask whether it is so."""
    before, after = text[max(0, figure.start - _NEAR) : figure.start], text[figure.end : figure.end + _NEAR]
    opening = fold(_SENTENCE_END.split(before + "…")[-2][:-1])
    end = next(_SENTENCE_END.finditer(after))
    closing = fold(after[: end.start()])
    lead, tail = words.BREAK.split(opening)[-1], words.BREAK.split(closing)[0]

    if end[0] == "?" and not words.NEW_QUESTION.search(closing):
        return False
    if words.UNSTATED.search(lead) or (has_results and words.WEIGHED.search(f"{lead} {tail}")):
        return False
    if words.AGREED.search(f"{opening} {closing}"):
        return True
    if words.ATTRIBUTED.search(words.BUT.split(opening)[-1]) or _under_an_offer(before):
        return False
    if told and words.PROPOSED.search(fold(before + after)) and not words.HELD.search(f"{lead} {tail}"):
        return False
    if words.STATED.search(lead):
        return True
    if words.UNSTATED.search(tail) or words.ATTRIBUTED.search(tail):
        return False
    return bool(words.STATED.search(tail)) or not words.REFERRED_TO.search(lead)


def _under_an_offer(before: str) -> bool:
    """The items of a list take the mood of the line that leads to them: "Posso lançar assim:"."""
    lines = before.split("\n")[-2::-1]
    heading = next((line for line in lines if line.rstrip("* ").endswith(":") or not _ITEM.match(line)), "")
    leads = fold(_SENTENCE_END.split(heading)[-2]) if heading.rstrip("* ").endswith(":") else ""
    return bool(words.UNSTATED.search(leads) or words.ATTRIBUTED.search(leads))
