"""The arguments of "dá pra pagar?" and "e se…": a rate, a deadline, a monthly change or a purchase."""

from fractions import Fraction

from .....contexts.agent import Json, KnownGoal
from .....shared import Month
from .....shared.month import add_months
from .. import phrases
from ..spotting import Price, Reading, Token
from . import amounts, periods, subjects
from .doubts import Doubt, stated

SUPPOSITIONS = ("rate", "deadline", "monthlyChange", "purchase")
_HIGHEST_RATE = 30
_MOST_PARTS = 72
_FAR_CHEAPER = 20


def scenario(said: Reading, base: Json) -> Json:
    """For `feasibility` and `whatIf` alike; which of them answers depends on what is supposed."""
    quote = _quote(said, base)
    rest = said.less([quote] if quote else [])
    args = base | stated(goal=subjects.goal(said), rate=quote and _rate(said, quote, base)) | _money(rest, base)
    if said.says("moving") or not args.keys() & {"purchase", "monthlyChange"}:
        args = _with_deadline(rest, args)
    if (
        args.keys().isdisjoint((*SUPPOSITIONS, "delay"))
        and (said.all("PERCENT") or said.says("whatif"))
        and not said.all("MONTH")
    ):
        return args | {"unknown": Doubt(phrases.WHAT_TO_SUPPOSE)}
    if "goal" not in args and ("deadline" in args or args.keys().isdisjoint(SUPPOSITIONS)):
        args |= stated(goal=subjects.any_goal(said))
    return args


def _quote(said: Reading, base: Json) -> Token | None:
    """The number that is an exchange rate: a small one, where a currency is being talked of."""
    if not (said.all("CURRENCY") or said.says("rate") or "rate" in base):
        return None
    small = (token for token in said.all("NUMBER", "MONEY") if 0 < amounts.price_of(token).amount < _HIGHEST_RATE)
    return next(
        (
            token
            for token in small
            if token.text not in ("1", "um") and token not in said.within("retracted", "NUMBER", "MONEY")
        ),
        None,
    )


def _rate(said: Reading, quote: Token, base: Json) -> Json | Doubt:
    home = said.situation.currency or "BRL"
    named = [token.value.currency if token.word == "MONEY" else token.value for token in said.all("CURRENCY", "MONEY")]
    goal = subjects.goal(said) or base.get("goal")
    held = [each.currency for each in said.situation.goals if not goal or each.name == goal]
    source = next(
        (code for code in (*named, base.get("rate", {}).get("from"), *held) if code not in (home, None)), None
    )
    value = amounts.number(amounts.price_of(quote).amount)
    return {"from": source, "to": home, "value": value} if source else Doubt(phrases.WHAT_TO_SUPPOSE)


def _money(said: Reading, base: Json) -> Json:
    parts, earlier = amounts.installments(said), base.get("purchase")
    if earlier and (count := _other_count(said, earlier)):
        return {"purchase": earlier | {"installments": count}}
    price = amounts.whole_price(said.without("itstarget") if subjects.goal(said) else said)
    if price is None and (planned := _planned(said)) and said.says("stopping", "half") and not said.all("PERCENT"):
        return {"monthlyChange": amounts.number(round(planned / (2 if said.says("half") else 1), 2))}
    if not isinstance(price, Price):
        again = earlier | {"installments": parts or 1} if earlier and (parts or said.says("outright")) else None
        return stated(purchase=price or again)
    sparing = said.says("sparing") and not said.says("buying") and (said.says("supposing") or not said.all("GOAL"))
    recurring = sparing or said.says("monthly", "earning", "raising") or (said.says("tolevel") and _planned(said))
    if not parts and (recurring or ("monthlyChange" in base and not said.says("buying"))):
        return {"monthlyChange": _monthly_change(said, price, base)}
    if said.says("buying") or earlier or subjects.things(said) or not subjects.goal(said):
        purchase = stated(amount=amounts.number(price.amount), installments=parts)
        return {"purchase": ({} if subjects.things(said) else earlier or {}) | purchase}
    return {}


def _other_count(said: Reading, purchase: Json) -> int | None:
    """After a sofa of 3.600 in 6x, the 12 of "e em 12?" or "esticando pra 12" is no price."""
    numbers = said.within("inparts", "NUMBER")
    if not numbers and "installments" in purchase and not said.all("TIMES", "MONEY", "SHOP"):
        numbers = [token for token in said.all("NUMBER") if token.value * _FAR_CHEAPER < purchase.get("amount", 0)]
    return next((int(each.value) for each in numbers if each.value in range(1, _MOST_PARTS + 1)), None)


def _planned(said: Reading) -> Fraction:
    """What the plan sets aside each month for the category named."""
    category = subjects.named(said.all("CATEGORY"))
    return sum(
        (Fraction(line.amount.amount) for line in said.situation.lines if line.category == category), Fraction(0)
    )


def _monthly_change(said: Reading, price: Price, base: Json) -> float | Doubt:
    """Positive when there is more to spare: less spent, or more earned."""
    if said.says("tolevel") and ((planned := _planned(said)) or said.says("earning")):
        return amounts.number(planned - price.amount) if planned else Doubt(phrases.BY_HOW_MUCH)
    if said.says("windfall") and not said.says("monthly", "spend"):
        return Doubt(phrases.ONLY_MONTHLY)
    earned = said.says("earning", "windfall") and (said.says("wages") or not said.about("cost"))
    spent = said.says("spend", "sparing", "paid") or said.about("cost") or subjects.things(said, "CATEGORY")
    if (earned and not said.says("spend")) or (said.says("payrise") and not spent):
        better = not said.says("lower")
    elif said.says("sparing", "lower", "raising", "spend") or "monthlyChange" not in base:
        better = said.says("lower") or (said.says("sparing") and not said.says("spend"))
        better = better and not (said.says("sparing") and said.says("less") and not said.says("spend"))
    else:
        better = base["monthlyChange"] > 0
    return amounts.number(price.amount if better else -price.amount)


def _with_deadline(said: Reading, args: Json) -> Json:
    """The goal's own deadline is no supposition. A `delay` stays in the arguments only until the goal is known."""
    name, months = args.get("goal") or subjects.any_goal(said), args.pop("delay", None) or delay(said)
    goal = next((each for each in said.situation.goals if each.name == name), None)
    if months and name:
        return args | {"goal": name} | ({"deadline": delayed(goal, months)} if goal else {"delay": months})
    if not (moved := periods.deadline(said)) or not (said.situation.goals or said.says("supposing", "moving")):
        return args
    own = goal and isinstance(moved, str) and moved[:7] == str(Month.of(goal.deadline)) and not said.all("DAY")
    return {key: value for key, value in args.items() if key != "deadline"} if own else args | {"deadline": moved}


def delay(said: Reading) -> int | None:
    """In months: "adiar dois meses" is 2, and "antecipar um mês" is -1."""
    length = said.value("DURATION")
    if not (length and said.says("moving")) or said.all("MONTH", "DAY") or said.says("fromnow"):
        return None
    months: int = length.months or round(length.days / 30)
    return -months if said.says("advancing") else months


def delayed(goal: KnownGoal, months: int) -> str:
    return str(add_months(goal.deadline, months))
