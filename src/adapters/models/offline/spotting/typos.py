"""Mending typos, cautiously: an unknown word is far more often a shop or a thing than a slip."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from attrs import evolve

from .tokens import Token

_SHORTEST = 4
_PLAINLY_FROM = 5
_ANY_SLIP_FROM = 6
_TWO_SLIPS_FROM = 10
_SOUNDS = {
    "oo": "u",
    "ou": "u",
    "ch": "x",
    "ss": "s",
    "ce": "se",
    "ci": "si",
    "z": "s",
    "y": "i",
    "k": "c",
    "w": "v",
    "h": "",
    "n": "m",
}
_ALIKE = ("aeiou", "csxz", "gj", "lu", "cq")
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_SOUND = re.compile("|".join(_SOUNDS))
_DOUBLED = re.compile(r"(.)\1")


def mend(
    tokens: list[Token], known: Iterable[Collection[str]], names: Collection[str], common: Iterable[str]
) -> list[Token]:
    """An unknown word becomes the household's name, or else the common word, that it is one slip from.

    The plural of a known word is no slip: "gatos" is not "gastos".
    """
    mended: list[Token] = []
    for token in tokens:
        is_thing = bool(mended) and mended[-1].word in ("um", "uma", "num", "numa")
        word = token.word
        is_known = any(form in words for words in (*known, names) for form in (word, word.removesuffix("s")))
        if len(word) >= _SHORTEST and word.isalpha() and word.islower() and not is_known:
            name = _meant(word, names) or _slip_before_the_s(word, names)
            word = name or (None if is_thing or len(token.tags) > 2 else _meant(word, common)) or word
        mended.append(token if word == token.word else evolve(token, word=word, text=word))
    return mended


def is_plainly_mistyped(typed: str, candidates: Iterable[str]) -> bool:
    """Two letters swapped, or a spelling that sounds the same: unlike other slips, these seldom make another word."""
    near = (word for word in candidates if word != typed and len(word) >= _PLAINLY_FROM and word[0] == typed[0])
    return any(
        (sorted(word) == sorted(typed) or _sound(word) == _sound(typed)) and _is_slip(typed, word)
        for word in near
        if abs(len(word) - len(typed)) < 2
    )


def _meant(typed: str, candidates: Iterable[str]) -> str | None:
    near = (word for word in candidates if word[0] == typed[0] and abs(len(word) - len(typed)) <= 2)
    return next((word for word in near if _is_slip(typed, word)), None)


def _slip_before_the_s(typed: str, names: Collection[str]) -> str | None:
    """Names come without their final s: "vinicus" is one letter short of "viniciu" and an s."""
    longer = (name for name in names if len(name) >= len(typed))
    return _meant(typed[:-1], longer) if typed.endswith("s") else None


def _is_slip(typed: str, word: str) -> bool:
    from rapidfuzz.distance import OSA

    distance = OSA.distance(typed, word, score_cutoff=2)
    if distance > 2 or typed in (word + "a", word + "s"):  # Gabriela is not Gabriel
        return False
    if len(word) < _SHORTEST:
        return _DOUBLED.sub(r"\1", typed) == word
    if _sound(typed) == _sound(word) or len(word) >= _TWO_SLIPS_FROM:
        return True
    if distance > 1 or (typed[:-1] == word[:-1] and typed[-1] + word[-1] in ("ao", "oa")):
        return False
    if len(typed) != len(word):
        return len(word) >= _ANY_SLIP_FROM or len(typed) < len(word)
    changed = next(pair for pair in zip(typed, word, strict=True) if pair[0] != pair[1])
    return sorted(typed) == sorted(word) or (len(word) >= _ANY_SLIP_FROM and _are_confused(*changed))


def _are_confused(typed: str, meant: str) -> bool:
    """Two vowels, two letters of one sound, or neighbouring keys: "apertei" is no slip for "acertei"."""
    if any(typed in group and meant in group for group in _ALIKE):
        return True
    keys = [(row, keys.find(each)) for each in (typed, meant) for row, keys in enumerate(_KEYBOARD) if each in keys]
    return len(keys) == 2 and all(abs(one - other) <= 1 for one, other in zip(*keys, strict=True))


@lru_cache(maxsize=4096)
def _sound(word: str) -> str:
    return _DOUBLED.sub(r"\1", _SOUND.sub(lambda match: _SOUNDS[match[0]], word))
