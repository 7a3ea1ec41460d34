"""A message once it has been read, and the questions that later steps put to it."""

import re
from collections.abc import Collection, Iterator, Sequence
from datetime import date
from functools import cached_property
from itertools import pairwise
from typing import Any

from attrs import evolve, frozen

from .....contexts.agent import Situation
from .names import name_words, own_words, shop_words, spot_names, spot_shops
from .numbers import spot_numbers, spot_quantities
from .rewriting import without_idioms
from .times import spot_times
from .tokens import Token, tokenise
from .typos import mend
from .vocabulary import vocabulary

_GAP = re.compile(r"[\s,.;:!?=()]|->")
_YEAR = re.compile(r"\d{4}")
_NICKNAME = 3
_NO_TODAY = date(2000, 1, 1)


@frozen
class Lexicon:
    known: frozenset[str]
    """Words that are no typos."""
    common: tuple[str, ...]
    """Words that a typo may be mended to, the most frequent first."""
    plain: frozenset[str]
    """Words that people ask with, and that so name no shop, thing or person."""

    @cached_property
    def ordinary(self) -> frozenset[str]:
        """Words that are nobody's nickname. A short and rare one, such as "le", may well be."""
        return frozenset(word for word in self.known if len(word) > _NICKNAME) | set(self.common)


@frozen
class Reading:
    text: str
    tokens: tuple[Token, ...]
    situation: Situation
    lexicon: Lexicon

    @cached_property
    def words(self) -> list[str]:
        return [token.word for token in self.tokens]

    @cached_property
    def normalised(self) -> list[str]:
        """Every word, also those that became part of a value."""
        return [word for token in self.tokens for word in token.text.split()]

    @cached_property
    def cues(self) -> frozenset[str]:
        return frozenset(name for name in vocabulary().cues if self.says(name))

    @property
    def today(self) -> date:
        return self.situation.today or _NO_TODAY

    @property
    def needs_today(self) -> bool:
        """It has a time with no year, such as "ontem" or "julho"."""
        return any(not _YEAR.search(token.text) for token in self.all("DAY", "MONTH", "SPAN", "YEAR"))

    def says(self, *cues: str) -> bool:
        return any(self.holds(vocabulary().cues[cue]) for cue in cues)

    def holds(self, patterns: str) -> bool:
        words = self.words
        return any(any(pattern.spans(words)) for pattern in vocabulary().grammar.candidates(patterns, words))

    def about(self, topic: str) -> bool:
        """Whether a word of that list was used, even as part of a name."""
        return not vocabulary().lists[topic].isdisjoint(self.normalised)

    def matches(self, cue: str) -> Iterator[tuple[Token, ...]]:
        known = vocabulary()
        for pattern in known.grammar.candidates(known.cues[cue], self.words):
            yield from (self.tokens[start:end] for start, end in pattern.spans(self.words))

    def all(self, *kinds: str) -> list[Token]:
        return [each for token in self.tokens for each in (token, *token.also) if each.word in kinds]

    def value(self, kind: str) -> Any:
        return next((token.value for token in self.all(kind)), None)

    def within(self, cue: str, *kinds: str) -> list[Token]:
        """The values of those kinds that stand inside a match of the cue."""
        inside = {token.start for match in self.matches(cue) for token in match}
        return [token for token in self.all(*kinds) if token.start in inside]

    def after(self, cue: str) -> tuple[Token, ...]:
        """What follows the first match of the cue."""
        match = next(self.matches(cue), None)
        return self.tokens[self.tokens.index(match[-1]) + 1 :] if match else ()

    def before(self, token: Token) -> str:
        return next((each.word for each in reversed(self.tokens) if each.start < token.start), "")

    def only(self, tokens: Sequence[Token]) -> "Reading":
        return evolve(self, tokens=tuple(tokens))

    def without(self, cue: str) -> "Reading":
        dropped = {token.start for match in self.matches(cue) for token in match}
        return self.only([token for token in self.tokens if token.start not in dropped]) if dropped else self

    def less(self, tokens: Collection[Token]) -> "Reading":
        return self.only([token for token in self.tokens if token not in tokens])

    @cached_property
    def clauses(self) -> list["Reading"]:
        """Cut after each pause or question mark and, for those who use neither, before a "porque"."""
        opening = {match[0].start for match in self.matches("newclause")}
        cuts = [
            at
            for at, (before, token) in enumerate(pairwise(self.tokens), 1)
            if before.word in ("PAUSE", "ASKS") or token.start in opening - {before.start}
        ]
        return [self.only(self.tokens[start:end]) for start, end in pairwise([0, *cuts, len(self.tokens)])]

    def typed(self, tokens: Sequence[Token]) -> str:
        """In the person's own characters, with whatever is attached at either end: "Pet&Cia", "loja_24h"."""
        if not tokens:
            return ""
        start, end = tokens[0].start, tokens[-1].end
        stops = [token for token in self.tokens if token.value is not None or token.word in ("PAUSE", "ASKS", "QUOTE")]
        left = max((token.end for token in stops if token.end <= start), default=0)
        right = min((token.start for token in stops if token.start >= end), default=len(self.text))
        before, after = _GAP.split(self.text[left:start])[-1], _GAP.split(self.text[end:right])[0]
        return " ".join((before + self.text[start:end] + after).split())

    @property
    def is_bare(self) -> bool:
        """It holds values and names, and no word that says what to do with them."""
        marks = [token for token in self.tokens if token.value is not None]
        return bool(marks) and all(map(self.is_filler, self.without("correcting").tokens))

    @property
    def is_elliptic(self) -> bool:
        """It does not say what it asks about: "quanto deu?", "e o de novembro, como tá?"."""
        return all(map(self.is_filler, self.without("asks").without("past").without("vagueverb").tokens))

    def is_filler(self, token: Token) -> bool:
        lists = vocabulary().lists
        return not token.word.islower() or (token.word in lists["function"] and token.word not in lists["asking"])

    def is_content(self, token: Token, *, loosely: bool = False) -> bool:
        """Whether it may be part of the name of a shop, a thing or a person. `loosely`, a plain word may be too."""
        word, lists = token.word, vocabulary().lists
        if not word.islower() or word in lists["noun"]:
            return word == "SHOP" or word in lists["noun"]
        if word in lists["function"] or word in lists["doing"] or (word in self.lexicon.plain and not loosely):
            return False
        return not any(word.endswith(each) for each in lists["verbending"])


def read(text: str, situation: Situation, lexicon: Lexicon) -> Reading:
    no_typos = lexicon.known | own_words(situation)
    tokens = mend(tokenise(text), no_typos, name_words(situation), (*lexicon.common, *shop_words()))
    tokens = spot_names(without_idioms(tokens), text, situation, lexicon.ordinary)
    tokens = spot_quantities(spot_numbers(tokens))
    tokens = spot_shops(spot_times(tokens, situation.today or _NO_TODAY))
    return Reading(text, tuple(tokens), situation, lexicon)
