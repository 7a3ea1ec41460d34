"""Rebuilds `data/learnt.json` from `data/examples`: `python -m cofrinho.adapters.models.offline.training`.

It is seeded logistic regression in plain Python. Words are hidden at random while it learns, so that it leans
on no single one and knows what to make of a word that it has never met.
"""

import hashlib
import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import TypeAlias

from ....contexts.agent import KnownCard, KnownGoal, Situation
from .classifier import LEARNT, SCALE, features, softmax
from .filling import FORMS
from .spotting import Lexicon, Reading, read, vocabulary
from .spotting.names import shop_words
from .spotting.tokens import tokenise
from .spotting.vocabulary import DATA

# The invented household that the examples speak of. Its names become MEMBER, CARD… and are never learnt.
_HOUSEHOLD = Situation(
    today=date(2026, 8, 10),
    members=("Gabriel", "Ana"),
    categories=("Aluguel", "Casa", "Energia", "Internet", "Lazer", "Mercado", "Restaurante", "Saúde", "Transporte"),
    cards=(KnownCard("Nubank"), KnownCard("Itaú")),
    goals=tuple(KnownGoal(name, "BRL", date(2027, 1, 1)) for name in ("Amsterdam", "Reserva de emergência")),
)
_IDLE = ("offTopic", "notSpent", "english", "banking", "remember")
"""Their examples are full of things, and `noun` lists only those of the other intents."""
_RUNS = 3
_EPOCHS = 20
_RATE = 0.12
_PADDED = 0.4
_HIDDEN = 0.12
_DROPPED = 0.35
_NEGLIGIBLE = 0.01
_SMALLEST_KEPT = 5
_COMMON_FROM = 3

_Weights: TypeAlias = dict[str, dict[int, float]]


def examples() -> Iterator[tuple[str, str]]:
    """Each file has sections headed `[intent]`, with one message a line."""
    for file in sorted((DATA / "examples").iterdir(), key=lambda file: file.name):
        intent = ""
        for line in file.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                intent = line.strip("[]")
            elif line and not line.startswith("#"):
                yield intent, line


def fingerprint() -> str:
    """Changes whenever the examples or the vocabulary do."""
    texts = [(DATA / name).read_text(encoding="utf-8") for name in ("words.toml", "cues.toml")]
    return hashlib.sha256(repr([texts, list(examples())]).encode()).hexdigest()[:16]


def learn(labelled: Sequence[tuple[str, str]]) -> dict[str, object]:
    typed = {token.word for _, text in labelled for token in tokenise(text) if token.word.isalpha()}
    listed = set(re.findall(r"\b[a-z]+\b(?!\*)", " ".join([*vocabulary().cues.values(), *vocabulary().idioms])))
    listed |= {word for words in vocabulary().lists.values() for word in words if word.isalpha()}
    synonyms = {
        word for groups in vocabulary().synonyms.values() for group in groups for word in " ".join(group).split()
    }
    lexicon = Lexicon(frozenset(typed | listed | synonyms | set(shop_words())), (), frozenset())
    readings = [(intent, read(text, _HOUSEHOLD, lexicon)) for intent, text in _with_small_talk(labelled)]

    counts = Counter(word for _, said in readings for word in said.words if word.islower())
    counts.update(dict.fromkeys([*vocabulary().lists["month"], *vocabulary().lists["spotted"]], 20))
    plain = {word for intent, said in readings if intent not in _IDLE for word in said.words if word.islower()}
    plain |= listed - vocabulary().lists["noshop"] - vocabulary().lists["abstract"]
    intents = sorted({intent for intent, _ in readings})
    rows = [(intents.index(intent), said) for intent, said in readings]
    weights = _averaged([_descend(rows, len(intents), counts, seed) for seed in range(_RUNS)])
    return {
        "fingerprint": fingerprint(),
        "intents": " ".join(intents),
        "known": " ".join(sorted(word for word in lexicon.known if word.islower())),
        "common": " ".join(sorted((w for w in counts if counts[w] >= _COMMON_FROM), key=lambda w: (-counts[w], w))),
        "plain": " ".join(sorted(plain - vocabulary().lists["noun"])),
        "weights": {feature: text for feature in sorted(weights) if (text := _as_text(weights[feature]))},
    }


def _with_small_talk(labelled: Sequence[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """The sections `before` and `after` hold what people put around a request without changing it."""
    chance = random.Random(0)
    before, after = ([text for intent, text in labelled if intent == side] for side in ("before", "after"))
    for intent, text in labelled:
        if intent not in ("before", "after"):
            yield intent, text
        if intent in FORMS and chance.random() < _PADDED:
            bare = text.rstrip("?.!")
            yield intent, chance.choice([f"{chance.choice(before)} {text}", f"{bare} {chance.choice(after)}"])


def _descend(rows: list[tuple[int, Reading]], size: int, counts: Counter[str], seed: int) -> _Weights:
    chance = random.Random(seed)
    weights: _Weights = defaultdict(lambda: defaultdict(float))
    for epoch in range(_EPOCHS):
        chance.shuffle(rows)
        for wanted, said in rows:
            seen = {word for word in said.words if chance.random() > _HIDDEN + 0.4 / (counts[word] or 1)}
            active = [weights[each] for each in features(said.words, said.cues, seen) if chance.random() > _DROPPED]
            scores = [0.0] * size
            for row in active:
                for place, weight in row.items():
                    scores[place] += weight
            for place, probability in enumerate(softmax(scores)):
                if abs(error := (place == wanted) - probability) > _NEGLIGIBLE:
                    step = error * _RATE * (1 - epoch / _EPOCHS)
                    for row in active:
                        row[place] += step
    return weights


def _averaged(runs: Sequence[_Weights]) -> _Weights:
    """One run's luck would decide the close calls, and change them with every example added."""
    mean: _Weights = defaultdict(lambda: defaultdict(float))
    for weights in runs:
        for feature, row in weights.items():
            for place, weight in row.items():
                mean[feature][place] += weight / len(runs)
    return mean


def _as_text(row: dict[int, float]) -> str:
    kept = ((place, round(weight * (1 - _DROPPED) * SCALE)) for place, weight in sorted(row.items()))
    return " ".join(f"{place} {weight}" for place, weight in kept if abs(weight) >= _SMALLEST_KEPT)


if __name__ == "__main__":
    Path(str(LEARNT)).write_text(json.dumps(learn(list(examples())), indent=0) + "\n", encoding="utf-8")
