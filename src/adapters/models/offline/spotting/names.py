"""The household's own names in a message, and the shops that everybody knows."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import takewhile
from typing import TypeAlias

from attrs import evolve

from .....contexts.agent import KnownCard, Situation
from .....contexts.budget.merchants import KINDS
from .....shared import fold, words
from .lookalikes import in_their_place
from .rewriting import renamed, rewrite
from .tokens import Token, tokenise
from .vocabulary import vocabulary

_Phrase: TypeAlias = tuple[str, ...]
_Index: TypeAlias = dict[_Phrase, dict[str, tuple[str, ...]]]
"""From a phrase to the kinds of thing that it names, the likeliest first, and to the names that it fits."""

_LONGEST = 6
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_HEADS = (("festa", "aniversario", "meta"), ("parcela", "prestacao", "financiamento"))
_WHOSE = re.compile(r" d[ao] [A-ZÀ-Ú]")
_ACCENTED_WORDS = ("cá", "dó", "fé", "há", "já", "lá", "má", "né", "nó", "pá", "pé", "pó", "ré", "só", "vó", "vô")
_PARTNER = "@mine @spouse|mozao|patroa|maridao, [meu] [amor] gastou|pagou, a|o|pra|pro|da|do [@darling]"
_METHODS = {
    "voucher": "@voucher, no|do|pelo|meu|o [vale|va], @amount [va], ^ [va]",
    "debit": "cartao de debito, debito",
    "pix": "pix",
    "cash": """especie, em|no [dinheiro], cash, @amount PAUSE? [dinheiro], foi|PAUSE|aceita|aceitava [dinheiro] $,
        ^ [dinheiro] $""",
    "boleto": "no|por|via|pelo|em|NUMBER|MONEY [boleto], @amount PAUSE [boleto]",
    "credit": "cartao de credito, no|pelo|em|via|NUMBER|MONEY|PAUSE [credito], @amount ... [credito] $",
}
_NOT_CALLED = {"ele": ("a", "ine", "ane", "ele", "elle"), "ela": ("o", "os", "son", "ton", "or", "us")}
"""The endings of names that a pronoun is unlikely to stand for. If it is the one who paid after all, we ask who."""
_SYNONYMS_OF = {"ACCOUNT": "CARD", "LINE": "CATEGORY"}
_ARTICLES = ("a", "o", "da", "do", "pra", "pro", "pela", "pelo")


def name_words(situation: Situation) -> list[str]:
    return [phrase[0] for phrase in _index(_names(situation), exact=True) if len(phrase) == 1]


def own_words(situation: Situation) -> frozenset[str]:
    """Every word of the household's names, however odd: none of them is a typo."""
    others = (*(shop.name for shop in situation.shops), *(each.name or "" for each in situation.incomes))
    return _words_of((*(name for _, name in _names(situation)), *others))


@lru_cache(maxsize=32)
def _words_of(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(words(" ".join(names)))


def spot_names(tokens: list[Token], text: str, situation: Situation, is_ordinary: Callable[[str], bool]) -> list[Token]:
    """The value of a name's token is every name that fits, so that a tie can be asked about."""
    tokens = in_their_place(_spot(tokens, _index(_names(situation), exact=False)), text)
    for at, token in enumerate(tokens):
        opens = (
            at == 0 and len(tokens) > 1 and (tokens[1].word in ("me", "ja") or tokens[1].word.endswith(("ou", "eu")))
        )
        after_article = opens or len(token.word) > 2 or (at > 0 and tokens[at - 1].word in _ARTICLES)
        is_word = is_ordinary(token.word) and not _is_written_as_a_name(text[token.start : token.end])
        for kind, people in (("PERSON", [loan.person for loan in situation.loans]), ("MEMBER", situation.members)):
            if after_article and token.word.islower() and not is_word and (fitting := _nicknamed(token.word, people)):
                tokens[at] = evolve(token, word=kind, value=fitting)
        placed = at and (tokens[at - 1].word in ("no", "do", "pelo", "o") or not is_word)
        if placed and len(token.word) > 3 and len(token.tags) == 2:
            fitting = tuple(card.name for card in situation.cards if fold(card.name).startswith(token.word))
            tokens[at] = evolve(token, word="CARD", value=fitting) if fitting else tokens[at]  # "no hiper"
    others = tuple(name for name in situation.members if name != situation.member)
    tokens = renamed(tokens, _PARTNER, "MEMBER", others)
    return [_with_what_it_implies(token, situation, others) for token in tokens]


def _with_what_it_implies(token: Token, situation: Situation, others: tuple[str, ...]) -> Token:
    if token.word in ("ela", "ele"):
        fitting = tuple(name for name in others if not fold(name).split()[0].endswith(_NOT_CALLED[token.word]))
        pronoun = evolve(token, aliases=frozenset({"PRONOUN"}))
        return evolve(pronoun, word="MEMBER", value=fitting) if fitting else pronoun
    named = [name for each in (token, *token.also) if each.word in ("LINE", "CATEGORY") for name in each.value]
    bills = [line for line in situation.all_lines if line.due_day and (line.name in named or line.category in named)]
    billed = {(line.category, line.name) for line in bills}  # a month's extra on a bill has no day of its own
    spent_freely = any(
        line.category in named and (line.category, line.name) not in billed for line in situation.all_lines
    )
    if bills and (token.word == "LINE" or not spent_freely):
        names = tuple(line.name or line.category for line in bills)
        return evolve(token, also=(*token.also, evolve(token, word="BILL", value=names, also=())))
    earned = tuple(each.name for each in situation.incomes if each.name and _names_an_income(token, each.name))
    return evolve(token, also=(*token.also, evolve(token, word="INCOME", value=earned, also=()))) if earned else token


def _names_an_income(token: Token, name: str) -> bool:
    said = (token.word,) if token.word.islower() else tuple(token.text.split())
    return token.word != "MEMBER" and _stems(list(said)) in _income_phrases(name)


@lru_cache(maxsize=256)
def _income_phrases(name: str) -> frozenset[_Phrase]:
    name = name.replace("13º", "decimo").replace("13°", "decimo").replace("13o", "decimo")
    name = "decimo" if "decimo" in words(name) else name
    return frozenset((*_whole("INCOME", name), *_parts("INCOME", name), *_synonyms("INCOME", name)))


def spot_methods(tokens: list[Token], situation: Situation) -> list[Token]:
    """How it was paid, and a card by its last digits."""
    for card in situation.cards:
        build = partial(_by_digits, card)
        tokens = rewrite(tokens, "final|terminado|terminando|cartao|CARD em|STAR? STAR? STAR? [NUMBER|YEAR]", build)
    for method, source in _METHODS.items():
        tokens = renamed(tokens, source, "METHOD", method)
    return tokens


def _by_digits(card: KnownCard, found: Sequence[Token]) -> tuple[str, tuple[str]] | None:
    return ("CARD", (card.name,)) if found[0].text == card.last_digits else None


def spot_shops(tokens: list[Token], situation: Situation, plain: Collection[str]) -> list[Token]:
    """Those that everybody knows, and the words that mean nothing to us but name where this household buys."""
    theirs = _shop_names(tuple(shop.name for shop in situation.shops))
    tokens = _spot(renamed(tokens, "banco do brasil, @bank", "BANK"), _shops())
    return [
        evolve(token, word="SHOP", value=())
        if token.word in theirs and token.word not in plain and token.tags == {token.word, "WORD"}
        else token
        for token in tokens
    ]


@lru_cache(maxsize=32)
def _shop_names(descriptions: tuple[str, ...]) -> frozenset[str]:
    """In "Ração do Paçoca", the last word is no shop."""
    heads = (takewhile(lambda word: word not in ("de", "do", "da", "pra", "com"), words(each)) for each in descriptions)
    return frozenset(word for head in heads for word in head if word.isalpha() and len(word) > 3)


@cache
def shop_words() -> list[str]:
    return [word for phrase in _shops() for word in phrase]


def _spot(tokens: list[Token], index: _Index) -> list[Token]:
    stems, spotted, at = _stems([token.word for token in tokens]), [], 0
    while at < len(tokens):
        size = next(
            (size for size in range(min(_LONGEST, len(tokens) - at), 0, -1) if stems[at : at + size] in index), 0
        )
        if size:
            meanings = index[stems[at : at + size]].items()
            first, *rest = (Token.over(tokens[at : at + size], kind, names) for kind, names in meanings)
        spotted.append(evolve(first, also=tuple(rest)) if size else tokens[at])
        at += size or 1
    return spotted


def _stems(phrase: list[str]) -> _Phrase:
    return tuple(word.removesuffix("s") if len(word) > 3 else word for word in phrase)


def _key(name: str) -> _Phrase:
    return _stems([token.word for token in tokenise(name)])


def _names(situation: Situation) -> tuple[tuple[str, str], ...]:
    return (
        *(("MEMBER", name) for name in situation.members),
        *(("CARD", card.name) for card in situation.cards),
        *(("CATEGORY", name) for name in situation.categories),
        *(("LINE", line.name) for line in situation.all_lines if line.name),
        *(("GOAL", goal.name) for goal in situation.goals),
        *(("ACCOUNT", account.name) for account in situation.accounts),
        *(("PERSON", loan.person) for loan in situation.loans),
    )


@lru_cache(maxsize=32)
def _index(names: tuple[tuple[str, str], ...], *, exact: bool) -> _Index:
    """A whole name beats a part of one, and a part beats a synonym. `exact` leaves the synonyms out."""
    index: _Index = defaultdict(dict)
    people = {phrase for kind, name in names if kind == "MEMBER" for phrase in _parts(kind, name)}
    for forms in (_whole, _parts, *([] if exact else [_synonyms])):
        found: dict[tuple[_Phrase, str], list[str]] = defaultdict(list)
        for kind, name in names:
            for phrase in dict.fromkeys(filter(None, forms(kind, name))):
                if kind == "MEMBER" or phrase not in people:  # "Ana" is not the account "Nubank da Ana"
                    found[phrase, kind].append(name)
        for (phrase, kind), fitting in found.items():
            index[phrase].setdefault(kind, tuple(fitting))
    shadowing: _Index = {phrase: {"SHOP": ()} for phrase in _shops() if len(phrase) > 1 and not exact}  # Mercado Livre
    return shadowing | {phrase: _card_first(meanings) for phrase, meanings in index.items()}


def _card_first(meanings: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    """A bank's name is its card before its account, however either is called."""
    return {"CARD": meanings["CARD"]} | meanings if "CARD" in meanings and "ACCOUNT" in meanings else meanings


def _whole(kind: str, name: str) -> Iterator[_Phrase]:
    yield _key(name)
    yield _key("".join(words(name)))
    yield _key(_HUMP.sub(" ", name))


def _parts(kind: str, name: str) -> Iterator[_Phrase]:
    lists = vocabulary().lists
    vague = lists["function"] | lists["vague"] | lists["month"] | lists["set"]
    if kind in ("CARD", "ACCOUNT"):
        vague |= lists["noun"] - set(words(name)[:1])  # "o seguro" is not Porto Seguro
    own = words(name)
    if kind in ("CATEGORY", "LINE") and own[1:2] in (["de"], ["do"], ["da"]) and own[0] not in vague:
        own = own[:1]  # "o carro" is not Seguro do carro
    if kind in ("GOAL", "PERSON", "LINE") and (whose := _WHOSE.search(name)) and "viagem" not in own:
        own = words(name[: whose.start()])  # "a Nalu" is not Aniversário da Nalu
        events = next((group for group in _HEADS if kind == "GOAL" or own[0] in group), ())
        yield from (_key(event + name[whose.start() :]) for event in events)
        yield _key(name[: whose.start()]) if len(own) > 1 else ()
    parts = [_key(word) for word in own if word not in vague and not word.isdigit() and len(word) > 1]
    for part in parts:
        if kind not in ("CARD", "ACCOUNT") or part not in _shops():  # "mercado" is not Mercado Pago
            yield part
        elif kind == "CARD":
            yield from ((*_key(lead), *part) for lead in ("cartao", "cartao do", "cartao da"))


def _synonyms(kind: str, name: str) -> Iterator[_Phrase]:
    own = {*_whole(kind, name), *_parts(kind, name)}
    for group in vocabulary().synonyms.get(_SYNONYMS_OF.get(kind, kind), ()):
        phrases = [_stems(phrase.split()) for phrase in group]
        if not own.isdisjoint(phrases):
            yield from phrases


def _is_written_as_a_name(typed: str) -> bool:
    """ "Dé" and "lê" are, though "de" and "le" are words."""
    return typed.istitle() or (len(typed) == 2 and not typed.isascii() and typed not in _ACCENTED_WORDS)


def _nicknamed(word: str, members: Sequence[str]) -> tuple[str, ...]:
    """Rafa, Ju, Gabi, Aninha, and Dora for Isadora."""
    stem = word[:-4] if word.endswith(("inha", "inho")) else word[:-1] if len(word) == 4 and word[-1] == "i" else word
    starting = tuple(name for name in members if len(stem) > 1 and "".join(words(name)).startswith(stem))
    return starting or tuple(name for name in members if len(word) > 3 and word in "".join(words(name)[:1]))


@cache
def _shops() -> _Index:
    phrases = (words(phrase) for listed in KINDS.values() for phrase in listed.split(","))
    ordinary = vocabulary().lists["noshop"]
    return {_stems(phrase): {"SHOP": ()} for phrase in phrases if phrase[-1] not in ordinary}
