"""A message once its values are spotted, or a part of one, and the questions that later steps put to it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property
from itertools import pairwise
from typing import Any

from attrs import evolve, frozen

from .....contexts.agent import Situation
from .counts import spot_counts
from .names import name_words, own_words, shop_words, spot_methods, spot_names, spot_shops
from .numbers import spot_numbers, spot_quantities
from .patterns import candidates, tags_of
from .rewriting import without_idioms
from .times import is_now, spot_times
from .tokens import Token, tokenise
from .typos import mend
from .vocabulary import tags_of_word, vocabulary

AMOUNTS = ("MONEY", "NUMBER")
TIMES = ("DAY", "MONTH", "SPAN", "YEAR")
_GAP = re.compile(r"[\s,.;:!?=()]|->")
_YEAR = re.compile(r"\d{4}")
_NICKNAME = 5
_NO_TODAY = date(2000, 1, 1)
_KNOWN_BY_THEIR_WORD = ("CATEGORY", "LINE", "SHOP", "METHOD", "DAY", "MONTH")
_NEW_CLAUSE = """
    [por] que eu|nos|to|tamo|ta|acho|preciso|quero|amanha|o|a, [que] eu acho|quero|preciso|to|vou|nao,
    [que] nos vai|ta,
    !tem|tenho|da|falta|sobrou|sobra|resta|ainda [pra] eu|nos ver|saber|mostrar|fazer|conferir|almocar|me,
    ACCOUNT|METHOD ainda? [pra] eu? fazer|almocar, [ou] to|ainda|e sonhando|sou|impressao"""
_JOINERS = ("de", "do", "da", "e")


@frozen
class Lexicon:
    known: frozenset[str]
    """Words that are no typos."""
    common: tuple[str, ...]
    """Words that a typo may be mended to, the most frequent first."""
    plain: frozenset[str]
    """Words that people ask with, and that so name no shop, thing or person."""

    def is_ordinary(self, word: str) -> bool:
        """Whether it is nobody's nickname. A rare word, such as "le" or "dora", may well be."""
        return word in self.known and (len(word) > _NICKNAME or len(tags_of_word(word)) > 1 or word in self.common)


@frozen(eq=False)
class Reading:
    text: str
    tokens: tuple[Token, ...]
    whole: tuple[Token, ...]
    """The message's tokens, of which `tokens` may be a part."""
    situation: Situation
    lexicon: Lexicon

    @cached_property
    def words(self) -> list[str]:
        return [token.word for token in self.tokens]

    @cached_property
    def tags(self) -> frozenset[str]:
        return tags_of(self.tokens)

    @property
    def today(self) -> date:
        return self.situation.today or _NO_TODAY

    @property
    def needs_today(self) -> bool:
        """It has a time with no year, such as "ontem" or "julho"."""
        return any(not _YEAR.search(token.text) for token in self.all(*TIMES))

    def says(self, patterns: str) -> bool:
        return any(any(pattern.matches(self.tokens)) for pattern in candidates(patterns, self.tags))

    def matches(self, patterns: str) -> Iterator[list[Token]]:
        """The marked tokens of each match."""
        for pattern in candidates(patterns, self.tags):
            yield from ([self.tokens[at] for at in match.marked] for match in pattern.matches(self.tokens))

    def all(self, *kinds: str) -> list[Token]:
        if self.tags.isdisjoint(kinds):
            return []
        return [meaning for token in self.tokens if (meaning := token.meaning(*kinds))]

    def value(self, kind: str) -> Any:
        return next((token.value for token in self.all(kind)), None)

    def within(self, patterns: str, *kinds: str) -> list[Token]:
        """The values of those kinds that a match marks."""
        inside = {token.place for match in self.matches(patterns) for token in match}
        return [token for token in self.all(*kinds) if token.place in inside] if inside else []

    def after(self, patterns: str) -> "Reading":
        """What follows the earliest match; nothing, if there is none."""
        ends = [match[-1].place for match in self.matches(patterns)]
        return self.between(min(ends) + 1) if ends else self.only(())

    def before(self, token: Token) -> str:
        return self.whole[token.place - 1].word if token.place else ""

    def only(self, tokens: Iterable[Token]) -> "Reading":
        return Reading(self.text, tuple(tokens), self.whole, self.situation, self.lexicon)

    def between(self, first: int, end: int | None = None) -> "Reading":
        return self.only(each for each in self.tokens if first <= each.place and (end is None or each.place < end))

    def without(self, patterns: str) -> "Reading":
        return self.less(token for match in self.matches(patterns) for token in match)

    def less(self, tokens: Iterable[Token]) -> "Reading":
        dropped = {token.place for token in tokens}
        return self.only(token for token in self.tokens if token.place not in dropped) if dropped else self

    @cached_property
    def clauses(self) -> list["Reading"]:
        """Cut after each pause or question mark and, for those who use neither, before a "porque"."""
        opening = {match[0].place for match in self.matches(_NEW_CLAUSE)}
        cuts = [
            at
            for at, (before, token) in enumerate(pairwise(self.tokens), 1)
            if before.word in ("PAUSE", "ASKS") or token.place in opening
        ]
        return [self.only(self.tokens[start:end]) for start, end in pairwise([0, *cuts, len(self.tokens)])]

    @cached_property
    def sentences(self) -> list["Reading"]:
        """Cut after each full stop, and before a reason."""
        starts = {match[0].place for match in self.matches("STOP [_], {reason}")}
        return [self.between(start, end) for start, end in pairwise([0, *sorted(starts), len(self.whole)])]

    def typed(self, tokens: Sequence[Token]) -> str:
        """In the person's own characters, with whatever is attached at either end: "Pet&Cia", "loja_24h"."""
        if not tokens:
            return ""
        first, last = tokens[0], tokens[-1]
        near = self.whole[max(first.place - 6, 0) : last.place + 7]
        stops = [token for token in near if token.value is not None or token.word in ("PAUSE", "ASKS", "QUOTE")]
        left = max((token.end for token in stops if token.end <= first.start), default=0)
        right = min((token.start for token in stops if token.start >= last.end), default=len(self.text))
        before, after = _GAP.split(self.text[left : first.start])[-1], _GAP.split(self.text[last.end : right])[0]
        return " ".join((before + self.text[first.start : last.end] + after).split())

    @property
    def is_bare(self) -> bool:
        """It holds values and names, and no word that says what to do with them."""
        rest = self.without("{correcting}")
        return any(token.value is not None for token in self.tokens) and all(map(self.is_filler, rest.tokens))

    def is_filler(self, token: Token) -> bool:
        return not token.word.islower() or ("@function" in token.tags and "@asking" not in token.tags)

    def is_content(self, token: Token) -> bool:
        """Whether it may be part of the name of a shop, a thing or a person."""
        if not token.word.islower() or "@noun" in token.tags:
            return token.word == "SHOP" or "@noun" in token.tags
        if token.word in self.lexicon.plain or not token.tags.isdisjoint(("@function", "@doing")):
            return False
        if not token.tags.isdisjoint(vocabulary().senses) and token.tags.isdisjoint(("@kin", "@client")):
            return False
        return not token.word.endswith(tuple(vocabulary().lists["verbending"]))

    def things(self, *kinds: str) -> list[list[Token]]:
        """The runs of words that may name a shop or a thing: "pão de queijo". Tokens of `kinds` count as such."""
        runs: list[list[Token]] = []
        for at, token in enumerate(self.tokens):
            if not (self.is_content(token) or token.word in kinds):
                continue
            gap = token.place - runs[-1][-1].place if runs else 0
            if gap == 1 or (gap == 2 and self.tokens[at - 1].word in _JOINERS):
                runs[-1] += self.tokens[at - gap + 1 : at + 1]
            else:
                runs.append([token])
        return runs


def read(text: str, situation: Situation, lexicon: Lexicon) -> Reading:
    today = situation.today or _NO_TODAY
    tokens = mend(tokenise(text), (lexicon.known, own_words(situation)), name_words(situation), _common(lexicon))
    tokens = spot_names(without_idioms(tokens), text, situation, lexicon.is_ordinary)
    tokens = spot_times(spot_quantities(spot_numbers(tokens)), today)
    tokens = spot_counts(spot_shops(spot_methods(tokens, situation), situation, lexicon.plain))
    whole = tuple(_placed(token, place, today) for place, token in enumerate(tokens))
    return Reading(text, whole, whole, situation, lexicon)


def _common(lexicon: Lexicon) -> tuple[str, ...]:
    return (*lexicon.common, *shop_words())


def _placed(token: Token, place: int, today: date) -> Token:
    aliases = token.aliases
    if token.word in _KNOWN_BY_THEIR_WORD and " " not in token.text:
        aliases |= tags_of_word(token.text) - {"@noun", "@function", "@doing"}
    if token.word in ("DAY", "MONTH") and is_now(token, today):
        aliases |= {"NOW"}
    return evolve(token, place=place, aliases=aliases, also=tuple(evolve(each, place=place) for each in token.also))
