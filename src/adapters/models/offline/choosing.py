"""Choosing the intent: the classifier proposes, and what the message holds may rule a proposal out."""

from attrs import frozen

from .classifier import classifier
from .filling import FORMS, READS, WRITES, amounts, subjects
from .spotting import Reading, vocabulary

UNSURE = "unsure"
_FAINT, _SURE_ENOUGH, _CLEAR = 0.2, 0.5, 0.7
_SURE_TO_ANSWER = 0.6
"""Higher than for a change, which is read back before it counts."""
_MOST_RULED_OUT = 0.4
_LIKELY = 8
_ENGLISH_WORDS = 2
# Intents that answer much the same question. Doubt between them is no reason to ask back.
_ALIKE = (
    {"spending", "listExpenses", "budgetStatus"},
    {"budgetTotal", "budgetStatus"},
    {"goalStatus", "feasibility"},
    {"feasibility", "whatIf"},
    {"greeting", "thanks", "offTopic", "help", "notSpent", "banking"},
)


@frozen
class Choice:
    intent: str
    fragment: bool = False
    """It reads as the continuation of something earlier: "e em julho?", "opa, foi 54"."""
    decided: bool = False
    """It is clearly a request for a tool, whatever came before."""


def choose(said: Reading) -> Choice:
    if sum(1 for _ in said.matches("english")) >= _ENGLISH_WORDS:
        return Choice("english")
    ranking = _ranking(said)
    fragment = next(iter(ranking)) == "more" or said.is_bare
    whole = max(sum(ranking.values()), _MOST_RULED_OUT) - ranking.pop("more")
    best = next(iter(ranking))
    support = max(sum(ranking.get(each, 0) for each in group) for group in ({best}, *_ALIKE) if best in group)
    # With nothing before it, "e a meta de Amsterdam?" is still a question, and "e em julho?" is not.
    stands_alone = support >= _FAINT or said.all("GOAL", "CATEGORY", "SHOP", "CARD") or subjects.is_entry(said)
    if support < (_SURE_TO_ANSWER if best in READS else _SURE_ENOUGH) * whole or not stands_alone:
        return Choice(UNSURE, fragment)
    intent = _checked(best, said)
    if _leaves_out(intent, said):
        return Choice(UNSURE, fragment)
    return Choice(intent, fragment, decided=intent in FORMS and support >= _CLEAR)


def _ranking(said: Reading) -> dict[str, float]:
    """The classifier's odds, raised where `data/intents.toml` finds an intent likely, less those that it rules out."""
    signs, odds = vocabulary().signs, classifier().rank(said)
    for intent in odds:
        odds[intent] *= _LIKELY if said.holds(signs.get(intent, {}).get("likely", "")) else 1
    odds["recordExpense"] *= _LIKELY if _is_a_receipt(said) else 1
    total = sum(odds.values())
    ranked = sorted(odds, key=lambda intent: -odds[intent])
    return {intent: odds[intent] / total for intent in ranked if _possible(said, signs.get(intent, {}))}


def _is_a_receipt(said: Reading) -> bool:
    """A thing and its price with hardly another word: "jogo de panelas 399"."""
    if said.all("GOAL", "CURRENCY", "ASKS") or not (said.about("noun") or said.all("SHOP")):
        return False
    things = [token for run in subjects.things(said) for token in run]
    terse = all(map(said.is_filler, said.less(things).tokens))
    return terse and len(amounts.amounts(said)) == 1 and not said.says("correcting", "negative")


def _possible(said: Reading, signs: dict[str, str]) -> bool:
    return ("needs" not in signs or said.holds(signs["needs"])) and not said.holds(signs.get("never", ""))


def _leaves_out(intent: str, said: Reading) -> bool:
    """The tool has no use for something that the message holds, so it would probably answer another question."""
    if intent == "upcomingBills" and subjects.things(said) and not said.says("due", "whendue", "topay"):
        return True
    return said.holds(vocabulary().signs.get(intent, {}).get("ignores", ""))


def _checked(intent: str, said: Reading) -> str:
    """What did not happen, may happen or happened to somebody else is never proposed."""
    if intent in ("recordExpense", "contribute", "payCardBill", "recordSettlement"):
        if (said.says("negated") and not said.says("correcting")) or said.says("denied"):
            return "notSpent"
        if said.says("intended") and not said.says("paid", "record", "saved"):
            return "notSpent"
    if intent in ("recordExpense", "planExpense") and _remarks_on_a_price(said):
        return "notSpent"
    if intent == "recordExpense" and said.says("outsider") and not said.says("ispent", "record"):
        return "notSpent"
    if intent == "recordSettlement" and said.all("SHOP", "CATEGORY") and not said.says("owing", "toperson", "received"):
        return "recordExpense"
    if intent == "contribute" and _spends_on_a_goal(said):
        return "recordExpense"
    if intent in READS and _only_chats(said):
        return "offTopic"
    if intent in WRITES and intent not in ("remember", "addRule") and said.says("whatif"):
        return "whatIf"
    return _narrowed(intent, said)


def _spends_on_a_goal(said: Reading) -> bool:
    """ "300 de revisão do carro" puts nothing aside for a car. In "300 na lua de mel", both words are the goal's."""
    return len(said.within("ofgoal", "GOAL")) == 1 and not said.says("saving", "saved", "withdrawing", "goal")


def _only_chats(said: Reading) -> bool:
    """It names a bill or a card, but to complain or to ask what no ledger holds."""
    asks = "ASKS" in said.words or said.without("venting").says("asks", "show", "supposing")
    return said.says("contact") or (said.says("venting") and not asks)


def _remarks_on_a_price(said: Reading) -> bool:
    """ "O aluguel subiu pra 2.700" changes a line of theirs, and "o arroz subiu pra 35" is only news."""
    if not said.says("pricetag") or said.says("paid", "record", "budget", "monthly", "create", "change", "due"):
        return False
    return said.says("unitprice") or not (said.all("CATEGORY") or subjects.line(said))


def _narrowed(intent: str, said: Reading) -> str:
    """A name in the question is never dropped for want of a tool that takes it."""
    narrow = said.all("MEMBER", "CARD", "DAY", "SPAN") and not said.says("budget", "left", "over", "until", "affording")
    if intent in ("budgetTotal", "budgetStatus") and narrow:
        return "spending"
    if intent == "spending" and _wants_entries(said):
        return "listExpenses"
    if intent == "listExpenses" and said.says("bykind"):
        return "spending"
    if intent == "budgetTotal" and subjects.category(said):
        return "budgetStatus"
    if intent == "listGoals" and len(said.all("GOAL")) == 1 and not said.says("allgoals"):
        return "goalStatus"
    if intent == "goalStatus" and said.says("allgoals") and not said.all("GOAL"):
        return "listGoals"
    return intent


def _wants_entries(said: Reading) -> bool:
    """No sum says when something was bought, what was, or which purchase was the largest."""
    listing = said.says("itemise") and not said.says("grouped", "howmuch")
    largest = said.says("thelargest") and not said.says("grouped", "bykind")
    return said.says("whenwho") or listing or largest
