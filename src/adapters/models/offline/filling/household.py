"""The arguments of the writes about the plan, the people and the cards."""

from fractions import Fraction

from .....contexts.agent import Json, KnownLine
from .. import phrases
from ..spotting import Price, Reading, Token, vocabulary
from . import amounts, periods, subjects
from .doubts import Doubt, one_of, stated
from .naming import new_name


def plan_expense(said: Reading, base: Json) -> Json:
    due = _day_after(said, "due") or next(
        (token for token in said.all("DAY") if token.value and token.value.day_of_month), None
    )
    rest = said.less([due] if due else [])
    args = base | _line(rest, base) | stated(month=periods.month(said, {}, "soon"), dueDay=_day_number(due))
    if (said.says("once") and not said.says("fromthen")) or (said.says("extra") and not said.says("monthly")):
        args["once"] = True
    elif said.says("monthly") and "once" in args:
        del args["once"]
    lines = said.situation.lines
    line = next(
        (each for each in lines if (each.category, each.name) == (args.get("category"), args.get("name"))), None
    )
    if not (base or line or due) and said.says("inmonth") and not said.says("monthly", "onward"):
        args["once"] = True
    return args | stated(amount=_planned_amount(rest, args, line))


def _line(said: Reading, base: Json) -> Json:
    if line := subjects.line(said):
        return {"category": line.category, "name": line.name}
    runs, category = (
        subjects.things(said, loosely=not base and not said.says("budget")),
        subjects.named(said.without("retracted").all("CATEGORY")[-1:]),
    )
    introduced = {match[-1] for match in said.matches("linename")}
    runs.sort(key=lambda run: run[0] not in introduced)
    shops = [run for run in runs if any(token.word == "SHOP" for token in run)]
    longer = [run for run in subjects.things(said, "CATEGORY") if len(run) > 2 and run[-1].word == "CATEGORY"]
    if longer and longer[0][0].word != "CATEGORY" and not said.says("filed"):  # "seguro do carro" is not all of Carro
        return {"category": subjects.title(said, longer[0])}
    home = subjects.category(said)
    is_change = said.says("tovalue") and not said.says("create", "budget", "monthly")
    if not category and is_change and any(line.category == home for line in said.situation.lines):
        category = Doubt(phrases.unknown("CATEGORY", said.situation.categories))  # it may be part of another line
    if category:
        return stated(category=category, name=subjects.title(said, shops[0]) if shops and said.says("filed") else None)
    return stated(
        category=next((subjects.title(said, run) for run in (shops or ([] if "category" in base else runs))), None)
    )


def _planned_amount(said: Reading, args: Json, line: KnownLine | None) -> float | Doubt | None:
    """The tool takes a line's whole amount, but for a single month it takes only what is added."""
    price, now = amounts.price(said), Fraction(line.amount.amount) if line else Fraction(0)
    if line and said.says("half") and price is None:
        return amounts.number(Fraction(line.amount.minor // 2, 10**line.amount.currency.decimals))
    if price is None and "amount" not in args:
        return 0 if said.says("ending") else amounts.number(now) if line and "dueDay" in args else None
    if not isinstance(price, Price):
        return price
    if args.get("once"):
        is_ceiling = said.says("ceiling") and not said.says("by", "extra") and price.amount > now
        return amounts.number(price.amount - now * is_ceiling)
    if said.says("by") and not said.says("tovalue") and line:
        return amounts.number(now + price.amount * (-1 if said.says("lower") else 1))
    return amounts.number(price.amount)


def set_income(said: Reading, base: Json) -> Json:
    passing = said.says("once", "windfall") or (
        said.says("camein") and not said.says("wages") and "aumento" not in said.words
    )
    once = passing and not said.says("monthly")
    still_to_come = "decimo" in said.words and not said.says("camein")
    amount = amounts.amount(amounts.price(said))
    if said.says("by") and not (once or said.says("tovalue") or len(said.all("MONEY", "NUMBER")) > 1):
        amount = Doubt(phrases.NEW_TOTAL)
    member = subjects.stranger(said) or subjects.named(said.without("retracted").all("MEMBER")[:1])
    return base | stated(
        member=member or (None if "member" in base and not said.says("speaker") else subjects.speaker(said)),
        amount=0 if amount is None and said.says("jobless") else amount,
        month=periods.month(said, {}, "soon") or (f"{said.today.year}-12" if still_to_come else None),
        once=once or None,
        name=_source(said, once=once),
    )


def _source(said: Reading, *, once: bool) -> str | None:
    """A second income has a name, so that it does not take the salary's place."""
    if "decimo" in said.words:
        return phrases.THIRTEENTH
    named = [match[0] for match in said.matches("windfall") if match[0].word not in ("extra", "vendi", "vendeu")]
    named += [
        match[-1] for match in said.matches("source") if said.is_content(match[-1]) or match[-1].word == "CATEGORY"
    ]
    return subjects.title(said, named[:1]) if once or "salario" not in said.words else None


def set_split(said: Reading, base: Json) -> Json:
    weights = said.value("RATIO") or [token.value for token in said.all("PERCENT", "NUMBER")]
    args = base | stated(month=periods.month(said, {}, "soon"))
    if len(set(weights)) > 1 or (len(weights) == 1 and weights[0] != 50):
        return args | {"rule": "custom", "shares": _shares(said, weights, base)}
    said = said.without("notanymore")
    rule = "income" if said.says("proportional") else "equal" if weights or said.says("equal") else None
    return {name: value for name, value in args.items() if name != "shares"} | {"rule": rule} if rule else args


def _shares(said: Reading, weights: list[Fraction], base: Json) -> list[Json] | Doubt:
    """People and weights are paired in the order in which they were said. The other of two takes the rest."""
    people: list[str | None] = []
    members = said.situation.members
    for token in said.tokens:
        if token.word == "MEMBER" or token.word in vocabulary().lists["myself"]:
            people += token.value or [said.situation.member]
    people = list(dict.fromkeys(people)) or [share["member"] for share in base.get("shares", ())]
    if len(members) == 2 and len(people) == 1:
        people += [name for name in members if name not in people]
        weights = weights if len(weights) > 1 else [weights[0], 100 - weights[0]]
    if len(people) != len(weights) or None in people:
        return Doubt(phrases.WHAT_SHARES)
    return [{"member": name, "weight": amounts.number(weight)} for name, weight in zip(people, weights, strict=True)]


def record_settlement(said: Reading, base: Json) -> Json:
    args = base | stated(amount=amounts.amount(amounts.price(said)), date=periods.day(said))
    if "from" in base and "to" in base and not said.all("MEMBER"):
        return args
    me = subjects.speaker(said)
    first = subjects.stranger(said) or subjects.named(said.all("MEMBER")[:1])
    other = first or one_of("MEMBER", [name for name in said.situation.members if name != me])
    second = subjects.named([token for token in said.all("MEMBER")[1:2] if token.value != (first,)])
    if second or other == me:
        second = second or one_of("MEMBER", [name for name in said.situation.members if name != me])
        backwards = said.says("gotfrom") or said.all("MEMBER")[0] in said.within("toperson", "MEMBER")
        return args | ({"from": second, "to": other} if backwards else {"from": other, "to": second})
    inbound = said.says("received") or (said.says("fromperson") and not said.says("toperson", "ispent"))
    return args | ({"from": other, "to": me} if inbound else {"from": me, "to": other})


def add_member(said: Reading, base: Json) -> Json:
    relatives = vocabulary().lists["relative"] | vocabulary().lists["spouse"]
    runs = subjects.things(said.only([token for token in said.tokens if token.word not in relatives]), "MEMBER")
    runs = [run for run in runs if said.typed(run)[0].isupper() and run[0].start] or runs
    name = said.typed(runs[0]) if runs else None
    return base | stated(name=name.title() if name and name.islower() else name, since=periods.month(said, {}, "soon"))


def add_card(said: Reading, base: Json) -> Json:
    runs = subjects.things(said.only(said.after("newcard")), "BANK", "CARD", "CATEGORY") or subjects.things(
        said, "BANK", "CARD"
    )
    renaming = "name" not in base or said.all("BANK") or said.says("renaming")
    return base | stated(name=subjects.title(said, runs[0]) if runs and renaming else None) | _card_details(said)


def update_card(said: Reading, base: Json) -> Json:
    name = new_name(said, "CARD") if said.says("renaming") and not said.says("owner", "ownname") else None
    about = said.only(said.tokens[: said.tokens.index(name[0])]) if name else said
    details = _card_details(about)
    if len(details) > 1 or not about.all("CARD"):
        details.pop("owner", None)  # in "o cartão da Ana vence dia 8" she only tells which card
    return (
        base
        | stated(card=subjects.card(about, needed="card" not in base), name=name and subjects.title(said, name))
        | details
    )


def pay_card_bill(said: Reading, base: Json) -> Json:
    card = subjects.card(said, needed="card" not in base)
    return base | stated(card=card, month=periods.bill_month(said, {}))


def _card_details(said: Reading) -> Json:
    owner = subjects.named(said.all("MEMBER")[-1:]) or (said.situation.member if said.says("mine") else None)
    said = said.without("retracted")
    due = _day_after(said, "due") or _day_after(said, "payday")
    return stated(closingDay=_day_number(_day_after(said, "closing")), dueDay=_day_number(due), owner=owner)


def _day_after(said: Reading, cue: str) -> Token | None:
    """The day that follows "vence" or "fecha"; of "do dia 10 pro dia 15", the second."""
    days: list[Token] = []
    for token in said.after(cue):
        if said.only([token]).says("closing", "due"):
            break
        if (number := _day_number(token)) and number <= 31 and (not days or said.before(token) in ("pra", "pro", "o")):
            days.append(token)
    return days[-1] if days else None


def _day_number(token: Token | None) -> int | None:
    if token and token.word == "NUMBER" and token.value.denominator == 1:
        return int(token.value)
    return token.value.day_of_month if token and token.word == "DAY" and token.value else None
