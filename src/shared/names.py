"""Names as people type them: without regard to case or accents, and by whole words."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Protocol, TypeVar

from .errors import Ambiguous, BadText, NameNeeded, NameTaken, NoneYet, NoneYetNamed, NotFound

T = TypeVar("T")

MAX_TEXT = 200
_SHORT_TERM = 3
_CANDIDATES_SHOWN = 30
_WORD = re.compile(r"[^\W_]+")
_ASCII_WORDS = re.sub(rb"[\W_]", b" ", bytes(range(256)))
_ACCENT = re.compile("[\u0300-\u036f]")
# Pasted text brings these along, and they would make two names that look alike differ.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
# Terminal escapes, direction overrides and lone surrogates: they change how text shows, or cannot be stored.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    bare = text if text.isascii() else _ACCENT.sub("", unicodedata.normalize("NFKD", _INVISIBLE.sub("", text)))
    return " ".join(bare.casefold().split())


def words(text: str) -> list[str]:
    return list(_words(text))


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    if text.isascii():  # as banks write, and several times faster
        return tuple(text.encode().translate(_ASCII_WORDS).decode().lower().split())
    return tuple(_WORD.findall(fold(text)))


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def clean_text(text: str) -> str:
    """A name or description as one printable line. Refuses an empty or overlong one."""
    plain = text.isascii() and text.isprintable()
    cleaned = " ".join((text if plain else printable(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)))).split())
    if len(cleaned) > MAX_TEXT or not (cleaned if plain else fold(cleaned)):
        raise BadText(text=cleaned, limit=MAX_TEXT)
    return cleaned


def searchable(text: str) -> str:
    """The form of a text in which a `needle` is looked for."""
    return f" {' '.join(_words(text))} "


def needle(term: str) -> str:
    """A short term must be a whole word, so "gás" misses "gasolina"; a longer one may sit inside a word."""
    padded = searchable(term)
    return padded if len(padded.strip()) <= _SHORT_TERM else padded.strip()


def mentions(text: str, term: str) -> bool:
    return needle(term) in searchable(text) if words(term) else term in text


def find(name: str | None, among: Sequence[T], name_of: Callable[[T], str], *, kind: str, exactly: bool = False) -> T:
    """An exact match wins, then (unless `exactly`) whole words that fit one name. With no name, the only one."""
    if not among:
        raise NoneYet(kind=kind) if name is None else NoneYetNamed(kind=kind, name=name)
    if name is None:
        if len(among) > 1:
            raise NameNeeded(kind=kind, candidates=_listed(map(name_of, among), " ou "))
        return among[0]
    wanted = set() if exactly else set(words(name))
    matches = [item for item in among if fold(name_of(item)) == fold(name)] or [
        item for item in among if wanted and wanted <= set(words(name_of(item)))
    ]
    if not matches:
        raise NotFound(kind=kind, name=name, candidates=_listed(map(name_of, among), ", "))
    if len(matches) > 1:
        raise Ambiguous(name=name, candidates=_listed(map(name_of, matches), " ou "))
    return matches[0]


class _Archivable(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def archived(self) -> bool: ...


A = TypeVar("A", bound=_Archivable)


def find_active(name: str | None, among: Sequence[A], *, kind: str) -> A:
    """`find`, where what is archived is found by its exact name, or when nothing else fits."""
    exact = [each for each in among if name and fold(each.name) == fold(name)]
    try:
        return find(name, exact or [each for each in among if not each.archived], attrgetter("name"), kind=kind)
    except NotFound:
        return find(name, among, attrgetter("name"), kind=kind)


def ensure_distinct(names: Iterable[str], *, kind: str) -> None:
    seen: set[str] = set()
    for name in names:
        if fold(name) in seen:
            raise NameTaken(kind=kind, name=name)
        seen.add(fold(name))


def _listed(names: Iterable[str], separator: str) -> str:
    listed = list(names)
    return separator.join(listed[:_CANDIDATES_SHOWN]) + ("…" if len(listed) > _CANDIDATES_SHOWN else "")
