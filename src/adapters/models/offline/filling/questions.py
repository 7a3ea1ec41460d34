"""The arguments of the questions about spending, the month and the goals."""

from .....contexts.agent import Json
from .....contexts.budget import usual_category
from .....shared import Month, fold
from .. import phrases
from ..spotting import Reading, Token, vocabulary
from . import periods, subjects
from .doubts import Doubt, stated

_MOST_LISTED = 100


def month_only(said: Reading, base: Json) -> Json:
    return base | stated(month=periods.month(said, base))


def budget_status(said: Reading, base: Json) -> Json:
    category = subjects.category(said)
    if not category and _sought(said):
        category = Doubt(phrases.unknown("CATEGORY", said.situation.categories))
    kept = {} if said.says("overall") else base
    return month_only(said, base if category else kept) | stated(category=category)


def spending(said: Reading, base: Json) -> Json:
    period, topic = periods.span(said, base), _topic(said)
    replaced = (
        *(periods.PERIOD_ARGUMENTS if period else ()),
        *(("category", "search") if topic or said.says("overall") else ()),
    )
    kept = {name: value for name, value in base.items() if name not in replaced}
    member = subjects.person(said)
    if said.says("both"):
        kept.pop("member", None)
    if (
        base
        and "search" not in base
        and said.says("someoneelse")
        and not (member or said.all("SHOP"))
        and "search" in topic
    ):
        member, topic = Doubt(phrases.unknown("MEMBER", said.situation.members)), {}
    personal = subjects.personal(said, "personalfilter")
    card = subjects.card(said, needed=said.says("cardbill", "oncard"), instead_of=base.get("card"))
    return kept | period | stated(member=member, card=card, personal=personal) | topic


def list_expenses(said: Reading, base: Json) -> Json:
    args = spending(said, base)
    counts = [int(token.value) for token in said.within("count", "NUMBER") or said.all("NUMBER")]
    limit = next(
        (count for count in counts if 0 < count <= _MOST_LISTED),
        1 if said.says("single") and not said.says("several") else None,
    )
    order = "largest" if said.says("largest") else "recent" if said.says("latest") else None
    if order and not limit:
        args.pop("limit", None)
    return args | stated(order=order, limit=limit)


def _topic(said: Reading) -> Json:
    """A category, a text to search for, or both."""
    if said.says("excluding", "unfilterable"):
        return {"category": Doubt(phrases.NO_SUCH_FILTER)}
    said = said.without("retracted").without("aside")
    category, shops = subjects.named(said.all("CATEGORY")), said.all("SHOP")
    usual = usual_category(shops[0].text, said.situation.categories) if shops else None
    if usual and (said.about("broad") or fold(usual) in shops[0].text.split()[1:]):
        return {"category": category or usual}
    if category and not (shops and said.says("atshop")):
        return {"category": category}
    if not category and said.about("abstract") and _sought(said):
        return {"category": subjects.category(said) or Doubt(phrases.unknown("CATEGORY", said.situation.categories))}
    return stated(category=category, search=_sought(said))


def _sought(said: Reading) -> str | None:
    runs = subjects.things(said, "GOAL")
    if shops := said.all("SHOP"):
        typed = said.typed(shops[-1:])
        return _singular(typed if fold(typed) == shops[-1].text else shops[-1].text)
    if said.all("CATEGORY") or subjects.stranger(said):
        return None
    if said.says("largest"):  # in "qual foi a bomba do mês, a mais cara", the noun is no shop
        runs = [run for run in runs if said.before(run[0]) not in ("a", "o", "os", "")]
    placed = [said.typed(run) for run in runs if _is_placed(said, run[0])]
    rare = [said.typed(match[-1:]) for match in said.matches("spenton") if _is_rare(said, match[-1])]
    return next(iter([*placed, *rare, *subjects.implied(said)]), None)


def _is_rare(said: Reading, token: Token) -> bool:
    """A word that the examples use once or twice in passing may still be what the money went on."""
    return said.is_content(token, loosely=True) and token.word not in said.lexicon.common


def _is_placed(said: Reading, token: Token) -> bool:
    """It stands where a shop's name would, and does not look like a verb there."""
    before = said.before(token)
    if before == "" and said.says("ordering") and token.word not in vocabulary().lists["noun"]:
        return False
    if before in ("", "pra", "e"):
        return token.word in said.lexicon.known or not token.word.endswith(("ar", "er", "ir", "ado", "ido"))
    return before == "QUOTE" or before in vocabulary().lists["beforeshop"]


def _singular(text: str) -> str:
    return text.removesuffix("s") if len(text) > 4 and not text.endswith(("is", "us")) else text


def upcoming_bills(said: Reading, base: Json) -> Json:
    ends = [token.value.ahead.last for token in said.all(*periods.TIMES) if token.value]
    days = (max(ends) - said.today).days if ends else None
    if length := said.value("DURATION"):
        days = length.days or length.months * 30
    elif base and (count := said.value("NUMBER")):
        days = int(count)
    return base | stated(days=days if days is not None and days >= 0 else None)


def card_bill(said: Reading, base: Json) -> Json:
    card = subjects.card(said, needed="card" not in base, instead_of=base.get("card"))
    if not (isinstance(card, str) or (said.says("cardname") and subjects.things(said, "BANK"))) and (
        member := subjects.person(said)
    ):
        card = member if isinstance(member, Doubt) else subjects.card_of(said, member) or card
    args = base | stated(month=periods.bill_month(said.without("nextbill"), base), card=card)
    return {name: value for name, value in args.items() if name != "shown"}


def income(said: Reading, base: Json) -> Json:
    kept = {name: value for name, value in base.items() if name != "member" or not said.says("both", "overall")}
    if "decimo" in said.words:
        kept["month"] = str(Month(said.today.year, 12))
    return month_only(said, kept) | stated(member=subjects.person(said))


def goal_status(said: Reading, base: Json) -> Json:
    return base | stated(name=subjects.goal(said) or base.get("name") or subjects.any_goal(said))


def projection(said: Reading, base: Json) -> Json:
    ends = [Month.of(token.value.ahead.last) for token in said.all("MONTH", "YEAR")]
    months = max(ends).since(Month.of(said.today)) + 1 if ends else None
    if length := said.value("DURATION"):
        months = length.months or -(-length.days // 30)
    elif base and (count := said.value("NUMBER")):
        months = int(count)
    return base | stated(months=months if months and months > 0 else None)


def review(said: Reading, base: Json) -> Json:
    month = periods.month(said, {}, "past") or Month.of(said.today)
    return {"specialist": "revisaoMensal", "task": f"Revisão do mês {month}"}


def settlement(said: Reading, base: Json) -> Json:
    """The tool takes no name, but one that is not of the household must not pass unremarked."""
    return stated(unknown=subjects.stranger(said))


def installments(said: Reading, base: Json) -> Json:
    return month_only(said, base) | stated(unknown=subjects.card(said) if said.all("BANK") else None)


def nothing(said: Reading, base: Json) -> Json:
    return {}
