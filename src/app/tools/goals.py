"""Goals, what is put into them, and the exchange rates that price them."""

from attrs import evolve
from pydantic import Field

from ...contexts.agent import Situation
from ...contexts.agent.finance.tools import GOAL_STATUS, GoalStatus, goal_status
from ...contexts.agent.wire import Arguments, CurrencyCode, DateIn, Deadline, Name, NoArguments, Number, Rate, Result
from ...contexts.goal import Goal, ensure_distinct_goals, find_goal
from ...shared import Money
from ..books import Books
from ..errors import NothingToChange
from ..phrases import changes, plans
from .operation import LIST_LIMIT, Done, Read, omitted, read, write


class GoalList(Result):
    goals: list[GoalStatus]
    archived: list[str]
    omitted: int


def list_goals(books: Books, args: NoArguments) -> GoalList:
    listed = sorted((goal for goal in books.goals if not goal.archived), key=lambda goal: goal.deadline)
    archived = [goal.name for goal in books.goals if goal.archived]
    return GoalList(
        goals=[GoalStatus.of(goal, books.today) for goal in listed[:LIST_LIMIT]],
        archived=archived[:LIST_LIMIT],
        omitted=omitted(len(listed)) + omitted(len(archived)),
    )


class CreateGoalArguments(Arguments):
    name: Name
    amount: Number
    deadline: Deadline = Field(description="YYYY-MM-DD, or YYYY-MM for its first day")
    currency: CurrencyCode | None = Field(None, description="ISO code, if foreign")
    started_on: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")
    saved: Number | None = Field(None, description="What was already put by")


def create_goal(books: Books, args: CreateGoalArguments) -> Done:
    currency = args.currency or str(books.currency)
    goal = Goal(
        args.name,
        Money.of(args.amount, currency),
        started_on=args.started_on or books.today,
        deadline=args.deadline,
        opening=Money.of(args.saved or 0, currency),
        id=books.new_id,
    )
    _save(books, goal)
    return Done(args.completed(currency=currency, started_on=goal.started_on), changes.goal_created(goal))


class UpdateGoalArguments(Arguments):
    goal: str
    name: Name | None = None
    amount: Number | None = Field(None, description="In the goal's currency")
    deadline: Deadline | None = Field(None, description="YYYY-MM-DD, or YYYY-MM for its first day")
    archived: bool | None = None


def update_goal(books: Books, args: UpdateGoalArguments) -> Done:
    if args.model_fields_set == {"goal"}:
        raise NothingToChange
    old = find_goal(books.goals, args.goal)
    new = evolve(
        old,
        name=args.name or old.name,
        target=old.target if args.amount is None else Money.of(args.amount, old.currency),
        deadline=args.deadline or old.deadline,
        archived=old.archived if args.archived is None else args.archived,
    )
    _save(books, new)
    return Done(args.completed(goal=old.name), changes.goal_updated(old, new), id=old.id)


def _save(books: Books, goal: Goal) -> None:
    ensure_distinct_goals([*(other for other in books.goals if other.id != goal.id), goal])
    books.save(goal)


class ContributeArguments(Arguments):
    goal: str
    amount: Number = Field(description="Negative takes out")
    member: str | None = Field(None, description="Default: the speaker")
    date: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")
    currency: CurrencyCode | None = Field(None, description="ISO code; default: the goal's")


def contribute(books: Books, args: ContributeArguments) -> Done:
    goal, day = find_goal(books.goals, args.goal), args.date or books.today
    member = books.household.member(args.member) if args.member else books.speaker
    given = Money.of(args.amount, args.currency or goal.currency)
    amount = books.rates.convert(given, goal.currency, day)
    goal = goal.contribute(
        amount,
        on=day,
        member_id=member.id if member else None,
        original=None if given == amount else given,
        id=books.new_id,
    )
    books.save(goal)
    name = member.name if member else None
    understood = args.completed(goal=goal.name, member=name, date=day, currency=str(given.currency))
    return Done(understood, changes.contributed(goal, goal.contributions[-1], name, max(day, books.today)))


class SetRateArguments(Rate):
    date: DateIn | None = Field(None, description="YYYY-MM-DD from which it holds; default: today")


def set_rate(books: Books, args: SetRateArguments) -> Done:
    day = args.date or books.today
    books.save(books.rates.set(args.to_domain(day)))
    return Done(args.completed(date=day), changes.rate_set(args, day))


OPERATIONS = (
    read("listGoals", "Metas", "All the savings goals (metas), each with its progress.", list_goals, plans.goals),
    Read(GOAL_STATUS, lambda books, args: goal_status(books.goals, args, Situation(today=books.today))),
    write("createGoal", "Criar uma meta", "Create a savings goal (meta).", create_goal),
    write("updateGoal", "Alterar uma meta", "Change or archive a goal.", update_goal),
    write("contribute", "Guardar numa meta", "Put money into a goal (guardei, aporte), or take it out.", contribute),
    write("setRate", "Informar uma cotação", "Store an exchange rate (cotação).", set_rate),
)
