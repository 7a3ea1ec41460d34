"""Telling a question from the talk around it: "passei o dia no hospital, teve gasto ontem?" is about no hospital."""

from collections.abc import Iterator

from ..filling import periods, subjects
from ..spotting import Reading, Token

_TOPICS = ("CATEGORY", "SHOP", "GOAL", "CARD")


def without_asides(said: Reading) -> Reading:
    """What an aside names is no filter, unless the question leans on it: "exageramos no ifood, quanto foi?"."""
    asides = [clause for clause in said.clauses if _is_aside(clause)]
    question = said.less([token for clause in asides for token in clause.tokens])
    if not _asks(question):
        return said
    return said.less([token for clause in asides for token in _stray(clause, question)])


def _asks(clause: Reading) -> bool:
    return clause.says("asks", "show", "summing") or ("ASKS" in clause.words and not clause.says("because"))


def _is_aside(clause: Reading) -> bool:
    """It asks nothing, and is more than a filter such as "só os meus" or "em julho"."""
    tells = clause.says("telling") or not all(map(clause.is_filler, clause.tokens))
    return tells and not (_asks(clause) or clause.says("qualifying"))


def _stray(aside: Reading, question: Reading) -> Iterator[Token]:
    has_topic, has_time = question.all(*_TOPICS) or subjects.things(question), question.all(*periods.TIMES)
    of_spending, leans = aside.says("spend", "paid", "expenses"), question.is_elliptic
    if has_topic or not (of_spending or (leans and not has_time)):
        mere_place = has_topic or (has_time and not leans)
        yield from (token for run in subjects.things(aside) for token in run if mere_place or token.word != "SHOP")
    if question.all(*_TOPICS):
        yield from aside.all("CATEGORY")
    if has_time or not (leans or of_spending):
        yield from aside.all("DAY")
    if has_topic or not leans:
        yield from (token for match in aside.matches("speaker") for token in match if token.value is None)
        yield from () if of_spending or aside.says("earning", "card") else aside.all("MEMBER")
