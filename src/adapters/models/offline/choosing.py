"""Choosing the intent: the classifier proposes, and what the message holds may rule a proposal out."""

from collections.abc import Callable

from attrs import frozen

from .classifier import classifier
from .filling import WRITES, subjects
from .spotting import Reading

UNSURE = "unsure"
_SURE_ENOUGH = 0.4
_ENGLISH_WORDS = 2
# Intents that answer much the same question. Doubt between them is no reason to ask back.
_ALIKE = (
    {"spending", "listExpenses", "budgetStatus"},
    {"budgetTotal", "budgetStatus"},
    {"goalStatus", "feasibility"},
    {"feasibility", "whatIf"},
    {"greeting", "thanks", "offTopic", "help", "notSpent", "banking"},
)
_POSSIBLE: dict[str, Callable[[Reading], object]] = {
    "setRate": lambda said: said.all("CURRENCY", "MONEY") or said.says("rate"),
    "cardBill": lambda said: said.all("CARD", "BANK") or said.says("card"),
    "payCardBill": lambda said: (said.all("CARD", "BANK") or said.says("card")) and not said.says("asks"),
    "addCard": lambda said: said.all("CARD", "BANK") or said.says("card", "closing"),
    "updateCard": lambda said: said.all("CARD", "BANK") or said.says("card"),
    "recordExpense": lambda said: not said.says("howmuch"),
    "remember": lambda said: said.says("remembering", "memory"),
    "forget": lambda said: said.says("forgetting", "memory"),
    "removeExpense": lambda said: said.says("remove"),
    "planExpense": lambda said: not said.says("howmuch"),
    "setIncome": lambda said: not said.says("howmuch"),
    "contribute": lambda said: not said.says("howmuch"),
}


@frozen
class Choice:
    intent: str
    fragment: bool
    """It reads as the continuation of something earlier: "e em julho?", "opa, foi 54"."""


def choose(said: Reading) -> Choice:
    if sum(1 for _ in said.matches("english")) >= _ENGLISH_WORDS:
        return Choice("english", fragment=False)
    ranking = {intent: odds for intent, odds in classifier().rank(said).items() if _POSSIBLE.get(intent, bool)(said)}
    fragment = next(iter(ranking)) == "more"
    whole = sum(ranking.values()) if fragment else max(sum(ranking.values()), 0.5)
    whole -= ranking.pop("more")
    best = next(iter(ranking))
    support = max(sum(ranking.get(each, 0) for each in group) for group in ({best}, *_ALIKE) if best in group)
    return Choice(_checked(best, said) if support >= _SURE_ENOUGH * whole else UNSURE, fragment)


def _checked(intent: str, said: Reading) -> str:
    """What did not happen, may happen or happened to somebody else is never proposed."""
    if intent in ("recordExpense", "contribute", "payCardBill", "recordSettlement"):
        if (said.says("negated") and not said.says("correcting")) or said.says("denied"):
            return "notSpent"
        if said.says("intended") and not said.says("paid", "record", "saved"):
            return "notSpent"
    if intent == "recordExpense" and said.says("outsider") and not said.says("ispent", "record"):
        return "notSpent"
    if intent in WRITES and intent not in ("remember", "addRule") and said.says("whatif"):
        return "whatIf"
    if intent == "budgetTotal" and subjects.category(said):
        return "budgetStatus"
    if intent == "listGoals" and len(said.all("GOAL")) == 1 and not said.says("allgoals"):
        return "goalStatus"
    if intent == "goalStatus" and said.says("allgoals") and not said.all("GOAL"):
        return "listGoals"
    return intent
