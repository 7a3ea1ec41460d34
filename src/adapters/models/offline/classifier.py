"""How likely each form is: a linear model over words, their senses and the kinds of value, learnt from the examples."""

import json
import math
import zlib
from array import array
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from itertools import combinations, count, pairwise

from attrs import frozen

from .forms import forms
from .spotting import Lexicon, Reading, Token, vocabulary
from .spotting.vocabulary import DATA

LEARNT = DATA / "learnt.bin"
SCALE = 64
"""A weight is kept as one signed byte, in steps of 1/64."""
_SHARPNESS = 6.0
_STEM = 5
_ENDINGS = ("ei", "ou", "mos", "sse", "ria", "ndo", "ar", "ado", "ada")
_SAME = {"MONEY": "NUMBER", "SPAN": "DAY", "YEAR": "MONTH", "LINE": "CATEGORY"}
_MOST_PAIRED = 30
_LINKS = frozenset({"@article", "@of", "@at", "@to", "e", "que", "com"})
_UNTELLING = frozenset({"PAUSE", "STOP", "QUOTE", "MEASURE", "OTHER", "WORD"})


@frozen(eq=False)
class Classifier:
    names: Sequence[str]
    rows: dict[str, int]
    """For each feature, where its weights start."""
    weights: "array[int]"
    wordings: dict[str, str]
    """For each form, the stems and the senses of the words that its examples use."""
    lexicon: Lexicon
    fingerprint: str

    def rank(self, said: Reading) -> dict[str, float]:
        """Each form's probability."""
        found, size = features(said, self.rows), len(self.names)
        rows = [self.weights[at : at + size] for feature in found if (at := self.rows.get(feature)) is not None]
        scores = [sum(column) * _SHARPNESS * strength(found) / SCALE for column in zip(*rows, strict=True)]
        top = max(scores)
        odds = [math.exp(score - top) for score in scores]
        total = sum(odds)
        return {name: each / total for name, each in zip(self.names, odds, strict=True)}

    def wording(self, name: str) -> frozenset[str]:
        return _as_set(self.wordings.get(name, ""))

    @classmethod
    def unpacked(cls, packed: bytes) -> "Classifier":
        head, _, weights = zlib.decompress(packed).partition(b"\0")
        learnt = json.loads(head)
        rows = dict(zip(learnt["features"], count(0, len(learnt["names"]))))
        lexicon = Lexicon(frozenset(learnt["known"]), tuple(learnt["common"]), frozenset(learnt["plain"]))
        return cls(learnt["names"], rows, array("b", weights), learnt["wordings"], lexicon, learnt["fingerprint"])


@cache
def classifier() -> Classifier:
    return Classifier.unpacked(LEARNT.read_bytes())


@lru_cache(maxsize=128)
def _as_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def stem(word: str) -> str:
    return word[:_STEM]


def strength(found: Collection[str]) -> float:
    """Of each feature, so that a long message is not thereby a surer one."""
    return float((30 / len(found)) ** 0.3)


def features(said: Reading, seen: Collection[str]) -> list[str]:
    """A word that was never `seen` counts as OTHER, which in a request is usually a thing or a shop."""
    tokens = [token for token in said.tokens if token.word != "PAUSE"]
    row = [
        _SAME.get(word, word if word in seen or word.isupper() else "OTHER") for word in (each.word for each in tokens)
    ]
    senses = [_senses(token) for token in tokens]
    general = [
        min((tag for tag in tags if tag[0] == "@"), default=word) for word, tags in zip(row, senses, strict=True)
    ]
    present = sorted({tag for tags in senses for tag in tags})
    plain = [token.word for token in tokens if token.word.islower()]
    found = ["*", f"size:{min(len(row), 10) // 2}", *row, *present]
    found += [f"{a} {b}" for each in (row, general) for a, b in pairwise(["^", *each, "$"])]
    found += [f"{word[:size]}-" for word in plain for size in (4, 6) if len(word) >= size]
    found += [f"-{ending}" for word in plain for ending in _ENDINGS if word.endswith(ending)]
    found += [f"{a}+{b}" for a, b in combinations(present, 2)]
    stems = sorted({stem(word) for word, token in zip(row, tokens, strict=True) if token.tags.isdisjoint(_LINKS)})
    found += [f"{a}|{b}" for a, b in combinations(stems[:_MOST_PAIRED], 2)]
    for kind in ("NUMBER", "GOAL"):
        found += [] if kind in present else [f"no:{kind}", *(f"no:{kind}+{tag}" for tag in present if tag[0] == "@")]
    found += [f"amounts:{min(row.count('NUMBER'), 3)}"]
    found += [f"#{name}" for name, form in forms().items() if said.says(form.signs)]
    found += [f"#{name}" for name in ("unreal", "supposing", "correcting", "asks") if said.says(f"{{{name}}}")]
    return list(dict.fromkeys(found))


def _senses(token: Token) -> list[str]:
    senses = vocabulary().senses
    return [_SAME.get(tag, tag) for tag in token.tags if tag in senses or (tag.isupper() and tag not in _UNTELLING)]
