"""What a message asks for, given what came before: an answer to our question, a correction, a follow-up or news."""

from attrs import evolve

from ....contexts.agent import Json
from . import phrases
from .choosing import UNSURE, Choice, choose
from .entries import entries
from .explaining import explanation_of
from .filling import FORMS, READS, WRITES, subjects
from .lookup import picked
from .requests import Request
from .spotting import Reading, read
from .thread import Exchange, Thread

_FREE_TEXT = ("name", "description", "contains", "text", "to", "category")
_LEADS = {"closingDay": "fecha", "dueDay": "vence"}
_LONGEST_ANSWER = 6
_VALUES = ("NUMBER", "MONEY", "TIMES", "PART", "PERCENT", "RATIO", "DURATION", "DAY", "MONTH", "SPAN", "YEAR")
_NAMES = ("MEMBER", "CARD", "BANK", "GOAL", "CATEGORY", "SHOP", "CURRENCY")


def understand(said: Reading, thread: Thread) -> list[Request] | str:
    """The requests to carry out or to ask about, or else what to say."""
    choice = choose(said)
    if (
        request := _answering(said, choice, thread)
        or _correcting(said, choice, thread)
        or _following(said, choice, thread)
    ):
        return [request]
    if choice.intent == "explain":
        return [request] if thread.last and (request := explanation_of(thread.last)) else phrases.NOTHING_TO_EXPLAIN
    if choice.intent == UNSURE or (choice.fragment and not _stands_alone(said, choice)):
        return phrases.NOT_UNDERSTOOD
    if choice.intent not in FORMS:
        return phrases.TALK[choice.intent]
    if choice.intent in READS:
        request = Request(choice.intent, _inherited(said, choice.intent, thread.last), detailed=said.says("itemised"))
        return [request.filled(said)]
    if choice.intent in ("updateExpense", "removeExpense", "forget", "contribute", "updateGoal", "payCardBill"):
        if pointed := _pointed_at(choice.intent, thread.last):
            return [Request(choice.intent, pointed).filled(said)]
    return entries(said, choice.intent)


def _stands_alone(said: Reading, choice: Choice) -> bool:
    """With nothing before it, "e a meta de Amsterdam?" is still a question, and "e em julho?" is not."""
    return bool(said.all("GOAL", "CATEGORY", "SHOP", "CARD")) and (
        choice.intent in READS or bool(said.all("NUMBER", "MONEY"))
    )


def _is_bare(said: Reading) -> bool:
    """It holds values and names, and no word that says what to do with them."""
    kinds = (*_VALUES, *_NAMES)
    rest = said.without("correcting").only([token for token in said.tokens if token.word not in kinds])
    return bool(said.all(*kinds)) and all(rest.is_filler(token) for token in rest.tokens)


def _answering(said: Reading, choice: Choice, thread: Thread) -> Request | None:
    if (draft := thread.draft) is None:
        return None
    if draft.choices:
        return picked(said, draft)
    name, short = draft.asked or "", len(said.tokens) <= _LONGEST_ANSWER and not said.says("asks", "givingup")
    if not (choice.fragment or _is_bare(said) or choice.intent == draft.intent or (short and not said.says("paid"))):
        return None
    if choice.intent == draft.intent and not choice.fragment and _is_entry(said) and name != "description":
        return None
    if name in _LEADS and not said.says("closing", "due"):
        said = read(f"{_LEADS[name]} {said.text}", said.situation, said.lexicon)
    request = draft.filled(said)
    if request.asked == name and name in _FREE_TEXT and name not in draft.args and short and choice.intent != "thanks":
        return evolve(
            request, args=request.args | {name: subjects.title(said, said.tokens)} if said.tokens else request.args
        )
    doubted = name in draft.args and name not in request.args and name not in ("since", "category", "purchase")
    return None if request.asked == name or doubted else request


def _is_entry(said: Reading) -> bool:
    return bool(said.all("NUMBER", "MONEY") and subjects.things(said, "CATEGORY", "GOAL"))


def _correcting(said: Reading, choice: Choice, thread: Thread) -> Request | None:
    """A change to a call that waits or, after the yes, to the expense that was just written."""
    last = thread.last
    written = last and last.call.name in ("recordExpense", "updateExpense") and "id" in last.result
    if not (thread.waiting or written) or (said.says("asks") and not said.says("correcting", "ipaid", "paidby")):
        return None
    if last and last.call.name in READS and not said.says("correcting"):
        return None
    intent = thread.waiting[-1].intent if thread.waiting else "recordExpense"
    amending = choice.fragment or _is_bare(said) or said.says("correcting") or choice.intent == "updateExpense"
    amending = amending or (choice.intent in (intent, UNSURE) and not (_is_entry(said) or said.says("paid", "saved")))
    if not amending or (_is_entry(said) and not said.says("correcting") and choice.intent != "updateExpense"):
        return None
    if (said.says("another") and not said.says("correcting")) or choice.intent in ("undo", "removeExpense"):
        return None
    if not thread.waiting:
        assert last is not None
        pointing = choice.intent == "updateExpense" and not choice.fragment
        request = Request("updateExpense", {"id": last.result["id"]})
        request = request.filled(said if pointing else said.without("turnword"))
        return request if request.asked is None else None
    target = _meant(said, thread.waiting)
    request = target.filled(said)
    return request if request.args != target.args else None


def _meant(said: Reading, waiting: tuple[Request, ...]) -> Request:
    """Of several waiting calls, the one that the message names, or else the last."""
    named = {token.text for run in subjects.things(said, "CATEGORY", "GOAL") for token in run}
    text = lambda request: read(" ".join(map(str, request.args.values())), said.situation, said.lexicon)  # noqa: E731
    fitting = [each for each in waiting if len(waiting) > 1 and named & {token.text for token in text(each).tokens}]
    return (fitting or waiting)[-1]


def _following(said: Reading, choice: Choice, thread: Thread) -> Request | None:
    last = thread.last
    if last and last.call.name in READS and (choice.fragment or _is_bare(said)):
        if choice.intent in WRITES and _is_entry(said) and not choice.fragment and not said.says("following"):
            return None
        intent = _redirected(said, last.call.name)
        earlier = Request(intent, last.args if intent == last.call.name else _translated(last, intent))
        request = earlier.filled(said)
        return request if request.args != earlier.args or intent != last.call.name or _is_bare(said) else None
    if thread.waiting and choice.fragment and _is_entry(said):  # "e 20 na padaria"
        return Request(thread.waiting[-1].intent).filled(said)
    return None


def _redirected(said: Reading, intent: str) -> str:
    """A follow-up may name what the last tool does not take: a goal after the list, a shop after the budget."""
    if (
        said.all("GOAL")
        and intent not in ("feasibility", "whatIf")
        and not (said.all("CATEGORY") and intent != "listGoals" and "oal" not in intent)
    ):
        return "goalStatus"
    if intent in ("budgetTotal", "budgetStatus"):
        if (
            said.all("MEMBER", "CARD", "DAY", "SPAN")
            or said.says("speaker")
            or (said.all("SHOP") and not said.about("broad"))
        ):
            return "spending"
        return "budgetStatus" if subjects.category(said) else intent
    return intent


def _inherited(said: Reading, intent: str, last: Exchange | None) -> Json:
    """ "Quais foram?" and "e ainda sobra quanto?" are about the last question's subject. A full question is not."""
    if last is None or last.call.name not in READS:
        return {}
    elliptic = intent == "listExpenses" and not (
        said.says("expenses") or said.all("CATEGORY", "SHOP", "MONTH", "DAY", "SPAN")
    )
    about_one = intent in ("goalStatus", "feasibility", "cardBill") or (intent == "whatIf" and not said.says("buying"))
    if not (said.says("following") or elliptic or about_one):
        return {}
    same = intent == last.call.name and said.says("following") and intent != "listExpenses"
    return last.args if same and (intent != "whatIf" or _same_supposition(said, last)) else _translated(last, intent)


def _same_supposition(said: Reading, last: Exchange) -> bool:
    return not (Request("whatIf").filled(said).args.keys() - last.args.keys() - {"goal"})


def _translated(last: Exchange, intent: str) -> Json:
    args = last.args
    if goal := args.get("goal") or (last.call.name == "goalStatus" and args.get("name")):
        args |= {"goal": goal, "name": goal}
    return {name: value for name, value in args.items() if name in FORMS[intent].takes}


def _pointed_at(intent: str, last: Exchange | None) -> Json:
    """What "isso" or "nela" stands for in a write: the thing that the last call wrote or showed."""
    if last is None:
        return {}
    name, result = last.call.name, last.result
    if intent in ("contribute", "updateGoal"):
        return {"goal": goal} if (goal := _translated(last, "whatIf").get("goal")) else {}
    if intent == "payCardBill":
        return {"card": result["card"]} if name == "cardBill" and "card" in result else {}
    wrote, shown = (
        (("remember",), "memories") if intent == "forget" else (("recordExpense", "updateExpense"), "expenses")
    )
    ids = [result["id"]] if name in wrote and "id" in result else [each["id"] for each in result.get(shown, ())]
    return {"id": ids[0]} if len(ids) == 1 else {}
