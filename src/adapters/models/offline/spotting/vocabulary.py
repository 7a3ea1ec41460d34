"""The words that the model knows, read once from `data/words.toml`."""

import tomllib
from collections import defaultdict
from functools import cache, lru_cache
from importlib.resources import files

from attrs import frozen

DATA = files(__name__.rsplit(".", 2)[0]) / "data"


@frozen
class Vocabulary:
    spelling: dict[str, str]
    """From an abbreviation or a sign to the words that it stands for."""
    idioms: dict[str, str]
    """From one word, or none, to the patterns that it replaces."""
    lists: dict[str, frozenset[str]]
    """What a pattern may name with `@`. `gast*` in one is any word that starts so."""
    senses: frozenset[str]
    """The lists whose words mean much the same, so that the classifier learns them together."""
    numbered: dict[str, dict[str, int]]
    """Words that stand for a place in a series: months, weekdays, ordinals."""
    currencies: dict[str, str]
    implied: dict[str, str]
    """From a verb to the description that it implies."""
    synonyms: dict[str, list[list[str]]]
    """For each kind of name, groups of phrases that name the same thing."""
    phrases: dict[str, str]
    """Patterns that several forms share, as `{name}`."""


@cache
def vocabulary() -> Vocabulary:
    words = tomllib.loads((DATA / "words.toml").read_text(encoding="utf-8"))
    lists = {name: frozenset(text.split()) for name, text in (words["lists"] | words["senses"]).items()}
    numbered = {
        name: {word: place for place, group in enumerate(text.split(), 1) for word in group.split("|")}
        for name, text in words["numbered"].items()
    }
    currencies = _inverted(words["currencies"])
    lists |= {name: frozenset(series) for name, series in numbered.items()} | {"currency": frozenset(currencies)}
    return Vocabulary(
        spelling=_inverted(words["spelling"]) | {"\n": "PAUSE"},
        idioms=words["idioms"],
        lists=lists,
        senses=frozenset(f"@{name}" for name in words["senses"]),
        numbered=numbered,
        currencies=currencies,
        implied=_inverted(words["implied"]),
        synonyms={kind: [group.split(", ") for group in groups] for kind, groups in words["synonyms"].items()},
        phrases=words["phrases"],
    )


@lru_cache(maxsize=8192)
def tags_of_word(word: str) -> frozenset[str]:
    """The word itself, and `@name` for each list that holds it."""
    index = _lists_by_entry()
    entries = (word, *(f"{word[:size]}*" for size in range(3, min(len(word), 12) + 1)))
    return frozenset([word, *(tag for entry in entries for tag in index.get(entry, ()))])


@cache
def _lists_by_entry() -> dict[str, list[str]]:
    index = defaultdict(list)
    for name, entries in vocabulary().lists.items():
        for entry in entries:
            index[entry].append(f"@{name}")
    return dict(index)


def _inverted(table: dict[str, str]) -> dict[str, str]:
    return {variant: meaning for meaning, variants in table.items() for variant in variants.split()}
