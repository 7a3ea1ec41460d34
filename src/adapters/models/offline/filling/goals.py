"""The arguments of the writes about goals and rates."""

from itertools import takewhile

from .....contexts.agent import Json
from .. import phrases
from ..spotting import Reading, Token
from . import amounts, periods, subjects
from .doubts import Doubt, stated
from .naming import new_name, phrase
from .scenarios import delay, delayed


def contribute(said: Reading, base: Json) -> Json:
    out = said.says("withdrawing") and not said.says("intogoal")
    out = out or (isinstance(base.get("amount"), int | float) and base["amount"] < 0)
    members = said.without("retracted").without("beneficiary").all("MEMBER")
    return base | stated(
        goal=subjects.goal(said) or base.get("goal") or subjects.any_goal(said) or Doubt(phrases.which("GOAL", [])),
        amount=amounts.amount(amounts.price(said), -1 if out else 1),
        member=subjects.speaker(said)
        if said.says("ipaid")
        else subjects.stranger(said) or subjects.named(members[-1:]),
        date=periods.day(said),
        currency=amounts.currency(said),
    )


def create_goal(said: Reading, base: Json) -> Json:
    saved = said.within("already", "MONEY", "NUMBER")
    rest = said.without("already")
    called = rest.only(list(takewhile(_in_a_name, phrase(rest.after("naming")))))
    runs = subjects.things(called, "CATEGORY", "GOAL")
    if runs:
        runs = [[token for token in called.tokens if token.end <= runs[-1][-1].end]]
    runs = runs or subjects.things(rest, "CATEGORY", "GOAL", loosely=True)
    renaming = "name" not in base or said.says("renaming")
    return base | stated(
        name=subjects.title(said, runs[0]) if runs and renaming else None,
        amount=amounts.amount(amounts.price(rest)),
        deadline=periods.deadline(said),
        currency=amounts.currency(rest),
        startedOn=next(
            (
                str(token.value.past.first)
                for token in said.within("starting", "DAY", "MONTH")[:1]
                if token.value and said.says("past", "since")
            ),
            None,
        ),
        saved=amounts.amount(amounts.price_of(saved[0])) if saved else None,
    )


def _in_a_name(token: Token) -> bool:
    return token.word in ("CATEGORY", "GOAL", "SHOP") or token.word.islower()


def update_goal(said: Reading, base: Json) -> Json:
    name = new_name(said, "GOAL") if said.says("renaming") else None
    about = said.only(said.tokens[: said.tokens.index(name[0])]) if name else said
    goal = subjects.goal(about) or base.get("goal") or subjects.any_goal(said) or Doubt(phrases.which("GOAL", []))
    known = next((each for each in said.situation.goals if each.name == goal), None)
    changes = stated(
        name=name and subjects.title(said, name),
        amount=Doubt(phrases.NEW_TARGET) if about.says("by") else amounts.amount(amounts.price(about)),
        deadline=delayed(known, months) if known and (months := delay(about)) else periods.deadline(about),
    )
    archived = False if said.says("reopening") else True if said.says("archiving") and not changes else None
    return base | {"goal": goal} | changes | stated(archived=archived)


def set_rate(said: Reading, base: Json) -> Json:
    home = said.situation.currency or "BRL"
    priced = [token for token in said.all("MONEY") if token.value.currency != home]
    named = [token.value for token in said.all("CURRENCY")] + [token.value.currency for token in priced]
    units = [token for token in priced if token.value.amount == 1]
    value = amounts.price(said.less(units))
    held = {each.currency for each in said.situation.goals} - {home}
    source = next(
        (code for code in named if code != home), base.get("from") or (held.pop() if len(held) == 1 else None)
    )
    return base | stated(from_=source, to=home, value=amounts.amount(value), date=periods.day(said))
