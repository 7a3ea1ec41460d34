"""Messages that lean on the last one: "e em julho?", "quais foram?", "de onde veio isso?", "apaga esse"."""

from attrs import evolve

from .....contexts.agent import Json
from .....shared import fold
from ..choosing import Choice
from ..filling import FORMS, READS, WRITES, periods, subjects
from ..requests import Request
from ..spotting import Reading
from .thread import Exchange, Thread

_SHORT = 6
_REFERENTS = {"goal": "GOAL", "search": "SHOP", "category": "CATEGORY", "card": "CARD"}
_ABOUT_A_GOAL = ("listGoals", "goalStatus", "feasibility", "whatIf")


def with_referent(said: Reading, last: Exchange | None) -> Reading:
    """ "Lá" and "nela" are read as the goal, shop, category or card of the last call, unless another is named."""
    there = next(said.without("notthere").matches("there"), None)
    if last is None or there is None or said.all("GOAL", "SHOP", "CATEGORY", "CARD"):
        return said
    args = last.args | _translated(last, "whatIf")
    amount = said.all("NUMBER", "MONEY")
    for argument, kind in _REFERENTS.items():
        if isinstance(name := args.get(argument), str) and not (amount and (kind != "GOAL" or said.says("paid"))):
            referent = evolve(there[0], word=kind, text=fold(name), value=(name,))
            return said.only([referent if token == there[0] else token for token in said.tokens])
    return said


def following(said: Reading, choice: Choice, thread: Thread) -> Request | None:
    """The last request again, with what the fragment changes."""
    last = thread.last
    if last is None or not (choice.fragment or (last.call.name in READS and _leans_on_the_last(said))):
        return None
    if last.call.name in WRITES:  # "e 20 na padaria"
        return Request(last.call.name).filled(said) if subjects.is_entry(said) else None
    if choice.intent in WRITES and (subjects.is_entry(said) or said.says("paid")) and not said.says("following"):
        return None
    intent = _redirected(said, last.call.name)
    earlier = Request(intent, _shown(last) if intent == last.call.name else _translated(last, intent))
    request = earlier.filled(said)
    return (
        request
        if request.args != earlier.args or intent != last.call.name or said.says("again") or said.is_bare
        else None
    )


def _leans_on_the_last(said: Reading) -> bool:
    """ "O de novembro é quanto?" has no subject, and "cartão errado, era o inter" only puts one right."""
    if said.says("mistaken"):
        return not said.all("NUMBER", "MONEY") and not said.says("spend", "budget", "earning", "goal", "bills")
    goes_on = any(clause.says("following") for clause in said.clauses)
    only_times = said.all(*periods.TIMES) and not said.all(
        "CATEGORY", "SHOP", "CARD", "GOAL", "MEMBER", "NUMBER", "MONEY"
    )
    return said.is_elliptic and bool(only_times or (goes_on and said.all("CATEGORY", "SHOP", "MEMBER")))


def in_context(said: Reading, intent: str, last: Exchange | None) -> str:
    """After a card's bill, "quais foram?" and "quando vence?" are still about that bill."""
    if last is None or said.all("CATEGORY", "SHOP", "MEMBER", "CARD", "MONTH", "DAY", "SPAN"):
        return intent
    if last.call.name == "cardBill" and not said.says("afresh", "largest", "bills"):
        return {"listExpenses": "explain", "upcomingBills": "cardBill"}.get(intent, intent)
    about_a_category = last.call.name in READS and "category" in last.args and said.says("following")
    return "budgetStatus" if intent == "budgetTotal" and about_a_category else intent


def inherited(said: Reading, intent: str, last: Exchange | None) -> Json:
    """ "Quais foram?" and "e ainda sobra quanto?" are about the last question's subject. A full question is not."""
    if last is None or last.call.name not in READS:
        return {}
    about_one = intent in ("goalStatus", "feasibility", "cardBill") or (intent == "whatIf" and not said.says("buying"))
    elliptic = intent == "listExpenses" and not said.all("CATEGORY", "SHOP", "MONTH", "DAY", "SPAN")
    if intent == "spending":
        elliptic = not said.says("spend", "overall", "paid") and len(said.tokens) <= _SHORT
    if not (said.says("following") or about_one or (elliptic and not said.says("afresh"))):
        return {}
    if intent != last.call.name or intent == "listExpenses" or not said.says("following"):
        return _translated(last, intent)
    news = Request(intent).filled(said).args.keys() - last.args.keys() - {"goal"}
    return _translated(last, intent) if intent == "whatIf" and news and not said.says("besides") else _shown(last)


def pointed_at(intent: str, last: Exchange | None) -> Json:
    """What "isso" or "nela" stands for in a write: the thing that the last call wrote or showed."""
    if last is None:
        return {}
    name, result = last.call.name, last.result
    if intent in ("contribute", "updateGoal") and name in READS:
        return _translated(last, "whatIf")
    if intent in ("payCardBill", "updateCard") and name == "cardBill":
        return _translated(last, "cardBill")
    if intent not in ("forget", "updateExpense", "removeExpense"):
        return {}
    wrote = name == "remember" if intent == "forget" else name in ("recordExpense", "updateExpense")
    shown = result.get("memories" if intent == "forget" else "expenses", ())
    ids = [result["id"]] if wrote and "id" in result else [each["id"] for each in shown]
    return {"id": ids[0]} if len(ids) == 1 else {}


def explaining(last: Exchange | None) -> Request | None:
    """A sum is explained by its entries, and any other figure by the working in its own result."""
    if last is None or last.call.name not in READS:
        return None
    if last.call.name == "spending" or (last.call.name == "budgetStatus" and "category" in last.args):
        return Request("listExpenses", _translated(last, "listExpenses"))
    return Request("budgetStatus" if last.call.name == "budgetTotal" else last.call.name, last.args, detailed=True)


def _redirected(said: Reading, intent: str) -> str:
    """A follow-up may name what the last tool does not take: a goal after the list, a shop after the budget."""
    if said.all("GOAL") and (intent in _ABOUT_A_GOAL or not said.all("CATEGORY")):
        return intent if intent in ("feasibility", "whatIf") else "goalStatus"
    if intent in ("budgetTotal", "budgetStatus"):
        narrower = said.all("MEMBER", "CARD", "DAY", "SPAN") or said.says("speaker")
        if narrower or (said.all("SHOP") and not said.says("budget") and not said.about("broad")):
            return "spending"
        return "budgetStatus" if subjects.category(said) else intent
    return intent


def _shown(last: Exchange) -> Json:
    """The call's arguments. A card's bill chose its own month, from which "e a anterior?" counts."""
    return last.args | (
        {"shown": last.result["month"]} if last.call.name == "cardBill" and "month" in last.result else {}
    )


def _translated(last: Exchange, intent: str) -> Json:
    args = last.args
    if goal := args.get("goal") or (last.call.name == "goalStatus" and args.get("name")):
        args |= {"goal": goal, "name": goal}
    return {name: value for name, value in args.items() if name in FORMS[intent].takes}
