"""Telling a question from the talk around it: "passei o dia no hospital, teve gasto ontem?" is about no hospital."""

from collections.abc import Iterator

from ..spotting import TIMES, Reading, Token
from .filling import Filling

_TOPICS = ("CATEGORY", "SHOP", "LINE", "GOAL", "CARD")
_LONGEST_GLOSS = 4
_ASKING = (
    "{asks}, @show, total|soma|some|somatorio|resumo, preciso do|da, me passa|manda|da|traz|puxa, "
    "^ passa|manda|puxa|traz"
)
_QUALIFYING = """
    ^ e? so|apenas|somente,
    ^ sem|fora|tirando|incluindo|contando|considerando|separado|dividido|ordenado|por|em|do|da|no|na,
    um por um, ^ mesames, ^ juntando|somando"""
_OPENS_A_QUESTION = "{asks}, @show, faz|faca|manda|da um|o @summary|fechamento, ^ tem|ja|vai|da|sobrou|nos"
_AFTERTHOUGHT = (
    "ASKS [_], [pra] eu|nos? ver|saber|mostrar|planejar|conferir, PAUSE [quero|queria|acho], [que] eu? quero|to, "
    "[por] que eu|to, [parece] que, [pra] eu _"
)
_VAGUE = """
    {asks}, foi|foram|era|veio|ficou|deu|custou|saiu|gastamos|gastei|gastou|fechou|paguei|pagamos|teve|tinha,
    queria|quero|volta|fica|ficaria|seria|vem|vai|massa|show|legal|otimo|entendi|top|perfeito"""


def set_aside(form: Filling) -> None:
    """What an aside names is no filter, unless the question leans on it: "exageramos no ifood, quanto foi?"."""
    said, asides = form.said, _asides(form.said)
    question = said.less(token for clause in asides for token in clause.tokens)
    form.said = said.less(token for clause in asides for token in _stray(clause, question))


def without_afterthought(said: Reading) -> Reading:
    """Why they ask is no part of the question: "quanto foi de uber? quero ver se o carro compensa"."""
    asking = next(said.matches(_OPENS_A_QUESTION), None)
    ends = [match[0].place for match in said.matches(_AFTERTHOUGHT) if asking and match[0].place > asking[0].place + 2]
    if not ends:
        return said
    question, rest = said.between(0, min(ends)), said.between(min(ends))
    if not question.says("{asks}, @show|@summary, ASKS"):
        return said
    bears_on_it = rest.says(
        f"{_QUALIFYING}, ASKS, ^ e @article|@at|@of|@time|@name|quanto, @amount, @record|@change|@remove|@remind|@put"
    )
    is_a_gloss = len(rest.tokens) <= _LONGEST_GLOSS and rest.all(*_TOPICS)  # "…? a parte de pet"
    return said if bears_on_it or is_a_gloss or is_elliptic(question) else question


def aside_tokens(said: Reading) -> set[int]:
    return {token.place for clause in _asides(said) for token in clause.tokens}


def is_elliptic(said: Reading) -> bool:
    """It does not say what it asks about: "quanto deu?", "e o de novembro, como tá?"."""
    return all(map(said.is_filler, said.without(_VAGUE).tokens))


def _asides(said: Reading) -> list[Reading]:
    return [clause for clause in said.clauses if _is_aside(clause)] if any(map(_asks, said.clauses)) else []


def _asks(clause: Reading) -> bool:
    return clause.says(_ASKING) or ("ASKS" in clause.words and not clause.says("^ por que _"))


def _is_aside(clause: Reading) -> bool:
    """It asks nothing, and is more than a filter such as "só os meus" or "em julho"."""
    tells = clause.says("tem|vou|vamos|to|tamo|tava") or not all(map(clause.is_filler, clause.tokens))
    return tells and not (_asks(clause) or clause.says(_QUALIFYING))


def _stray(aside: Reading, question: Reading) -> Iterator[Token]:
    has_topic, has_time = question.all(*_TOPICS) or question.things(), question.all(*TIMES)
    of_spending, leans = aside.says("@spend|@paid|@bought|@expense|comprou"), is_elliptic(question)
    if has_topic or not (of_spending or (leans and not has_time)):
        mere_place = has_topic or (has_time and not leans)
        yield from (token for run in aside.things() for token in run if mere_place or token.word != "SHOP")
    if question.all(*_TOPICS):
        yield from aside.all("CATEGORY")
    if has_time or not (leans or of_spending):
        yield from aside.all("DAY", "SPAN")
    if has_topic or not leans:
        yield from (token for token in aside.tokens if not token.tags.isdisjoint(("@ispent", "@myself", "@mine")))
        yield from () if of_spending or aside.says("@earn|@wages|@card|@cardbill") else aside.all("MEMBER")
    yield from aside.within("[MEMBER] acha|disse|falou|reclamou|perguntou|jura|vive|quer|diz", "MEMBER")
