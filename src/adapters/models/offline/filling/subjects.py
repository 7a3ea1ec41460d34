"""Whom and what a request is about. A name that the household lacks is asked about, never dropped."""

from collections.abc import Sequence
from itertools import compress

from .....contexts.agent import KnownLine
from .....contexts.budget import usual_category
from .....shared import searchable, words
from .. import phrases
from ..spotting import Reading, Token, vocabulary
from .doubts import Doubt, one_of

_JOINERS = ("de", "do", "da", "e")
_BEFORE_A_NAME = ("a", "o", "da", "do", "de", "pra", "pro", "na", "no", "ao", "meta")
_BEFORE_A_THING = (
    "",
    "de",
    "do",
    "da",
    "no",
    "na",
    "num",
    "numa",
    "um",
    "uma",
    "com",
    "em",
    "o",
    "a",
    "NUMBER",
    "MONEY",
)
_LONGEST_NAME = 80


def named(tokens: Sequence[Token]) -> str | Doubt | None:
    return one_of(tokens[0].word, [name for token in tokens for name in token.value]) if tokens else None


def speaker(said: Reading) -> str | Doubt:
    return said.situation.member or one_of("MEMBER", said.situation.members)


def stranger(said: Reading) -> Doubt | None:
    """Somebody outside the household stands where a member should: "quanto a Fernanda gastou?"."""
    suspects = [token for cue in ("subject", "possessor") for match in said.matches(cue) for token in match]
    if said.says("outsider") or any(token.word != "SHOP" and said.is_content(token) for token in suspects):
        return Doubt(phrases.unknown("MEMBER", said.situation.members))
    return None


def person(said: Reading) -> str | Doubt | None:
    """The one member whom a question is about; None if it is about everybody."""
    said = said.without("retracted").without("cardof").without("beneficiary")
    if said.says("both"):
        return None
    if asking := next(said.matches("askedof"), None):  # in "a Ana quer saber quanto eu gastei", she only wonders
        said = said.only(said.tokens[said.tokens.index(asking[0]) :])
    return stranger(said) or named(said.all("MEMBER")) or (speaker(said) if said.says("speaker") else None)


def personal(said: Reading, cue: str) -> bool | None:
    """ "Não é do casal" is personal and "não é pessoal" is shared. None if it says neither."""
    if said.says("notshared"):
        return True
    return False if said.says("shared") else said.says(cue) or None


def card(said: Reading, *, needed: bool = False, instead_of: str | None = None) -> str | Doubt | None:
    """By its name or its owner. When one is `needed` and several would do, it is asked for."""
    said, cards = said.without("retracted"), said.situation.cards
    names = [each.name for each in cards]
    if found := said.all("CARD"):
        fitting = [name for token in found for name in token.value]
        return one_of("CARD", _owned(said, fitting) or fitting)
    if instead_of and said.says("other") and (rest := [name for name in names if name != instead_of]):
        return one_of("CARD", rest)
    if said.all("BANK") or any(said.is_content(match[-1]) for match in said.matches("cardname") if needed):
        return Doubt(phrases.unknown("CARD", names))
    if said.says("cardof", "owncard"):
        return one_of("CARD", _owned(said, names) or names)
    if needed and said.says("speaker", "ispent") and said.says("somecard"):
        names = [each.name for each in cards if each.owner == said.situation.member] or names
    return one_of("CARD", names) if needed else None


def card_of(said: Reading, member: str) -> str | Doubt | None:
    names = [each.name for each in said.situation.cards if each.owner == member]
    return one_of("CARD", names) if names else None


def _owned(said: Reading, names: Sequence[str]) -> list[str]:
    owners = [name for token in said.within("cardof", "MEMBER") for name in token.value]
    owners = owners or ([said.situation.member] if said.says("owncard") else [])
    return [each.name for each in said.situation.cards if each.owner in owners and each.name in names]


def goal(said: Reading) -> str | Doubt | None:
    """By its name; failing that, "a viagem" or "os euros" is the one goal in another currency."""
    goals = [each for each in said.situation.goals if not each.archived]
    if found := said.without("retracted").all("GOAL"):
        common = set.intersection(*(set(token.value) for token in found))
        return one_of("GOAL", sorted(common)) if common else named(found)
    others = [run for run in things(said) if said.before(run[0]) in _BEFORE_A_NAME and not said.only(run).about("trip")]
    if not said.situation.goals:  # a host may give the tools without the names
        return next((said.typed(run) for run in things(said) if not said.only(run).about("trip")), None)
    if others and (said.says("goal", "goalname") or not said.all("NUMBER", "MONEY")):
        return Doubt(phrases.unknown("GOAL", [each.name for each in goals]))
    codes = {token.value.currency if token.word == "MONEY" else token.value for token in said.all("MONEY", "CURRENCY")}
    foreign = [each for each in goals if each.currency != said.situation.currency]
    fitting = [each.name for each in foreign if each.currency in codes]
    if not fitting and said.about("trip"):
        fitting = [each.name for each in foreign]
    return one_of("GOAL", fitting) if fitting else None


def any_goal(said: Reading) -> str | Doubt | None:
    """With no names to go by, the tool itself says which goals there are."""
    names = [each.name for each in said.situation.goals if not each.archived]
    return one_of("GOAL", names) if names else None


def category(said: Reading) -> str | Doubt | None:
    """The category named, or the one where the named shop's purchases go."""
    said = said.without("retracted")
    nearest = [home for group in vocabulary().synonyms["NEAREST"] if group[0] in said.normalised for home in group[1:]]
    usual = (
        usual_category(text, said.situation.categories) for text in [*(t.text for t in said.all("SHOP")), *nearest]
    )
    return named(said.all("CATEGORY")) or next(filter(None, usual), None)


def line(said: Reading) -> KnownLine | None:
    """The line of the plan that is called by its own name."""
    text = searchable(said.text)
    return next((each for each in said.situation.lines if each.name and searchable(each.name) in text), None)


def things(said: Reading, *kinds: str, loosely: bool = False) -> list[list[Token]]:
    """The runs of words that may name a shop or a thing: "pão de queijo". Tokens of `kinds` count as such words."""
    tokens = said.tokens
    content = [said.is_content(token) or token.word in kinds for token in tokens]
    if loosely and not any(content):
        content = [said.is_content(token, loosely=True) and said.before(token) in _BEFORE_A_THING for token in tokens]
    for at in range(1, len(tokens) - 1):
        content[at] |= tokens[at].word in _JOINERS and content[at - 1] and content[at + 1]
    runs: list[list[Token]] = []
    for token in compress(tokens, content):
        if runs and not words(said.text[runs[-1][-1].end : token.start]) and said.before(token) == runs[-1][-1].word:
            runs[-1].append(token)
        else:
            runs.append([token])
    return runs


def implied(said: Reading) -> list[str]:
    """The descriptions that its verbs stand for: "abasteci" is Gasolina."""
    return [vocabulary().implied[word] for word in said.words if word in vocabulary().implied]


def is_entry(said: Reading) -> bool:
    """It has both an amount and what the amount is for."""
    return bool(said.all("NUMBER", "MONEY") and things(said, "CATEGORY", "GOAL"))


def title(said: Reading, tokens: Sequence[Token]) -> str | None:
    """As typed, with a capital; an emoji gives way to its word."""
    text = said.typed(tokens)[:_LONGEST_NAME].strip("\"'“” ")
    if not any(character.isalnum() for character in text) or (
        len(tokens) == 1 and tokens[0].word == "SHOP" and _slipped(text, tokens[0])
    ):
        text = " ".join(token.text for token in tokens)
    return (text[0].upper() + text[1:] if text[:2].islower() else text) if text else None


def _slipped(typed: str, token: Token) -> bool:
    return " ".join(words(typed)) != token.text
