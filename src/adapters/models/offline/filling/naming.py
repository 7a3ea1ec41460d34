"""Names that the message itself brings: what something is to be called, a rule's text, a note."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from .....contexts.agent import Json
from ..spotting import Reading, Token
from . import subjects
from .doubts import stated

_LEAD_IN = frozenset(
    {"de", "a", "o", "um", "uma", "categoria", "meta", "se", "chamar", "ser", "QUOTE", "PAUSE", "so", "apenas"}
)
_ENDS = frozenset({"PAUSE", "ASKS", "QUOTE", "ok", "ta", "agora", "doravante"})


def new_name(said: Reading, kind: str) -> list[Token] | None:
    """What follows "pra" or "se chamar", once the old name of that kind has been said."""
    old = next(iter(said.all(kind)), None)
    later = said.only([token for token in said.tokens if old is None or token.start >= old.end])
    return phrase(later.after("target")) or None


def phrase(tokens: Sequence[Token]) -> list[Token]:
    """Up to the next pause, without the words that lead into it."""
    rest = dropwhile(lambda token: token.word in _LEAD_IN, tokens)
    return list(takewhile(lambda token: token.word not in _ENDS, rest))


def rename_category(said: Reading, base: Json) -> Json:
    known, new = said.all("CATEGORY"), new_name(said, "CATEGORY") or []
    if base.get("from") and not new:
        return base | stated(to=subjects.title(said, phrase(said.without("correcting").tokens)))
    merging = len(known) > 1 and said.says("merging")
    to = subjects.named(known[1:2]) if merging else subjects.title(said, new)
    return base | stated(from_=subjects.named([token for token in known[:1] if token not in new]), to=to)


def add_rule(said: Reading, base: Json) -> Json:
    known = said.all("CATEGORY")
    fresh = phrase(said.after("categoryname")) if said.says("categoryname") else []
    runs = subjects.things(said.less(fresh), "NUMBER", "BANK")
    if quoted := phrase(said.after("quote")):
        runs.insert(0, quoted)
    if not (known or fresh) and len(runs) > 1:
        fresh = runs.pop()
    if not runs and len(known) > 1:
        runs = [known[:1]]
    shops = [run for run in runs[:1] if quoted] + [run for run in runs if any(token.word == "SHOP" for token in run)]
    category = subjects.named(known[-1:]) if not fresh or fresh[0] in known else subjects.title(said, fresh)
    return base | stated(contains=next((said.typed(run) for run in (*shops, *runs)), None), category=category)


def remember(said: Reading, base: Json) -> Json:
    note = said.after("remembering") or said.after("colon")
    return base | stated(text=said.text[note[0].start :].strip() if note else None)


def recall(said: Reading, base: Json) -> Json:
    runs = subjects.things(said.only(said.after("about")), "CATEGORY", "GOAL", "CARD")
    return stated(query=" ".join(said.typed(run) for run in runs) or None)


def forget(said: Reading, base: Json) -> Json:
    """`find` holds the arguments of the `recall` that will give the note's id."""
    runs = subjects.things(said.only(said.after("forgetting")), "CATEGORY", "GOAL", "CARD", "MEMBER")
    query = " ".join(said.typed(run) for run in runs)
    return {"find": stated(query=query or None)} if query or "id" not in base else base
