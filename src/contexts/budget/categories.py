"""Which category an expense is filed under when nobody says."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache

from ...shared import clean_text, find, fold, mentions, searchable, words
from .budget import Budget
from .errors import CATEGORY
from .merchants import KINDS, PAYMENT_WORDS

UNCATEGORISED = "Outros"
STARTER_CATEGORIES = (
    *("Mercado", "Restaurante", "Transporte", "Saúde", "Aluguel", "Contas", "Assinaturas", "Lazer", "Viagem"),
    *("Pet", "Educação", "Roupas", "Beleza", "Casa", "Compras", "Presentes", "Tarifas"),
)
"""For a known kind of shop that fits none of the couple's categories."""
_SHOP_WORDS = 4
_LONGEST_PHRASE = 3


def categorise(description: str, budget: Budget, categories: Collection[str], precedent: str | None) -> str:
    """The couple's rules, then how they filed that shop before, then their own names, then the built-in list.

    Of several rules that fit, the one with the longest text wins.
    """
    if rules := [rule for rule in budget.rules if mentions(description, rule.contains)]:
        return max(rules, key=lambda rule: len(rule.contains)).category
    if precedent:
        return precedent
    text = searchable(description)
    if named := [line for line in budget.lines if line.name and line.amount and searchable(line.name) in text]:
        return max(named, key=lambda line: line.since).category
    return usual_category(description, categories) or existing_category(UNCATEGORISED, categories)


def suggested_category(description: str, stated: str | None, categories: Collection[str]) -> str:
    """For a bank's line that `categorise` cannot place: by the category that the bank stated, or the kind of shop."""
    if stated and (theirs := usual_category(stated, categories)):
        return theirs
    usual = usual_category(description, STARTER_CATEGORIES) or usual_category(stated or "", STARTER_CATEGORIES)
    return existing_category(usual, categories) if usual else UNCATEGORISED


def usual_category(description: str, categories: Collection[str]) -> str | None:
    """The one of `categories` where such a purchase usually goes. Longer phrases count first."""
    theirs = _by_words(frozenset(categories))
    for phrase in _phrases(words(description)):
        if phrase in theirs:
            return theirs[phrase]
        if homes := _homes().get(phrase):
            # A known phrase settles it even with no home: "mercado livre" is not groceries.
            return next((theirs[home] for home in homes if home in theirs), None)
    return None


def shop_of(description: str) -> str:
    """What stays the same between two purchases at one shop: no numbers, and no words about the payment."""
    kept = [word for word in words(description) if word.isalpha() and word not in PAYMENT_WORDS]
    return " ".join(kept[:_SHOP_WORDS]) or fold(description)


def existing_category(name: str, categories: Collection[str]) -> str:
    """For a write: the category of exactly that name, or else a new one."""
    return next((known for known in categories if fold(known) == fold(name)), None) or clean_text(name)


def find_category(name: str, categories: Collection[str], *, exactly: bool = False) -> str:
    """For a question: the category that the words fit."""
    return find(name, sorted(categories), str, kind=CATEGORY, exactly=exactly)


def _phrases(text: list[str]) -> Iterator[str]:
    singular = _singular(text).split()
    for size in range(min(_LONGEST_PHRASE, len(text)), 0, -1):
        for start in range(len(text) - size + 1):
            if size > 1 or text[start] not in PAYMENT_WORDS:  # the "compra" of "compra no débito" is not Compras
                yield " ".join(singular[start : start + size])


def _singular(phrase: list[str]) -> str:
    return " ".join(word.removesuffix("s") if len(word) > 3 else word for word in phrase)


@lru_cache(maxsize=64)
def _by_words(categories: frozenset[str]) -> dict[str, str]:
    """Each category under its own name, and "Bares e restaurantes" under either half too."""
    halves = {_singular(words(half)): name for name in sorted(categories) for half in fold(name).split(" e ")}
    return halves | {_singular(words(name)): name for name in sorted(categories)}


@cache
def _homes() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for homes, phrases in KINDS.items():
        plain = [_singular(words(home)) for home in homes.split(",")]
        found |= {_singular(words(phrase)): plain for phrase in phrases.split(",")}
    return found
