"""The household's own names in a message, and the shops that everybody knows."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from typing import TypeAlias

from attrs import evolve

from .....contexts.agent import Situation
from .....contexts.budget.merchants import KINDS
from .....shared import words
from .rewriting import rewrite
from .tokens import Token, tokenise
from .vocabulary import vocabulary

_Phrase: TypeAlias = tuple[str, ...]
_Index: TypeAlias = dict[_Phrase, dict[str, tuple[str, ...]]]
"""From a phrase to the kinds of thing that it names, the likeliest first, and to the names that it fits."""

_LONGEST = 6
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_BEFORE_A_CATEGORY = ("com", "em", "de", "pra", "como", "categoria")
_BEFORE_A_TIME = ("em", "desde", "ate")
_BEFORE_A_MAN = ("o", "do", "pro", "pelo", "ao")
_ACCENTED_WORDS = ("cá", "dó", "fé", "há", "já", "lá", "má", "né", "nó", "pá", "pé", "pó", "ré", "só", "vó", "vô")
_ARTICLES = ("a", "o", "da", "do", "pra", "pro", "pela", "pelo")


def name_words(situation: Situation) -> list[str]:
    return [phrase[0] for phrase in _index(_names(situation), exact=True) if len(phrase) == 1]


def own_words(situation: Situation) -> frozenset[str]:
    """Every word of the household's names, however odd: none of them is a typo."""
    names = [name for _, name in _names(situation)] + [line.name for line in situation.lines if line.name]
    return frozenset(token.word for token in tokenise(" ".join(names)))


def spot_names(tokens: list[Token], text: str, situation: Situation, ordinary: Collection[str]) -> list[Token]:
    """The value of a MEMBER, CARD, GOAL or CATEGORY is every name that fits, so that a tie can be asked about."""
    tokens = _in_their_place(_spot(tokens, _index(_names(situation), exact=False)), text)
    for at, token in enumerate(tokens):
        after_article = at > 0 and tokens[at - 1].word in _ARTICLES
        is_word = token.word in ordinary and not _is_written_as_a_name(text[token.start : token.end])
        if after_article and not is_word and (fitting := _nicknamed(token.word, situation.members)):
            tokens[at] = evolve(token, word="MEMBER", value=fitting)
    others = tuple(name for name in situation.members if name != situation.member)
    return rewrite(tokens, vocabulary().cues["partner"], lambda _: ("MEMBER", others))


def spot_shops(tokens: list[Token]) -> list[Token]:
    tokens = rewrite(tokens, "banco do brasil, @bank", lambda _: ("BANK", None))
    return _spot(tokens, _shops())


@cache
def shop_words() -> list[str]:
    return [word for phrase in _shops() for word in phrase]


def _spot(tokens: list[Token], index: _Index) -> list[Token]:
    stems, spotted, at = _stems([token.word for token in tokens]), [], 0
    while at < len(tokens):
        size = next(
            (size for size in range(min(_LONGEST, len(tokens) - at), 0, -1) if stems[at : at + size] in index), 0
        )
        if size:
            meanings = index[stems[at : at + size]].items()
            first, *rest = (Token.over(tokens[at : at + size], kind, names) for kind, names in meanings)
        spotted.append(evolve(first, also=tuple(rest)) if size else tokens[at])
        at += size or 1
    return spotted


def _in_their_place(tokens: list[Token], text: str) -> list[Token]:
    """ "Uma caixa" is no card and "as compras" no category; "carro" is the goal, not the category, beside "meta"."""
    lists = vocabulary().lists
    placed: list[Token] = []
    of_goals = any(token.word in lists["goalword"] | lists["goalward"] for token in tokens)
    of_goals = of_goals and not any(token.word in lists["budgetward"] for token in tokens)
    for before, token in zip(["", *(each.word for each in tokens)], tokens, strict=False):
        vague = token.word == "CATEGORY" and {token.text, token.text + "s"} & lists["vague"]
        a_thing = token.word == "CARD" and before in ("um", "uma")
        if a_thing or (vague and before not in _BEFORE_A_CATEGORY) or _is_a_time(token, before, text):
            placed += [Token(word, word, token.start, token.end) for word in token.text.split()]
        elif of_goals and (goal := next((each for each in token.also if each.word == "GOAL"), None)):
            placed.append(evolve(goal, also=(evolve(token, also=()),)))
        else:
            placed.append(token)
    return placed


def _is_a_time(token: Token, before: str, text: str) -> bool:
    """ "Março" and "em marco" are not Marco or Marcos, though "o marco" is; "domingo" is not Domingos."""
    lists, typed = vocabulary().lists, text[token.start : token.end]
    if not token.value or token.text not in lists["month"] | lists["weekday"]:
        return False
    if token.text in lists["month"] and before in _BEFORE_A_MAN:
        return False
    link, other, *_ = *words(text[token.end :]), "", ""
    if (link in ("a", "e", "ate") and other in lists["month"]) or (link == "de" and other.isdigit()):
        return True  # "marco e abril", "marco de 2027"
    spelt_as_the_name = any(typed.lower() in name.lower().split() for name in token.value)
    return not spelt_as_the_name or before in _BEFORE_A_TIME or (before in ("de", "a") and typed.islower())


def _stems(phrase: list[str]) -> _Phrase:
    return tuple(word.removesuffix("s") if len(word) > 3 else word for word in phrase)


def _key(name: str) -> _Phrase:
    return _stems([token.word for token in tokenise(name)])


def _names(situation: Situation) -> tuple[tuple[str, str], ...]:
    return (
        *(("MEMBER", name) for name in situation.members),
        *(("CARD", card.name) for card in situation.cards),
        *(("CATEGORY", name) for name in situation.categories),
        *(("GOAL", goal.name) for goal in situation.goals),
    )


@lru_cache(maxsize=32)
def _index(names: tuple[tuple[str, str], ...], *, exact: bool) -> _Index:
    """A whole name beats a part of one, and a part beats a synonym. `exact` leaves the synonyms out."""
    index: _Index = defaultdict(dict)
    for forms in (_whole, _parts, *([] if exact else [_synonyms])):
        found: dict[tuple[_Phrase, str], list[str]] = defaultdict(list)
        for kind, name in names:
            for phrase in dict.fromkeys(filter(None, forms(kind, name))):
                found[phrase, kind].append(name)
        for (phrase, kind), fitting in found.items():
            index[phrase].setdefault(kind, tuple(fitting))
    shadowing: _Index = {phrase: {"SHOP": ()} for phrase in _shops() if len(phrase) > 1 and not exact}  # Mercado Livre
    return shadowing | index


def _whole(kind: str, name: str) -> Iterator[_Phrase]:
    yield _key(name)
    yield _key("".join(words(name)))
    yield _key(_HUMP.sub(" ", name))


def _parts(kind: str, name: str) -> Iterator[_Phrase]:
    lists = vocabulary().lists
    vague = lists["function"] | lists["vague"] | lists["month"] | lists["set"]
    if kind == "CARD":
        vague |= lists["noun"] - set(words(name)[:1])  # "o seguro" is not Porto Seguro
    parts = (_key(word) for word in words(name) if word not in vague and not word.isdigit() and len(word) > 1)
    yield from (part for part in parts if kind != "CARD" or part not in _shops())  # "mercado" is not Mercado Pago


def _synonyms(kind: str, name: str) -> Iterator[_Phrase]:
    own = {*_whole(kind, name), *_parts(kind, name)}
    for group in vocabulary().synonyms.get(kind, ()):
        phrases = [_stems(phrase.split()) for phrase in group]
        if not own.isdisjoint(phrases):
            yield from phrases


def _is_written_as_a_name(typed: str) -> bool:
    """ "Dé" and "lê" are, though "de" and "le" are words."""
    return typed.istitle() or (len(typed) == 2 and not typed.isascii() and typed not in _ACCENTED_WORDS)


def _nicknamed(word: str, members: tuple[str, ...]) -> tuple[str, ...]:
    """Rafa, Ju, Gabi, Aninha, and Dora for Isadora."""
    stem = word[:-4] if word.endswith(("inha", "inho")) else word[:-1] if len(word) == 4 and word[-1] == "i" else word
    starting = tuple(name for name in members if len(stem) > 1 and "".join(words(name)).startswith(stem))
    return starting or tuple(name for name in members if len(word) > 3 and "".join(words(name)[:1]).endswith(word))


@cache
def _shops() -> _Index:
    phrases = (words(phrase) for listed in KINDS.values() for phrase in listed.split(","))
    ordinary = vocabulary().lists["noshop"]
    return {_stems(phrase): {"SHOP": ()} for phrase in phrases if phrase[-1] not in ordinary}
