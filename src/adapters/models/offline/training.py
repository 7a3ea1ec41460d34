"""Rebuilds `data/learnt.bin` from the forms' examples: `python -m cofrinho.adapters.models.offline.training`.

It fits linear support vector machines with scikit-learn, which only this module needs. Each example is also learnt with
words hidden and small talk added, so that no single word decides and a word never met means little.
"""

import hashlib
import json
import random
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Any

from attrs import evolve

from ....contexts.agent import KnownAccount, KnownCard, KnownGoal, KnownIncome, KnownLine, KnownLoan, Situation
from ....shared import Money
from .classifier import LEARNT, SCALE, features, stem, strength
from .forms import forms
from .spotting import Lexicon, Reading, read, vocabulary
from .spotting.names import shop_words
from .spotting.tokens import tokenise
from .spotting.typos import is_plainly_mistyped
from .spotting.vocabulary import DATA

_SOME = Money.of(100, "BRL")
_BILLS = ("Aluguel", "Condomínio", "Energia", "Internet")
# The invented household that the examples speak of. Its names become MEMBER, CARD… and are never learnt.
HOUSEHOLD = Situation(
    today=date(2026, 8, 10),
    members=("Gabriel", "Ana"),
    categories=(*_BILLS, "Casa", "Lazer", "Mercado", "Restaurante", "Saúde", "Transporte"),
    lines=(*(KnownLine(name, _SOME, due_day=10) for name in _BILLS), KnownLine("Lazer", _SOME, "Netflix")),
    cards=(KnownCard("Nubank"), KnownCard("Itaú")),
    goals=tuple(KnownGoal(name, "BRL", date(2027, 1, 1)) for name in ("Amsterdam", "Reserva de emergência")),
    accounts=(
        KnownAccount("Conta Itaú"),
        KnownAccount("Sicoob"),
        KnownAccount("VR", "voucher"),
        KnownAccount("Poupança", "savings"),
    ),
    incomes=(KnownIncome("Ana", _SOME, "Adiantamento"),),
    loans=(KnownLoan("Marcelo"), KnownLoan("Rita")),
)
_NEWCOMERS = Situation(today=HOUSEHOLD.today, members=HOUSEHOLD.members)
_SOFTNESS = 0.08
_USUAL_ROWS = 400
_HIDDEN = 0.15
_RAREST_FEATURE = 4
_SMALLEST_KEPT = 2
_COMMON_FROM = 3
_OFTEN = 12
_WORDING_FROM = 2
_NAMES = {"ana", "aninha", "gabriel", "gabi", "gab", "amsterdam", "sicoob", "marcelo", "rita"}
_NOUN_FOLLOWS = frozenset({"@article", "@of", "@at", "com", "pro"})


def examples() -> list[tuple[str, str]]:
    return [(name, line) for name, form in forms().items() for line in form.examples.splitlines() if line]


def fingerprint() -> str:
    """Changes with what the weights depend on: the examples, the words, and the code that makes features of them."""
    here = Path(__file__).parent
    code = [*sorted(here.glob("spotting/*.py")), here / "classifier.py", Path(__file__)]
    sources = [path.read_text(encoding="utf-8").split() for path in code]
    data = [(DATA / name).read_text(encoding="utf-8") for name in ("words.toml", "small_talk.txt")]
    signs = [form.signs.split() for form in forms().values()]
    return hashlib.sha256(repr([sources, data, signs, examples()]).encode()).hexdigest()[:16]


def learn(labelled: Sequence[tuple[str, str]]) -> bytes:
    around = [
        line for line in (DATA / "small_talk.txt").read_text(encoding="utf-8").splitlines() if line[:1] not in "#"
    ]
    lexicon = _lexicon([*around, *(text for _, text in labelled)])
    readings = [(name, read(text, HOUSEHOLD, lexicon)) for name, text in labelled]
    readings += [(name, read(text, _NEWCOMERS, lexicon)) for name, text in labelled if forms()[name].introduces]
    counts = Counter(word for _, said in readings for word in said.words if word.islower())
    talk = [read(line, HOUSEHOLD, lexicon) for line in around]
    talk += [
        said for name, said in readings if name == "offTopic" and not said.says("ASKS|@amount|@name|@asking|@time")
    ][::6]
    names, kept, weights = _fitted(list(_rows(readings, talk, counts)))

    plain = _plain([*talk, *(said for _, said in readings)])
    head = {
        "fingerprint": fingerprint(),
        "names": names,
        "features": kept,
        "wordings": _wordings(readings, evolve(lexicon, plain=plain)),
        "known": sorted(lexicon.known),
        "common": lexicon.common,
        "plain": sorted(plain),
    }
    return zlib.compress(json.dumps(head).encode() + b"\0" + weights, 9)


def _lexicon(texts: Sequence[str]) -> Lexicon:
    """The examples have typos and nicknames too, which must not pass for words."""
    words = vocabulary()
    typed = Counter(
        token.word for text in texts for token in tokenise(text) if token.word.isalpha() and token.word.islower()
    )
    phrases = [
        *words.idioms.values(),
        *(phrase for groups in words.synonyms.values() for group in groups for phrase in group),
    ]
    listed = {word for each in words.lists.values() for word in each} | set(" ".join(phrases).replace("|", " ").split())
    listed = {word for word in listed | set(shop_words()) if word.isalpha() and word.islower()}
    targets = [*(word for word, count in typed.items() if count >= _OFTEN), *shop_words()]
    slips = {
        word
        for word, count in typed.items()
        if word not in listed and count < _OFTEN and is_plainly_mistyped(word, targets)
    }
    known = (listed | typed.keys()) - slips - _NAMES
    common = (word for word, count in typed.most_common() if count >= _COMMON_FROM and word in known)
    return Lexicon(
        frozenset(known),
        tuple(dict.fromkeys((*common, *sorted(words.lists["month"] | words.lists["spotted"])))),
        frozenset(),
    )


def _wordings(readings: Sequence[tuple[str, Reading]], lexicon: Lexicon) -> dict[str, str]:
    """The stems in which each form is asked for. For a sum, a thing that an example names is not among them."""
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    for name, said in readings:
        is_thing = evolve(said, lexicon=lexicon).is_content
        for token in (each for each in said.tokens if each.word.islower()):
            doubted = forms()[name].sums and is_thing(token)
            uses[name].update(token.tags & vocabulary().senses)
            uses[name][stem(token.word)] += "@noun" not in token.tags if doubted else _WORDING_FROM
    return {name: " ".join(sorted(each for each in used if used[each] >= _WORDING_FROM)) for name, used in uses.items()}


def _plain(readings: Sequence[Reading]) -> frozenset[str]:
    """The words that name nothing: those with a sense, and those that seldom stand where a noun does."""
    uses: Counter[str] = Counter()
    as_noun: Counter[str] = Counter()
    for said in readings:
        for token in said.tokens:
            before, after = said.whole[max(token.place - 1, 0)], said.whole[token.place + 1 : token.place + 2]
            uses[token.word] += 1
            priced = not token.place and any("@amount" in each.tags for each in after)
            proper = token.place > 0 and "PAUSE" not in before.tags and said.text[token.start].isupper()
            as_noun[token.word] += priced or proper or not before.tags.isdisjoint(_NOUN_FOLLOWS)
    seldom = {word for word, count in uses.items() if word.islower() and count > 1 and as_noun[word] * 4 < count}
    return frozenset(seldom - vocabulary().lists["noun"])


def _rows(
    readings: Sequence[tuple[str, Reading]], talk: Sequence[Reading], counts: Counter[str]
) -> Iterator[tuple[str, list[str]]]:
    chance, seen = random.Random(0), {word for word, count in counts.items() if count > 1}
    for name, said in readings:
        yield name, features(said, seen)
        noisy = _padded(said, chance.choice(talk)) if forms()[name].arguments and chance.random() < 0.5 else said
        shown = {word for word in noisy.words if word in seen and chance.random() > _HIDDEN + 1 / counts[word]}
        yield name, [each for each in features(noisy, shown) if each == "*" or chance.random() > _HIDDEN]


def _padded(said: Reading, talk: Reading) -> Reading:
    return said.only((*said.tokens, *talk.tokens) if talk.text[-1] == "_" else (*talk.tokens, *said.tokens))


def _fitted(rows: Sequence[tuple[str, list[str]]]) -> tuple[list[str], list[str], bytes]:
    """The forms, the features that came to matter, and a row of weights for each of those."""
    from sklearn.feature_extraction import DictVectorizer  # type: ignore[import-untyped]
    from sklearn.svm import LinearSVC  # type: ignore[import-untyped]

    uses = Counter(feature for _, found in rows for feature in found)
    vectoriser = DictVectorizer()
    matrix = vectoriser.fit_transform(
        dict.fromkeys((each for each in found if uses[each] >= _RAREST_FEATURE), strength(found)) for _, found in rows
    )
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    names = [name for name, _ in rows]
    evened = {name: max(_USUAL_ROWS / count, 1) ** 0.4 for name, count in Counter(names).items()}
    machine = LinearSVC(C=_SOFTNESS, dual=True, fit_intercept=False, tol=0.05, class_weight=evened, random_state=0).fit(
        matrix, names
    )
    weights: Any = (machine.coef_.T * SCALE).round().clip(-127, 127).astype("int8")
    weights[abs(weights) < _SMALLEST_KEPT] = 0
    kept = weights.any(axis=1)
    return machine.classes_.tolist(), vectoriser.get_feature_names_out()[kept].tolist(), weights[kept].tobytes()


if __name__ == "__main__":
    Path(str(LEARNT)).write_bytes(learn(examples()))
