"""What the couple may say about a file."""

from collections.abc import Callable, Mapping
from typing import get_args

from attrs import field, frozen
from attrs.converters import optional

from ....contexts.agent.wire import FIRST_YEAR, LAST_YEAR, read_month
from ....contexts.importing import is_question_id
from ....shared import Month, clean_text
from ...ports.statements import COLUMN_ROLES, Sign
from .errors import BadAnswer, BadColumn, BadSign, BadYear, CardOrAccount, CardOrNone


def _month(value: Month | str | None) -> Month | None:
    return read_month(value) if value else None


@frozen(kw_only=True)
class ImportOptions:
    name: str | None = None
    """The file's name, when bytes are given. It may tell the card and the bill's due date."""
    member: str | None = None
    """Who is importing."""
    paid_by: str | None = None
    """Default: the card's owner, else who is importing."""
    joint: bool = False
    """It was all paid from common money."""
    card: str | None = None
    no_card: bool = False
    """It is a bill of none of the household's cards."""
    account: str | None = field(default=None, converter=optional(clean_text))
    """One of the household's, or any other name, to tell two accounts at one bank apart."""
    bill_month: Month | None = field(default=None, converter=_month)
    spending: Sign | None = None
    """The sign that spending has in a table."""
    year: int | None = None
    """Of the latest line, for dates that have none."""
    password: str | None = field(default=None, converter=optional(str), repr=False)
    """Of a PDF. It is never stored."""
    columns: Mapping[str, str] = field(factory=dict)
    """For a header that is not understood: by role (`date`, `description`, `amount`…), the column's name."""
    answers: Mapping[str, bool] = field(factory=dict)
    """By id, to the questions of a rehearsal."""
    progress: Callable[[int, int], None] | None = None
    """Called with how many lines are done, and how many there are."""

    def __attrs_post_init__(self) -> None:
        if self.account and (self.card or self.bill_month or self.no_card):
            raise CardOrAccount
        if self.card and self.no_card:
            raise CardOrNone
        for role, name in self.columns.items():
            if role not in COLUMN_ROLES or not (isinstance(name, str) and name.strip()):
                raise BadColumn(given=f"{role}={name}", roles=", ".join(COLUMN_ROLES))
        for question, yes in self.answers.items():
            if not (is_question_id(question) and isinstance(yes, bool)):
                raise BadAnswer(question=question)
        if self.spending not in (None, *get_args(Sign)):
            raise BadSign(value=self.spending)
        if self.year is not None and self.year not in range(FIRST_YEAR, LAST_YEAR + 1):
            raise BadYear(value=self.year, first=FIRST_YEAR, last=LAST_YEAR)

    @property
    def on_card(self) -> bool | None:
        if self.card or self.bill_month or self.no_card:
            return True
        return False if self.account else None
