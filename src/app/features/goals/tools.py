"""The use cases, and their declarations as tools."""

from attrs import evolve

from ....contexts.agent import Situation
from ....contexts.agent.finance.schemas import GoalStatus
from ....contexts.agent.finance.tools import GOAL_STATUS, goal_status
from ....contexts.agent.wire import NoArguments
from ....contexts.goal import Goal, find_goal
from ....shared import Money
from ...errors import NothingToChange
from ...unit_of_work import UnitOfWork
from ..operation import LIST_LIMIT, Done, Read, omitted, read, write
from . import pt_br
from .schemas import ContributeArguments, CreateGoalArguments, GoalList, UpdateGoalArguments


def list_goals(uow: UnitOfWork, args: NoArguments) -> GoalList:
    listed = sorted((goal for goal in uow.goals if not goal.archived), key=lambda goal: goal.deadline)
    archived = [goal.name for goal in uow.goals if goal.archived]
    return GoalList(
        goals=[GoalStatus.of(goal, uow.today) for goal in listed[:LIST_LIMIT]],
        archived=archived[:LIST_LIMIT],
        omitted=omitted(len(listed)) + omitted(len(archived)),
    )


def create_goal(uow: UnitOfWork, args: CreateGoalArguments) -> Done:
    currency = args.currency or str(uow.currency)
    goal = Goal(
        args.name,
        Money.of(args.amount, currency),
        started_on=args.started_on or uow.today,
        deadline=args.deadline,
        opening=Money.of(args.saved or 0, currency),
        id=uow.new_id,
    )
    uow.save(uow.goals.with_goal(goal))
    return Done(args.completed(currency=currency, started_on=goal.started_on), pt_br.goal_created(goal))


def update_goal(uow: UnitOfWork, args: UpdateGoalArguments) -> Done:
    if args.model_fields_set == {"goal"}:
        raise NothingToChange
    old = find_goal(uow.goals, args.goal)
    new = evolve(
        old,
        name=args.name or old.name,
        target=old.target if args.amount is None else Money.of(args.amount, old.currency),
        deadline=args.deadline or old.deadline,
        archived=old.archived if args.archived is None else args.archived,
    )
    uow.save(uow.goals.with_goal(new))
    return Done(args.completed(goal=old.name), pt_br.goal_updated(old, new), id=old.id)


def contribute(uow: UnitOfWork, args: ContributeArguments) -> Done:
    goal, day = find_goal(uow.goals, args.goal), args.date or uow.today
    member = uow.household.member(args.member) if args.member else uow.speaker
    given = Money.of(args.amount, args.currency or goal.currency)
    amount = uow.rates.convert(given, goal.currency, day)
    goal = goal.contribute(
        amount,
        on=day,
        member_id=member.id if member else None,
        original=None if given == amount else given,
        id=uow.new_id,
    )
    uow.save(uow.goals.with_goal(goal))
    name = member.name if member else None
    understood = args.completed(goal=goal.name, member=name, date=day, currency=str(given.currency))
    return Done(understood, pt_br.contributed(goal, goal.contributions[-1], name, max(day, uow.today)))


OPERATIONS = (
    read(
        "listGoals",
        "Metas",
        "All the savings goals (metas), each with its progress.",
        list_goals,
        pt_br.goal_list,
        cues="metas objetivos juntando",
    ),
    Read(GOAL_STATUS, lambda uow, args: goal_status(uow.goals, args, Situation(today=uow.today))),
    write("createGoal", "Criar uma meta", "Create a savings goal (meta).", create_goal, cues="meta cria nova juntar"),
    write(
        "updateGoal",
        "Alterar uma meta",
        "Change or archive a goal.",
        update_goal,
        cues="meta arquiva prazo adia desistimos",
    ),
    write(
        "contribute",
        "Guardar numa meta",
        "Put money into a goal (guardei, aporte), or take it out.",
        contribute,
        cues="meta guardei aporte depositei tirei resgatei",
    ),
)
