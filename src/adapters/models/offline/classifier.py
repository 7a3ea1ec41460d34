"""How likely each intent is: a linear model over words, word pairs and cues, learnt from `data/examples`."""

import json
import math
from collections.abc import Collection, Sequence
from functools import cache
from itertools import combinations, pairwise

from attrs import frozen

from .spotting import Lexicon, Reading
from .spotting.vocabulary import DATA

LEARNT = DATA / "learnt.json"
SCALE = 100
"""Weights are kept as whole hundredths."""
_STEM = 4
_ENDINGS = ("ei", "ou", "mos", "sse", "ria", "ndo", "ar")
_SAME = {"MONEY": "NUMBER", "SPAN": "DAY", "YEAR": "MONTH"}


@frozen
class Classifier:
    intents: tuple[str, ...]
    weights: dict[str, str]
    """For each feature, pairs of an intent's place and a weight, as text: few of them are ever parsed."""
    lexicon: Lexicon

    def rank(self, said: Reading) -> dict[str, float]:
        """Each intent's probability, the likeliest first."""
        scores = [0.0] * len(self.intents)
        for feature in features(said.words, said.cues, self.weights):
            for place, weight in _parsed(self.weights.get(feature, "")):
                scores[place] += weight
        return dict(sorted(zip(self.intents, softmax(scores), strict=True), key=lambda pair: -pair[1]))


@cache
def _parsed(weights: str) -> tuple[tuple[int, float], ...]:
    numbers = [int(each) for each in weights.split()]
    return tuple((place, weight / SCALE) for place, weight in zip(numbers[::2], numbers[1::2], strict=True))


@cache
def classifier() -> Classifier:
    learnt = json.loads(LEARNT.read_text(encoding="utf-8"))
    known, common, plain = (learnt[name].split() for name in ("known", "common", "plain"))
    lexicon = Lexicon(frozenset(known), tuple(common), frozenset(plain))
    return Classifier(tuple(learnt["intents"].split()), learnt["weights"], lexicon)


def features(words: Sequence[str], cues: Collection[str], seen: Collection[str]) -> list[str]:
    """A word that was never `seen` counts as OTHER, which in a request is usually a thing or a shop."""
    row = [_SAME.get(word, word if word in seen or word.isupper() else "OTHER") for word in words if word != "PAUSE"]
    kinds = sorted({word for word in row if word.isupper()} - {"OTHER"})
    found = ["*", f"size:{min(len(row), 8) // 2}", *row, *(f"{a} {b}" for a, b in pairwise(["^", *row, "$"]))]
    found += [f"{word[:_STEM]}-" for word in words if word.islower() and len(word) >= _STEM]
    found += [f"-{ending}" for word in words for ending in _ENDINGS if word.endswith(ending)]
    found += [f"{a}+{b}" for a, b in combinations(kinds, 2)]
    found += [f"no:{kind}" for kind in ("NUMBER", "GOAL") if kind not in kinds]
    for cue in sorted(cues):
        found += [f"#{cue}", f"#{cue}+{'NUMBER' in kinds}", *(f"#{cue}+{kind}" for kind in kinds if kind != "NUMBER")]
    return list(dict.fromkeys(found))


def softmax(scores: Sequence[float]) -> list[float]:
    top = max(scores)
    odds = [math.exp(score - top) for score in scores]
    total = sum(odds)
    return [each / total for each in odds]
