"""The rule by which shared spending is divided, from a month on."""

from decimal import Decimal
from typing import Literal, get_args

from attrs import frozen

from ...shared import Month
from .errors import BadShares, SharesWithoutCustom, UnknownSplitRule

SplitRule = Literal["equal", "income", "custom"]
"""Equally, in proportion to income, or by given weights."""


@frozen
class Split:
    """How shared expenses are divided, from a month on."""

    rule: SplitRule
    since: Month
    shares: tuple[tuple[str, Decimal], ...] = ()
    """For `custom`: a member's id and their weight."""

    def __attrs_post_init__(self) -> None:
        if self.rule not in get_args(SplitRule):
            raise UnknownSplitRule(rule=self.rule)
        weights = dict(self.shares).values()
        if self.rule != "custom":
            if weights:
                raise SharesWithoutCustom(rule=self.rule)
        elif len(weights) < len(self.shares) or not any(weights) or min(weights) < 0:
            raise BadShares
