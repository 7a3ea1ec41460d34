"""Searching descriptions: by the start of a word, and by a shop's name however a bank abbreviates it."""

import re
from functools import lru_cache

from ...shared import fold, searchable, words
from .categories import shop_of
from .merchants import BRANDS

_BRAND = re.compile(f" ({'|'.join(BRANDS)}) ")
_SHORT_WORDS = {"gas", "bar", "luz", "net", "tim", "pao", "iof", "99"}


def brand_of(description: str) -> str | None:
    """The name by which people know the shop, where a bank writes it otherwise: "IFD*" is iFood."""
    found = _BRAND.search(searchable(description))
    return BRANDS[found[1]] if found else None


@lru_cache(maxsize=4096)
def search_text(description: str) -> str:
    """The form of a description in which a `search_needle` is looked for."""
    found = _BRAND.search(text := searchable(description))
    brand = BRANDS[found[1]] if found else None
    return text if brand is None or searchable(brand) in text else f"{text}{fold(brand)} "


def search_needle(term: str) -> str:
    """A short word that means something by itself must be whole: "vet" finds Veterinário, but "gás" no gasolina."""
    padded = searchable(term)
    return padded if padded.strip() in _SHORT_WORDS else padded.rstrip()


def is_found(description: str, term: str) -> bool:
    return search_needle(term) in search_text(description) if words(term) else term in description


def shop_name(description: str) -> str:
    """The same for all that was bought at one shop, however it was written."""
    return fold(brand_of(description) or shop_of(description))
