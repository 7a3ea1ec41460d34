""" "Opa, foi 54": a change to a call that waits or, after the yes, to the expense that was just written."""

from .....shared import words
from ..choosing import UNSURE, Choice
from ..filling import FORMS, READS, subjects
from ..filling.expenses import changes_to
from ..requests import Request
from ..spotting import Reading
from .thread import Thread

# A second message about the same one of these is a correction, as they hold one value each.
_SUBJECT = {"planExpense": "category", "setIncome": "member", "setRate": "from", "addRule": "contains"}
_ADDING_UP = ("recordExpense", "contribute", "recordSettlement")


def correcting(said: Reading, choice: Choice, thread: Thread) -> Request | None:
    last, signalled = thread.last, said.says("correcting")
    if choice.intent in ("undo", "removeExpense", "explain") and not choice.fragment:
        return None
    if not signalled and ((last and last.call.name in READS) or (choice.intent in READS and not choice.fragment)):
        return None
    if thread.waiting:
        target = _meant(said, thread.waiting)
        request = target.filled(said)
        return request if _amends(said, choice, target, request) and request.args != target.args else None
    if last and last.call.name in ("recordExpense", "updateExpense") and "id" in last.result:
        if choice.fragment or (signalled and choice.intent in ("recordExpense", UNSURE)):
            request = Request("updateExpense", {"id": last.result["id"]} | changes_to(said, last.args))
            return request if _amends(said, choice, Request("recordExpense"), request) and not request.asked else None
    return None


def _amends(said: Reading, choice: Choice, target: Request, request: Request) -> bool:
    """Whether the message changes that call, rather than adding another or turning to something else."""
    if said.says("correcting") and not said.says("added"):
        return (
            choice.fragment
            or not choice.decided
            or choice.intent in (target.intent, "updateExpense")
            or (not subjects.is_entry(said) and not said.says("howmuch"))
        )
    if target.intent in _ADDING_UP and said.says("another"):
        return False
    if choice.intent == "updateExpense" and target.intent == "recordExpense":
        return True
    if choice.decided and choice.intent != target.intent and subjects.is_entry(said):
        return False
    if subject := _SUBJECT.get(target.intent):
        return request.args.get(subject) == target.args.get(subject)
    if target.intent not in _ADDING_UP:
        return (
            choice.fragment
            or not choice.decided
            or bool(Request(choice.intent).filled(said).asked if choice.intent in FORMS else 1)
        )
    if choice.fragment:
        return not (said.all("SHOP", "CATEGORY", "GOAL") and said.all("NUMBER", "MONEY")) or said.says("was")
    return not said.all("NUMBER", "MONEY") or not (subjects.is_entry(said) or said.says("paid", "saved"))


def _meant(said: Reading, waiting: tuple[Request, ...]) -> Request:
    """Of several waiting calls, the one that the message names, or else the last."""
    named = {word for run in subjects.things(said, "CATEGORY", "GOAL") for word in words(said.typed(run))}
    fitting = [each for each in waiting if named & set(words(" ".join(map(str, each.args.values()))))]
    return (fitting or waiting)[-1]
