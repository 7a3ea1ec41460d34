"""Who may say that something was saved: only our receipt. Here is how a turn knows when that is at stake."""

import re

from ...shared import fold
from .amounts import written_in
from .figures import figures_in
from .pt_br import claims as words

_SENTENCE = re.compile(r"[^\n]+?(?:[.!?](?=\s|$)|$)", re.MULTILINE)
_CLAUSE = re.compile(r",\s|;")
_PHRASE = re.compile(r"[,;:]\s|\s[—–-]\s|\s(?:mas|então)\s")
_QUOTATION = re.compile(r'["“][^"“”\n]{1,120}["”]')
_LABELLED = re.compile(r"\W{0,5}\w+ [^:]{1,60}:\W{0,4}(?:R\$ ?)?\d[\d.,]{0,20}(?: \w+)?\W{0,4}")
"""A line of a report: "Gastos lançados: R$ 45,00"."""
_NEAR = 80
_LONGEST = 400


def claim_of_saving(reply: str, *, asked_for: bool = False) -> str | None:
    """The first sentence in which a reply says that it changed the data. `asked_for`: the person wanted a change."""
    return next((each[0].strip() for each in _SENTENCE.finditer(reply) if _claims(each, asked_for)), None)


def without_claims(reply: str) -> str:
    return _SENTENCE.sub(lambda match: "" if _claims(match, asked_for=False) else match[0], reply).strip()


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


def _claims(sentence: re.Match[str], asked_for: bool) -> bool:
    if sentence.string == words.ONLY_READY:
        return False
    if words.PROMISED.search(text := fold(sentence[0])) and not words.OFFERED.search(text):
        return True
    phrases = _PHRASE.split(_QUOTATION.sub("isso", sentence[0]).strip())
    if phrases[-1].endswith("?"):
        phrases.pop()
    is_no_news = words.CONDITION.match(text) or (not asked_for and _LABELLED.fullmatch(sentence[0]))
    following = [*phrases[1:], sentence.string[sentence.end() : sentence.end() + _NEAR]]
    return any(
        _tells_of_a_deed(phrase)
        or (not is_no_news and _says_saved(fold(phrase[:_LONGEST]), asked_for))
        or (words.ALL_DONE.fullmatch(fold(phrase[:_NEAR])) and not words.PRESENTING.match(fold(rest[:_NEAR])))
        for phrase, rest in zip(phrases, following, strict=False)
    )


def _tells_of_a_deed(phrase: str) -> bool:
    """Whatever the model says that it did is a deed, unless it only read, reckoned or spoke."""
    starts = (verb.start("infinitive" if verb["infinitive"] else 0) for verb in words.FIRST_PERSON.finditer(phrase))
    return any(
        not words.NO_DEED.match(fold(phrase[start : start + _NEAR]))
        and not words.DENIED.search(fold(phrase[max(0, start - _NEAR) : start]))
        for start in starts
    )


def _says_saved(phrase: str, asked_for: bool) -> bool:
    said = words.SAVED.search(phrase) or (asked_for and words.IN_EFFECT.search(phrase))
    return bool(said and not words.UNREAL.search(phrase, 0, said.end()))
