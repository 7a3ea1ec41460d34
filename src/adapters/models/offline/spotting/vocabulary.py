"""The words that the model knows, read once from the TOML files in `data`."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from attrs import frozen

from .patterns import Grammar

DATA = files(__name__.rsplit(".", 2)[0]) / "data"


@frozen
class Vocabulary:
    spelling: dict[str, str]
    """From an abbreviation or a sign to the words that it stands for."""
    idioms: dict[str, str]
    """From patterns to the one word that replaces them, if any."""
    lists: dict[str, frozenset[str]]
    numbered: dict[str, dict[str, int]]
    """Words that stand for a place in a series: months, weekdays, ordinals."""
    currencies: dict[str, str]
    implied: dict[str, str]
    """From a verb to the description that it implies."""
    synonyms: dict[str, list[list[str]]]
    """For each kind of name, groups of phrases that name the same thing."""
    cues: dict[str, str]
    signs: dict[str, dict[str, str]]
    """For each intent, the patterns that it needs, that rule it out, and that make it likely."""
    grammar: Grammar


@cache
def vocabulary() -> Vocabulary:
    words, cues = _load("words.toml"), _load("cues.toml")
    lists = {name: frozenset(text.split()) for name, text in words["lists"].items()}
    numbered = {
        name: {word: place for place, group in enumerate(text.split(), 1) for word in group.split("|")}
        for name, text in words["numbered"].items()
    }
    currencies = _inverted(words["currencies"])
    lists |= {name: frozenset(series) for name, series in numbered.items()} | {"currency": frozenset(currencies)}
    return Vocabulary(
        spelling=_inverted(words["spelling"]) | {"\n": "PAUSE"},
        idioms={patterns: word for word, patterns in words["idioms"].items()},
        lists=lists,
        numbered=numbered,
        currencies=currencies,
        implied=_inverted(words["implied"]),
        synonyms={kind: [group.split(", ") for group in groups] for kind, groups in words["synonyms"].items()},
        cues=cues,
        signs={
            intent: {role: patterns.format_map(cues) for role, patterns in signs.items()}
            for intent, signs in _load("intents.toml").items()
        },
        grammar=Grammar(lists),
    )


def _load(name: str) -> dict[str, Any]:
    return tomllib.loads((DATA / name).read_text(encoding="utf-8"))


def _inverted(table: dict[str, str]) -> dict[str, str]:
    return {variant: meaning for meaning, variants in table.items() for variant in variants.split()}
