"""From a reading to a tool's arguments.

A filler takes the reading and the arguments that already stand (those of the question being followed up, or of
the call being corrected), and gives the arguments that stand now. Where it would have to guess, it leaves a `Doubt`.
"""

from collections.abc import Callable

from attrs import frozen

from .....contexts.agent import Json
from ..spotting import Reading
from . import expenses, goals, household, imported, naming, questions, scenarios
from .doubts import Doubt


@frozen
class Form:
    fill: Callable[[Reading, Json], Json]
    needs: tuple[str, ...] = ()
    """The arguments to ask for, in order, when the message leaves them out."""
    takes: tuple[str, ...] = ()
    """The arguments that it inherits from a question of another kind."""


_FILTERS = ("month", "toMonth", "since", "until", "category", "search", "member", "card", "personal")

READS = {
    "budgetTotal": Form(questions.month_only, takes=("month",)),
    "budgetStatus": Form(questions.budget_status, takes=("month", "category")),
    "spending": Form(questions.spending, takes=_FILTERS),
    "listExpenses": Form(questions.list_expenses, takes=_FILTERS),
    "upcomingBills": Form(questions.upcoming_bills),
    "cardBill": Form(questions.card_bill, takes=("card",)),
    "installments": Form(questions.installments, takes=("month",)),
    "income": Form(questions.income, takes=("month",)),
    "settlement": Form(questions.settlement),
    "listGoals": Form(questions.nothing),
    "goalStatus": Form(questions.goal_status, takes=("name",)),
    "feasibility": Form(scenarios.scenario, takes=("goal",)),
    "whatIf": Form(scenarios.scenario, takes=("goal",)),
    "projection": Form(questions.projection),
    "listImported": Form(imported.list_imported),
    "recall": Form(naming.recall),
    "delegateTask": Form(questions.review),
}
WRITES = {
    "recordExpense": Form(expenses.record_expense, needs=("amount", "description")),
    "updateExpense": Form(expenses.update_expense),
    "removeExpense": Form(expenses.remove_expense),
    "planExpense": Form(household.plan_expense, needs=("category", "amount")),
    "setIncome": Form(household.set_income, needs=("member", "amount")),
    "setSplit": Form(household.set_split, needs=("rule",)),
    "recordSettlement": Form(household.record_settlement, needs=("from", "to", "amount")),
    "addMember": Form(household.add_member, needs=("name",)),
    "addCard": Form(household.add_card, needs=("name", "closingDay", "dueDay")),
    "updateCard": Form(household.update_card),
    "payCardBill": Form(household.pay_card_bill),
    "addRule": Form(naming.add_rule, needs=("contains", "category")),
    "renameCategory": Form(naming.rename_category, needs=("from", "to")),
    "createGoal": Form(goals.create_goal, needs=("name", "amount", "deadline")),
    "updateGoal": Form(goals.update_goal),
    "contribute": Form(goals.contribute, needs=("amount",)),
    "setRate": Form(goals.set_rate, needs=("from", "value")),
    "correctImported": Form(imported.correct_imported),
    "undo": Form(questions.nothing),
    "remember": Form(naming.remember, needs=("text",)),
    "forget": Form(naming.forget),
}
FORMS = READS | WRITES

__all__ = ["FORMS", "READS", "WRITES", "Doubt"]
