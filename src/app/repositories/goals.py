"""Goals, and the rates that price them, as rows."""

from collections import defaultdict
from collections.abc import Iterable

from ...contexts.goal import Contribution, Goal, Goals
from ...shared import ExchangeRate, Rates
from ..ports.tables import Column, ColumnType, Row
from .columns import CURRENCY, DAY, DECIMAL, FLAG, ID, MONEY, ORIGINAL, TEXT, EntityTable, dump_original, load_original
from .generic import Mapper, mapper_of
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


def _load(rows: Rows, household: Row) -> Goals:
    made: dict[str, list[Row]] = defaultdict(list)
    for row in rows.select(_CONTRIBUTIONS):
        made[row["goal_id"]].append(row)

    def goal(row: Row) -> Goal:
        currency = row["currency"]
        its = tuple(_CONTRIBUTIONS.load(each, currency, original=load_original(each)) for each in made[row["id"]])
        return _GOALS.load(row, currency, contributions=its)

    return Goals(map(goal, rows.select(_GOALS)))


def _dump(goals: Goals) -> list[Iterable[Row]]:
    return [
        [_GOALS.dump(goal, currency=str(goal.currency)) for goal in goals],
        [
            _CONTRIBUTIONS.dump(made, goal_id=goal.id, **dump_original(made.original))
            for goal in goals
            for made in goal.contributions
        ],
    ]


GOALS = Mapper(Goals, (_GOALS, _CONTRIBUTIONS), _load, _dump)
RATES = mapper_of(Rates, known=_RATES)
