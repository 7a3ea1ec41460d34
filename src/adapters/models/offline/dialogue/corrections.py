""" "Opa, foi 54": a change to a call that waits or, after the yes, to the expense that was just written."""

from .....shared import fold, words
from ..choosing import UNSURE, Choice
from ..filling import READS, subjects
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
    asking = (last and last.call.name in READS) or (choice.intent in READS and not choice.fragment)
    if asking and not signalled:
        return None
    if thread.waiting:
        target = _meant(said, thread.waiting)
        request = target.filled(said)
        return request if request.args != target.args and _amends(said, choice, target, request) else None
    just_written = last and last.call.name in ("recordExpense", "updateExpense") and last.result.get("id")
    if last and just_written and (choice.fragment or (signalled and choice.intent in ("recordExpense", UNSURE))):
        request = Request("updateExpense", {"id": just_written} | changes_to(said, last.args))
        stored = Request("recordExpense", last.args)
        return request if not request.asked and _amends(said, choice, stored, request) else None
    return None


def _amends(said: Reading, choice: Choice, target: Request, request: Request) -> bool:
    """Whether the message changes that call, rather than adding another or turning to something else."""
    if _is_further(said, target):
        return False
    same_kind = choice.intent == target.intent or (choice.intent, target.intent) == ("updateExpense", "recordExpense")
    another_kind = choice.decided and not same_kind and not choice.fragment
    if said.says("correcting") and not said.says("added"):
        is_entry = subjects.is_entry(said) and not _is_only_a_figure(said)
        return not (another_kind and (is_entry or said.says("howmuch")))
    if another_kind and Request(choice.intent).filled(said).asked is None:
        return False
    if target.intent in _ADDING_UP:
        return choice.intent == "updateExpense" or not _is_one_more(said, choice)
    if subject := _SUBJECT.get(target.intent):
        return request.args.get(subject) == target.args.get(subject)
    return choice.fragment or not choice.decided or Request(choice.intent).filled(said).asked is not None


def _is_one_more(said: Reading, choice: Choice) -> bool:
    if not said.all("NUMBER", "MONEY"):
        return said.says("paid") and not choice.fragment and bool(said.all("SHOP"))
    if _is_only_a_figure(said):
        return False
    if choice.fragment:
        named = said.all("SHOP", "CATEGORY", "GOAL") or (choice.intent == "recordExpense" and subjects.things(said))
        return said.says("another") or (bool(named) and not said.says("was", "filed"))
    return subjects.is_entry(said) or said.says("another", "paid", "saved")


def _is_only_a_figure(said: Reading) -> bool:
    """In "foi mal, é 84" the amount stands apart, and the other words name nothing that we know to be bought."""
    last = said.clauses[-1]
    known = said.all("SHOP", "CATEGORY", "GOAL") or said.about("noun") or said.says("paid", "saved", "another")
    return not known and last.says("itwas") and last.is_elliptic


def _is_further(said: Reading, target: Request) -> bool:
    """Another amount for another thing is one more expense, even after an "opa"; "foi 30 na padaria" is not."""
    named = said.says("paid") or said.all("SHOP", "CATEGORY")
    if target.intent != "recordExpense" or not named or said.says("was", "retracted", "filed"):
        return False
    fresh = Request(target.intent).filled(said).args
    return all(
        name in fresh and fold(str(fresh[name])) != fold(str(target.args.get(name)))
        for name in ("amount", "description")
    )


def _meant(said: Reading, waiting: tuple[Request, ...]) -> Request:
    """Of several waiting calls, the one that the message names, or else the last."""
    named = {word for run in subjects.things(said, "CATEGORY", "GOAL") for word in words(said.typed(run))}
    fitting = [each for each in waiting if named & set(words(" ".join(map(str, each.args.values()))))]
    return (fitting or waiting)[-1]
