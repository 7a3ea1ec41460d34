"""Where amounts go in a drawing, in whole percents of its height, from the top."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from ...shared import Money


@frozen
class Span:
    top: int
    height: int


@frozen
class Scale:
    """It always takes in zero, so that no difference looks larger than it is."""

    highest: Money
    lowest: Money

    @classmethod
    def of(cls, amounts: Iterable[Money]) -> Self:
        every = list(amounts)
        nothing = Money.zero(every[0].currency)
        return cls(max(nothing, *every), min(nothing, *every))

    @property
    def zero(self) -> int:
        return self.level(Money.zero(self.highest.currency))

    def level(self, amount: Money) -> int:
        ceiling = self.highest.minor if self.highest != self.lowest else 1
        return 100 * (ceiling - amount.minor) // (ceiling - self.lowest.minor)

    def bar(self, amount: Money) -> Span:
        top, bottom = sorted((self.level(amount), self.zero))
        return Span(top, bottom - top)


def percent(part: Money, whole: Money) -> int:
    """For the length of a bar: from 0 to 100."""
    return 100 * max(0, part.minor) // max(whole.minor, part.minor, 1)
