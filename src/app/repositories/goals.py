"""Goals, and the rates that price them, as rows."""

from collections import defaultdict
from collections.abc import Iterable

from attrs import evolve

from ...contexts.goal import Contribution, ContributionKind, Goal, Goals
from ...shared import Cdi, ExchangeRate, Money, Rates
from ..ports.tables import Column, ColumnType, Row
from .columns import (
    CURRENCY,
    DAY,
    DECIMAL,
    FLAG,
    ID,
    MONEY,
    ORIGINAL,
    TEXT,
    EntityTable,
    account_column,
    choice,
    dump_original,
    load_original,
)
from .generic import Mapper, mapper_of, only_in
from .rows import Rows

_GOALS = EntityTable(
    "goals",
    [
        Column("id", ID),
        Column("name", TEXT),
        Column("currency", CURRENCY, attribute=None),
        Column("target", MONEY),
        Column("opening", MONEY),
        Column("started_on", DAY),
        Column("deadline", DAY),
        Column("archived", FLAG),
        Column("refill", FLAG, since=2, default=False),
        account_column(since=2),
    ],
    entity=Goal,
)
_CONTRIBUTIONS = EntityTable(
    "contributions",
    [
        Column("id", ID),
        Column("goal_id", TEXT, references="goals", attribute=None),
        Column("amount", MONEY),
        Column("day", DAY, attribute="on"),
        Column("member_id", TEXT, optional=True, references="members"),
        *ORIGINAL,
        Column("kind", choice(ContributionKind), since=2, default="deposit"),
        Column("cost", MONEY, optional=True, attribute=None, since=2),
        account_column(since=2),
        account_column("held_in", since=2),
    ],
    entity=Contribution,
)
_RATES = EntityTable(
    "rates",
    [
        Column("pair", TEXT, attribute=None, derive=lambda row: "/".join(sorted([row["source"], row["target"]]))),
        Column("day", DAY, attribute="on"),
        Column("source", ColumnType(str, dump=str)),
        Column("target", ColumnType(str, dump=str)),
        Column("value", DECIMAL),
    ],
    key=["pair", "day"],
    entity=ExchangeRate,
)
CDI = EntityTable(
    "cdi", [Column("day", DAY, attribute="on"), Column("yearly", DECIMAL)], key=["day"], since=2, entity=Cdi
)
"""The latest one that was looked up."""


def _load(rows: Rows, household: Row) -> Goals:
    made: dict[str, list[Row]] = defaultdict(list)
    for row in rows.select(_CONTRIBUTIONS):
        made[row["goal_id"]].append(row)

    def contribution(row: Row, currency: str) -> Contribution:
        cost = None if row["cost"] is None else Money(row["cost"], household["currency"])
        return _CONTRIBUTIONS.load(row, currency, original=load_original(row), cost=cost)

    def goal(row: Row) -> Goal:
        currency = row["currency"]
        its = tuple(contribution(each, currency) for each in made[row["id"]])
        return _GOALS.load(row, currency, contributions=its)

    return Goals(map(goal, rows.select(_GOALS)))


def _dump(goals: Goals, others: Goals) -> list[Iterable[Row]]:
    theirs = {goal.id: goal.contributions for goal in others}
    return [
        [_GOALS.dump(goal, currency=str(goal.currency)) for goal in goals],
        [
            _CONTRIBUTIONS.dump(
                made,
                goal_id=goal.id,
                cost=None if made.cost is None else made.cost.minor,
                **dump_original(made.original),
            )
            for goal in goals
            for made in only_in(goal.contributions, theirs.get(goal.id, ()))
        ],
    ]


GOALS = Mapper(Goals, (_GOALS, _CONTRIBUTIONS), _load, _dump, unordered=True)
RATES = evolve(mapper_of(Rates, known=_RATES), unordered=True)
