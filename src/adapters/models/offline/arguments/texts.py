"""Words that the message itself brings: a description, what something is to be called, a rule's text, a note."""

import re
from collections.abc import Sequence
from itertools import dropwhile, takewhile

from .....contexts.budget import brand_of, usual_category
from .....shared import fold, words
from .. import phrases
from ..spotting import Reading, Token, vocabulary
from .filling import Doubt, Filling, Several, named, stated

_LONGEST_NAME = 80
_LEAD_IN = frozenset(
    {
        "de",
        "a",
        "o",
        "um",
        "uma",
        "categoria",
        "meta",
        "se",
        "chamar",
        "chamada",
        "ser",
        "QUOTE",
        "PAUSE",
        "so",
        "apenas",
    }
)
_ENDS = frozenset({"PAUSE", "ASKS", "QUOTE", "ok", "ta", "agora", "doravante"})
_TARGET = "pra|por|ARROW|EQUALS|vira|virar|virou, chamar|chama|chame de?, dentro @of, com|em|na|no|como, de, agora e"
_CATEGORY_NAME = "categoria certa|correta? PAUSE? de|pra|chamada|e|era?"
_FILED = """
    categoria PAUSE? de? [_], categoria certa|correta? e|era [CATEGORY], @put ... em|como|no|na|pra [CATEGORY],
    PAUSE e? em? [CATEGORY] $, em|como [CATEGORY]"""
_REFILED = "@put|classifi*|categoriz* ... [em|como], nao e CATEGORY PAUSE? [e]"
_THING_FOLLOWS = "@of|@at|com|um|uma|o|a|@amount [_], ^ [_] @amount"
_STARRED = re.compile(r"\b[A-Z]{2,12} ?\* ?[A-Z]+(?: [A-Z]+\b(?!\$))*")
_PIX_KEY = re.compile(
    r"\S+@\S+\.\w+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|\+?\(?\d[\d .()/-]{8,}\d", re.IGNORECASE
)


def title(said: Reading, tokens: Sequence[Token]) -> str | None:
    """As typed, with a capital; an emoji or a mistyped shop gives way to its word."""
    text = said.typed(tokens)[:_LONGEST_NAME].strip("\"'“” ")
    slipped = len(tokens) == 1 and tokens[0].word == "SHOP" and " ".join(words(text)) != tokens[0].text
    if slipped or not any(character.isalnum() for character in text):
        text = " ".join(token.text for token in tokens)
    return (text[0].upper() + text[1:] if text[:2].islower() else text) if text else None


def as_a_shop(name: str) -> str:
    """A name as a bank writes it: "IFD*SUSHI DO ZE" was bought through iFood."""
    prefix, star, shop = name.removesuffix(" BRA").partition("*")
    if star and (through := brand_of(prefix)):
        return f"{through} {shop.strip().title()}".strip()
    return name.removesuffix(" BRA").title() if name.isupper() else name


def phrase(said: Reading) -> list[Token]:
    """Up to the next pause, without the words that lead into it."""
    rest = dropwhile(lambda token: token.word in _LEAD_IN, said.tokens)
    return list(takewhile(lambda token: token.word not in _ENDS, rest))


def implied(said: Reading) -> list[str]:
    """The descriptions that its verbs stand for: "abasteci" is Gasolina."""
    return [vocabulary().implied[word] for word in said.words if word in vocabulary().implied]


def purchase(form: Filling) -> Several:
    """What was bought and, only where the words settle it, its category: otherwise the couple's habits do."""
    renames = form.says("descricao|nome, foi|era @at|com|de|um|uma CATEGORY|SHOP") or (
        form.free("SHOP") and not form.says(f"{_FILED}, {_REFILED}")
    )
    description = _description(form) if "description" not in form.earlier or renames else None
    category = _category(form, description)
    bills = form.free("BILL", within="e|tambem ja? @paid o|a [BILL]") if description else []  # another payment
    form.take(
        each
        for each in form.free("CATEGORY", "SHOP", "LINE", "GOAL", "PERSON")
        if each.place not in {bill.place for bill in bills}
    )
    if not description and "description" not in form.earlier and isinstance(category, str):
        description = category
    return Several(description=description, category=category) if description else stated(category=category)


def _description(form: Filling) -> str | None:
    said = form.rest.without("categoria PAUSE? de? _")
    if starred := _STARRED.search(said.text):
        inside = [token for token in said.tokens if starred.start() <= token.start < starred.end()]
        if form.take(inside):
            return as_a_shop(starred[0])
    runs = said.things("CATEGORY", "LINE", "GOAL", "PERSON")
    filed = said.within(_FILED, "CATEGORY")
    runs = [
        run for run in runs if run[0] not in filed and (run[0].word, said.before(run[0])) != ("CATEGORY", "pra")
    ] or runs
    theirs = {fold(shop.name) for shop in form.situation.shops}
    known = [
        run
        for run in runs
        if fold(said.typed(run)) in theirs or any(each.word in ("SHOP", "CATEGORY", "LINE") for each in run)
    ]
    placed = {match[0].place for match in form.said.matches(f"{_THING_FOLLOWS}, ^ [_]")}
    runs.sort(key=lambda run: ("@noun" not in run[0].tags, run[0].place not in placed, "@kin" in run[0].tags))
    if run := next(iter(known or ([] if implied(said) else runs)), None):
        return phrases.RIDE if said.typed(run) == "99" else title(said, form.take(run))
    plain = [
        each
        for each in said.tokens
        if each.place in placed
        and each.word.islower()
        and each.tags.isdisjoint(
            ("@function", "@doing", "@ispent", "@paid", "@bought", "@cost", "@create", "@show", "@afford")
        )
    ]
    plain += [
        each
        for each in said.tokens
        if each.word.islower() and said.before(each) in ("a", "no", "na") and not said.is_filler(each)
    ]
    last_resort = phrases.REFUND if form.says("@refund|@giveback") else title(said, plain[:1])
    return next(iter(implied(said)), last_resort)


def _category(form: Filling, description: str | None) -> str | Doubt | None:
    said = form.said.without("{retracted}")
    if filed := said.within(_FILED, "CATEGORY"):
        return named(filed[-1:])
    if runs := (
        said.after(_CATEGORY_NAME) if not form.earlier or said.says("categoria") else said.after(_REFILED)
    ).things("GOAL"):
        return title(said, form.take(runs[0]))
    found, filing = said.all("CATEGORY"), usual_category(description or "", form.situation.categories)
    if not found or (said.all("SHOP") and filing):
        return named(found[-1:]) if said.says("no|na|pro CATEGORY") else None
    meant = named(found[:1])
    return None if filing == meant and fold(str(meant)) != found[0].text else meant


def new_name(form: Filling) -> str | None:
    """What follows "pra" or "se chamar", once the old name has been said."""
    if not form.says("@rename") or form.says("meu nome, nome @of MEMBER"):
        return None
    old = next(iter(form.said.all("GOAL", "CARD", "ACCOUNT", "MEMBER")), None)
    return title(form.said, form.take(phrase(form.said.between(old.place + 1 if old else 0).after(_TARGET))))


def category_renamed(form: Filling) -> Several:
    said, known = form.said, form.said.all("CATEGORY")
    new = phrase(said.between(known[0].place + 1 if known else 0).after(_TARGET))
    if form.earlier.get("from") and not new:
        return stated(to=title(said, form.take(phrase(said.without("{correcting}")))))
    merging = len(known) > 1 and form.says("junta*|junte|mescl*|unifi*|une|unir|funde|fundir")
    form.take([*new, *known[:2]])
    old = named([token for token in known[:1] if token not in new])
    return stated(from_=old, to=named(known[1:2]) if merging else title(said, new))


def rule(form: Filling) -> Several:
    said, known = form.said, form.take_all("CATEGORY")
    fresh = phrase(said.after(_CATEGORY_NAME))
    runs = said.less(fresh).things("NUMBER", "BANK", "LINE")
    if quoted := phrase(said.after("QUOTE")):
        runs.insert(0, quoted)
    if not (known or fresh) and len(runs) > 1:
        fresh = runs.pop()
    if not runs and len(known) > 1:
        runs = [known[:1]]
    shops = [run for run in runs[:1] if quoted] + [run for run in runs if any(token.word == "SHOP" for token in run)]
    shops += [run for run in runs if run[0].place and said.typed(run)[0].isupper()]
    runs.sort(key=lambda run: run[-1].word.endswith(("ar", "er", "ir")))
    category = named(known[-1:]) if not fresh or fresh[0] in known else title(said, form.take(fresh))
    runs = runs if "contains" not in form.earlier else []
    return stated(contains=next((said.typed(form.take(run)) for run in (*shops, *runs)), None), category=category)


def note(form: Filling) -> str | None:
    lead = (
        "@remind|memoriza|memorize|guarda|grava|anota|saiba ai|se|disso? PAUSE? de? que, "
        "memoria que, nao esquece|esqueca de? que, @remind|memoriza disso|isso? PAUSE"
    )
    rest = form.said.after(lead).tokens or form.said.after("PAUSE").tokens
    return form.said.text[form.take(rest)[0].start :].strip() if rest else None


def reminder(form: Filling) -> str | None:
    """All that follows "me lembra", but for the day."""
    rest = form.rest.after("@remind|lembrete|aviso").tokens or form.rest.without("@remind|lembrete|me").tokens
    kept = list(
        dropwhile(
            lambda token: token.word in ("de", "que", "pra", "PAUSE", "no", "na", "em", "me", "o", "a", "ai"), rest
        )
    )
    while kept and (kept[-1].word in ("PAUSE", "ASKS") or "@function" in kept[-1].tags):
        kept.pop()
    form.take([*rest, *form.rest.all("MEMBER")])
    return title(form.said, kept)


def topic_of_notes(form: Filling) -> str | None:
    runs = form.said.after("sobre|respeito|que|@forget").things("CATEGORY", "GOAL", "CARD")
    return " ".join(form.said.typed(form.take(run)) for run in runs) or None


def note_to_forget(form: Filling) -> Several:
    """`find` holds the arguments of the `recall` that will give the note's id."""
    query = topic_of_notes(form)
    return Several(id=None, find=stated(query=query)) if query or "id" not in form.earlier else Several()


def notice_meant(form: Filling) -> Several:
    """`words` are sought in the text of each notice."""
    runs = form.rest.things("CATEGORY", "LINE", "CARD", "PERSON")
    kind = ["lembrete"] if form.says("lembrete") and not runs else []
    return Several(
        find={
            "words": [token.text for run in runs for token in form.take(run) if "@function" not in token.tags] or kind
        }
    )


def pix_key(form: Filling) -> str | None:
    if not form.says("pix|chave") or not (found := _PIX_KEY.search(form.said.text)):
        return None
    form.take(token for token in form.said.tokens if found.start() <= token.start < found.end())
    key = found[0]
    if form.says("celular|telefone") and len(digits := re.sub(r"\D", "", key)) in (10, 11):
        return f"+55{digits}"
    return key


def full_name(form: Filling) -> str | None:
    rest = form.said.after("nome completo|inteiro ... e|PAUSE, aparece|apareco|vem|sai ... como")
    return form.said.typed(form.take(phrase(rest))) or None


def review(form: Filling) -> Several:
    month = form.take_first("MONTH")
    return Several(
        specialist="revisaoMensal", task=f"Revisão do mês {month.value.past.first if month else form.said.today:%Y-%m}"
    )


def known_name(form: Filling, kind: str) -> str | Doubt | None:
    return form.name(kind)
