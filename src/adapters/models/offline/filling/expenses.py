"""The arguments of an expense: a new one, or the changes to one."""

from .....contexts.agent import Json
from .....contexts.budget import usual_category
from .....shared import Month, fold
from .. import phrases
from ..spotting import Reading, Token
from . import amounts, periods, subjects
from .doubts import Doubt, one_of, stated
from .naming import phrase

_RECENT_MONTHS = 2


def record_expense(said: Reading, base: Json) -> Json:
    changes = changes_to(said, base)
    stale = {"paidBy"} if changes.get("joint") else {"joint"} if "paidBy" in changes else set()
    if "description" in changes:
        stale.add("category")
    args = {
        name: value for name, value in (base | changes).items() if name not in stale - changes.keys() and value != ""
    }
    if "description" not in args and isinstance(args.get("category"), str):
        args["description"] = args["category"]
    return args


def update_expense(said: Reading, base: Json) -> Json:
    """In "muda o uber de ontem pra 54", what comes before "pra" finds the expense and the rest changes it."""
    turns = [match[0] for match in said.matches("turn")]
    cut = next((token for token in turns if _points(said.only(said.tokens[: said.tokens.index(token)]))), None)
    if cut is None and (base or not _points(said.without("filed"))):
        return _found(said.only(()), base) | changes_to(said, base | {"description": ""})
    at = said.tokens.index(cut) if cut else len(said.tokens)
    which, what = said.only(said.tokens[:at]), said.only(said.tokens[at:])
    changes = changes_to(what, {"description": ""})
    if which.says("ofcategory", "ofdescription") and (name := subjects.title(said, phrase(what.tokens[1:]))):
        changes = {"category" if which.says("ofcategory") else "description": name}
    elif not changes or changes.keys() == {"description"}:
        changes = stated(category=subjects.named(what.all("CATEGORY"))) or changes
    return _found(which, base) | changes


def remove_expense(said: Reading, base: Json) -> Json:
    return _found(said, base)


def _points(said: Reading) -> bool:
    return bool(subjects.things(said, "CATEGORY") or said.all("DAY") or said.says("theexpense"))


def _found(said: Reading, base: Json) -> Json:
    """`find` holds the filters of the `listExpenses` that will give the expense's id."""
    if _points(said) or said.all("NUMBER", "MONEY"):
        return {"find": _sought(said)}
    return base if base.keys() & {"id", "find"} else {"find": Doubt(phrases.WHICH_EXPENSE)}


def changes_to(said: Reading, base: Json) -> Json:
    refund = said.says("refund") or (isinstance(base.get("amount"), int | float) and base["amount"] < 0)
    part, currency = said.value("PART"), amounts.currency(said)
    description = _description(said) if _may_rename(said, base) else None
    price = amounts.whole_price(said, base.get("installments"))
    count = amounts.installments(said) or (1 if said.says("outright") and base.get("installments") else None)
    if base and (bare := said.within("inparts", "NUMBER")) and "amount" in base and bare[0].value <= 48:
        price, count = None, int(bare[0].value)
    elif base.get("installments") in [token.value for token in said.within("retracted", "NUMBER")]:
        numbers = said.without("retracted").all("NUMBER")  # "são 4, não 3" is about the instalments
        price, count = None, count or next((int(token.value) for token in numbers), None)
    return stated(
        amount=amounts.amount(price, -1 if refund else 1),
        description=description,
        category=_category(said, description),
        date=periods.day(said) or _day_of_span(said),
        card=_card(said, base),
        installments=count,
        currentInstallment=part and part[0],
        currency=None if currency == said.situation.currency and "currency" not in base else currency,
        personal=subjects.personal(said, "personal"),
        **({"joint": True} if said.says("joint") else {"paidBy": _payer(said)}),
    )


def _sought(said: Reading) -> Json:
    """The filters of `listExpenses` for "o uber de ontem", and the `amount` to tell its matches apart."""
    recent = {"month": str(Month.of(said.today) - _RECENT_MONTHS), "toMonth": str(Month.of(said.today))}
    runs, category = subjects.things(said), subjects.named(said.all("CATEGORY"))
    words = [token for run in runs for token in run if token.word == "SHOP"] or (runs[0] if runs else [])
    return (periods.span(said, {}) or recent) | stated(
        search=" ".join(token.text for token in words[:1]) or None,
        category=None if words else category,
        member=subjects.named(said.without("cardof").all("MEMBER")),
        card=subjects.card(said),
        amount=amounts.amount(amounts.price(said)),
        limit=1 if said.says("latest") else None,
    )


def _may_rename(said: Reading, base: Json) -> bool:
    """In a correction, stray words are comments. Only a shop, or "foi na…", is a new description."""
    return "description" not in base or said.says("renamed") or (bool(said.all("SHOP")) and not said.says("filed"))


def _description(said: Reading) -> str | None:
    said = said.without("retracted").without("newcategory")
    runs = subjects.things(said, "CATEGORY", "GOAL", loosely=True)
    filed = said.within("filed", "CATEGORY")
    runs = [
        run for run in runs if run[0] not in filed and (run[0].word, said.before(run[0])) != ("CATEGORY", "pra")
    ] or runs
    known = [run for run in runs if any(token.word in ("SHOP", "CATEGORY") for token in run)]
    implied = subjects.implied(said)
    implied += [
        phrases.RIDE
        for token in said.within("app99", "NUMBER")
        if token.text == "99" and token not in amounts.amounts(said)
    ]
    titles = [subjects.title(said, run) for run in known or ([] if implied else runs)]
    return next(iter([*titles, *implied]), phrases.REFUND if said.says("refund") else None)


def _category(said: Reading, description: str | None) -> str | Doubt | None:
    """Only where the words settle it. Otherwise the couple's rules and habits do, in the application."""
    said = said.without("retracted")
    if filed := said.within("filed", "CATEGORY"):
        return subjects.named(filed[-1:])
    if following := said.after("categoryname"):
        run: list[Token] = next(iter(subjects.things(said.only(following))), [])
        return subjects.title(said, run)
    found = said.all("CATEGORY")
    filing = usual_category(description or "", said.situation.categories)
    if not found or (said.all("SHOP") and filing):
        return subjects.named(found[-1:]) if said.says("atcategory") else None
    meant = subjects.named(found[:1])
    return None if filing == meant and fold(str(meant)) != found[0].text else meant


def _day_of_span(said: Reading) -> str | Doubt | None:
    """ "Semana passada" is no day, and it is not today either."""
    vague = [token for token in said.all("SPAN", "MONTH") if token.value.past.last < said.today]
    if vague and said.all("PART"):
        return None
    return Doubt(phrases.WHICH_DAY) if vague and not said.within("reference", "MONTH") else None


def _card(said: Reading, base: Json) -> str | Doubt | None:
    if said.says("notcredit") and not said.all("TIMES"):
        return "" if base else None
    card = subjects.card(said)
    cards = said.situation.cards
    if card or not (said.says("somecard") and cards):
        return card
    payer = _payer(said) or base.get("paidBy") or said.situation.member
    return one_of("CARD", [each.name for each in cards if each.owner == payer] or [each.name for each in cards])


def _payer(said: Reading) -> str | Doubt | None:
    said = said.without("retracted").without("cardof")
    if said.says("ipaid"):
        return subjects.speaker(said)
    payers = said.within("payer", "MEMBER")
    if said.says("ispent"):
        payers = said.within("paidby", "MEMBER")
    elif not payers and said.all("MEMBER") and said.says("theypaid") and not said.says("beneficiary"):
        payers = said.all("MEMBER")
    elif not payers and said.says("strangepayer") and not said.says("record"):
        return subjects.stranger(said)
    return subjects.named(payers[-1:])
