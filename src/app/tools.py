"""The one list of tools."""

from ..contexts.agent.specialists import DELEGATE_TASK
from .features.accounts import tools as accounts
from .features.bills import tools as bills
from .features.cards import tools as cards
from .features.categories import tools as categories
from .features.expenses import tools as expenses
from .features.forecast import tools as forecast
from .features.goals import tools as goals
from .features.history import tools as history
from .features.importing import tools as importing
from .features.importing.late_typing import meeting_its_lines
from .features.income import tools as income
from .features.loans import tools as loans
from .features.members import tools as members
from .features.memory.tools import FORGET, RECALL, REMEMBER
from .features.notices import tools as notices
from .features.operation import previewed_together
from .features.plan import tools as plan
from .features.planning import tools as planning
from .features.rates import tools as rates
from .features.settling import tools as settling
from .features.spending import tools as spending
from .features.trends import tools as trends

_FEATURES = (
    *(plan, spending, expenses, bills, cards, categories, importing),
    *(income, accounts, loans, members, settling, goals, rates, planning, trends, forecast, notices, history),
)

# An undo is about what is stored, never about what only waits.
OPERATIONS = previewed_together(
    [meeting_its_lines(each) for feature in _FEATURES for each in feature.OPERATIONS], but={"undo"}
)
DECLARATIONS = (*(operation.declaration for operation in OPERATIONS), REMEMBER, RECALL, FORGET, DELEGATE_TASK)
"""With those of memory and of the specialists, which need more than a household to run."""
