"""What this feature says to the couple."""

from ....contexts.agent.pt_br import style
from ....shared import Money, Month
from ..pt_br import moves, schedule
from .schemas import Income, MemberIncome, SetIncomeArguments


def income(_: object, earned: Income) -> str:
    month = style.month(earned.period)
    whose = earned.members[0].name if len(earned.members) == 1 else "vocês"
    if not earned.total:
        return f"Não há renda de {whose} cadastrada para {month}."
    answer = f"A renda de {whose} em {month} soma {earned.total}"
    if len(earned.members) == 1:
        return f"{answer}{_extras(earned.members[0])}."
    parts = [f"{each.total} de {each.name}{_extras(each)}" for each in earned.members if each.total]
    return f"{answer}: {style.listed(parts)}."


def _extras(member: MemberIncome) -> str:
    extras = [f"{each.amount} de {each.name or 'extra'}" for each in member.incomes if each.once]
    return f" (com {style.listed(extras)})" if extras else ""


def income_set(args: SetIncomeArguments, amount: Money, since: Month, before: Money, after: Money) -> str:
    whose = f"{args.member} ({args.name})" if args.name else args.member
    return f"Renda de {whose}: {schedule(amount, since, args.once)}. A renda da casa {moves(before, after)}."
