"""The use cases, and their declarations as tools."""

from attrs import evolve

from ....contexts.agent.finance.schemas import GoalStatus, GoalStatusArguments
from ....contexts.agent.finance.tools import GOAL_STATUS
from ....contexts.agent.wire import NoArguments
from ....contexts.goal import Goal, find_goal
from ....contexts.ledger import deposit, for_a_goal, rates_with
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
        goals=[GoalStatus.of(goal, uow.today, uow.rates, uow.currency) for goal in listed[:LIST_LIMIT]],
        archived=archived[:LIST_LIMIT],
        omitted=omitted(len(listed)) + omitted(len(archived)),
    )


def goal_status(uow: UnitOfWork, args: GoalStatusArguments) -> GoalStatus:
    return GoalStatus.of(find_goal(uow.goals, args.name or None), args.today or uow.today, uow.rates, uow.currency)


def create_goal(uow: UnitOfWork, args: CreateGoalArguments) -> Done:
    currency = args.currency or str(uow.currency)
    goal = Goal(
        args.name,
        Money.of(args.amount, currency),
        started_on=args.started_on or uow.today,
        deadline=args.deadline,
        opening=Money.of(args.saved or 0, currency),
        id=uow.new_id,
        refill=bool(args.refill),
        account_id=_account_id(uow, args.account),
    )
    uow.save(uow.goals.with_goal(goal))
    account = uow.account_name(goal.account_id)
    understood = args.completed(currency=currency, started_on=goal.started_on, account=account)
    return Done(understood, pt_br.goal_created(goal, account))


def update_goal(uow: UnitOfWork, args: UpdateGoalArguments) -> Done:
    old, given = find_goal(uow.goals, args.goal), args.given("name", "deadline", "archived", "refill")
    if args.amount is not None:
        given["target"] = Money.of(args.amount, old.currency)
    if args.account is not None:
        given["account_id"] = _account_id(uow, args.account)
    if not given:
        raise NothingToChange
    uow.save(uow.goals.with_goal(new := evolve(old, **given)))
    accounts = uow.account_name(old.account_id), uow.account_name(new.account_id)
    understood = args.completed(goal=old.name, account=args.account and accounts[1])
    return Done(understood, pt_br.goal_updated(old, new, accounts), id=old.id)


def _account_id(uow: UnitOfWork, name: str | None) -> str | None:
    return for_a_goal(uow.accounts.usable(name)).id if name else None


def contribute(uow: UnitOfWork, args: ContributeArguments) -> Done:
    goal, day, member = find_goal(uow.goals, args.goal), args.date or uow.today, uow.member_or_speaker(args.member)
    given, member_id = Money.of(args.amount, args.currency or goal.currency), member.id if member else None
    foreign = given.currency if goal.currency == uow.currency else goal.currency
    made = deposit(
        uow.new_id,
        goal,
        given,
        day,
        rates_with(uow.rates, args.rate, foreign, uow.currency, day),
        uow.currency,
        is_yield=bool(args.is_yield),
        member_id=member_id,
        named=uow.accounts.usable(args.account) if args.account else None,
        usual=uow.accounts.usual(member_id),
    )
    uow.save(uow.goals.with_goal(goal := goal.with_contribution(made)))
    name, account = uow.member_name(member_id), uow.account_name(made.account_id)
    understood = args.completed(goal=goal.name, member=name, date=day, currency=str(given.currency), account=account)
    return Done(understood, pt_br.contributed(goal, made, name, account, max(day, uow.today)))


OPERATIONS = (
    read(
        "listGoals",
        "Metas",
        "All the savings goals (metas), each with its progress.",
        list_goals,
        pt_br.goal_list,
        cues="metas objetivos juntando sonhos poupando",
    ),
    Read(GOAL_STATUS, goal_status),
    write(
        "createGoal",
        "Criar uma meta",
        "Create a savings goal (meta).",
        create_goal,
        cues="meta cria nova juntar",
        only_adds=True,
    ),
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
        only_adds=True,
    ),
)
