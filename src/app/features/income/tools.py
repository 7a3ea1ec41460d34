"""The use cases, and their declarations as tools."""

from ....shared import Money, total
from ...unit_of_work import UnitOfWork
from ..operation import LIST_LIMIT, Done, omitted, read, write
from . import pt_br
from .schemas import Income, IncomeArguments, IncomeSource, MemberIncome, SetIncomeArguments


def income(uow: UnitOfWork, args: IncomeArguments) -> Income:
    household, period = uow.household, args.month or uow.this_month
    chosen = [household.member(args.member)] if args.member else household.members
    incomes = {member: household.incomes_in(period, member.id) for member in chosen}
    members = [
        MemberIncome(
            name=member.name,
            total=total((each.amount for each in theirs), uow.currency),
            incomes=[IncomeSource(name=each.name, amount=each.amount, once=each.once) for each in theirs[:LIST_LIMIT]],
        )
        for member, theirs in incomes.items()
    ]
    return Income(
        period=period,
        total=total((each.total for each in members), uow.currency),
        members=members[:LIST_LIMIT],
        omitted=omitted(len(members)) + sum(omitted(len(theirs)) for theirs in incomes.values()),
    )


def set_income(uow: UnitOfWork, args: SetIncomeArguments) -> Done:
    member, since = uow.household.member(args.member), args.month or uow.this_month
    amount, before = Money.of(args.amount, uow.currency), uow.household.income(since)
    uow.save(uow.household.set_income(member.name, amount, since=since, name=args.name, once=bool(args.once)))
    args = args.completed(member=member.name, month=since)
    return Done(args, pt_br.income_set(args, amount, since, before, uow.household.income(since)))


OPERATIONS = (
    read(
        "income",
        "Renda",
        "The planned income (renda) of a month, by member.",
        income,
        pt_br.income,
        cues="renda salário ganha entra recebe",
    ),
    write(
        "setIncome",
        "Definir uma renda",
        "Set a member's monthly income (salário), or a one-off extra.",
        set_income,
        cues="renda salário ganho aumento bônus décimo",
    ),
)
