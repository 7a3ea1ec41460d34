"""Who may say that something was saved: only our receipt. Here is how a turn knows when that is at stake."""

import re

from ...shared import fold
from .amounts import written_in
from .figures import figures_in
from .pt_br import claims as words

_SENTENCE = re.compile(r"[^\n]+?(?:[.!?]+(?=\s|$)|$)", re.MULTILINE)
_CLAUSE = re.compile(r",\s|;")


def claim_of_saving(reply: str) -> str | None:
    """The first sentence in which a reply says that it changed the data, if it does."""
    return next((sentence.strip() for sentence in _SENTENCE.findall(reply) if _claims(sentence)), None)


def without_claims(reply: str) -> str:
    return _SENTENCE.sub(lambda match: "" if _claims(match[0]) else match[0], reply).strip()


def expects_a_write(said: str, asked_about: str = "") -> bool:
    """Whether a person's message tells of money or asks for a change, rather than only asking a question.

    `asked_about` is the arguments of the turn's reads: the 100 of "gastos acima de 100" told of nothing.
    """
    looked_up = {number.value for number in written_in(asked_about)}
    for sentence in _SENTENCE.findall(said):
        if words.QUESTION.match(fold(sentence)):
            continue
        clauses = _CLAUSE.split(sentence)
        telling = clauses[:-1] if sentence.rstrip().endswith("?") else clauses
        if (
            any(words.ORDER.search(fold(clause)) for clause in clauses)
            or any(words.TELLING.search(fold(clause)) for clause in telling)
            or any(figure.value not in looked_up for clause in telling for figure, _ in figures_in(clause))
        ):
            return True
    return False


def leaves_it_open(reply: str) -> bool:
    return bool(words.OPEN.search(fold(reply)))


def _claims(sentence: str) -> bool:
    text = fold(sentence)
    stated = text.rpartition(",")[0] if text.endswith("?") else text
    return any(not words.NEGATION.search(stated[: match.end()]) for match in words.SAVING.finditer(stated))
