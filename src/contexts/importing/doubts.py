"""What may be wrong with a line, where the files cannot tell and no remembered answer would settle it."""

from typing import Literal, TypeAlias

from attrs import frozen

from ..budget import Expense
from .entry import Entry

Reason: TypeAlias = Literal["may_repeat", "other_shop", "unknown_bill", "earlier_bill", "to_a_member", "cash"]


@frozen
class Doubt:
    reason: Reason
    entry: Entry
    typed: Expense | None = None
    """The expense that it may be, or may not."""
