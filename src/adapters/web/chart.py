"""Where the projection's bars go, in whole percents of the drawing's height, from the top."""

from attrs import frozen

from ...app.features.planning.schemas import ProjectedMonth, Projection
from ...shared import Money


@frozen
class Span:
    top: int
    height: int


@frozen
class Column:
    month: ProjectedMonth
    surplus: Span
    to_goals: Span
    ready: list[int]
    """The places, from 1, of the goals that are ready in this month."""


@frozen
class Chart:
    columns: list[Column]
    zero: int
    highest: Money
    lowest: Money


def chart_of(projection: Projection) -> Chart:
    nothing = Money.zero(projection.total_surplus.currency)
    heights = [nothing, *(amount for each in projection.months for amount in (each.surplus, each.to_goals))]
    highest, lowest = max(heights), min(heights)
    ceiling = highest.minor if highest != lowest else 1

    def level(amount: Money) -> int:
        return 100 * (ceiling - amount.minor) // (ceiling - lowest.minor)

    def span(amount: Money) -> Span:
        top, bottom = sorted((level(amount), level(nothing)))
        return Span(top, bottom - top)

    columns = [
        Column(
            month=each,
            surplus=span(each.surplus),
            to_goals=span(each.to_goals),
            ready=[place for place, goal in enumerate(projection.goals, 1) if goal.ready_in == each.month],
        )
        for each in projection.months
    ]
    return Chart(columns, level(nothing), highest, lowest)
