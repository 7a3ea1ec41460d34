"""What this feature says to the couple."""

from ....contexts.agent.pt_br import style
from ....contexts.household import Household, Income, Receipt
from ....shared import holding
from ..pt_br import details, into, moves, schedule
from .schemas import IncomeResult, MemberIncome, SetIncomeArguments


def income(_: object, earned: IncomeResult) -> str:
    span = style.period(earned.period.first_day, earned.to_month.last_day)
    whose = earned.members[0].name if len(earned.members) == 1 else "vocês"
    if not earned.total:
        return f'Não há renda de {whose} cadastrada {span}. Diga algo como "ganho R$ … por mês".'
    answer = f"A renda de {whose} {span} soma {earned.total}"
    parts = [f"{each.total} de {each.name}{_extras(each)}" for each in earned.members if each.total]
    arrived = [
        earned.received and f"Já entraram {earned.received}",
        earned.to_receive and f"há {earned.to_receive} a receber",
    ]
    return style.sentences(
        f"{answer}{_extras(earned.members[0])}." if len(earned.members) == 1 else f"{answer}: {style.listed(parts)}.",
        earned.period != earned.to_month and f"A média é de {earned.monthly_average} por mês.",
        f"{details(*arrived)}."
        if earned.received
        else earned.to_receive and f"Até agora entrou {earned.received}, e há {earned.to_receive} a receber.",
        earned.next_payday and f"O próximo pagamento cai em {style.day(earned.next_payday)}.",
    )


def _extras(member: MemberIncome) -> str:
    extras = [f"{each.amount} de {each.name or 'extra'}" for each in member.incomes if each.once]
    return f" (com {style.listed(extras)})" if extras else ""


def income_set(args: SetIncomeArguments, line: Income, old: Household, new: Household) -> str:
    whose = f"{args.member} ({args.name})" if args.name else args.member
    after = args.until and holding(new.incomes, line.key, args.until + 1)
    said = details(
        schedule(line, args.until, after.amount if after else None),
        args.pay_day and f"todo dia {args.pay_day}",
        args.pay_business_day and f"no {args.pay_business_day}º dia útil",
        into(args.account),
    )
    return f"Renda de {whose}: {said}. A renda da casa {moves(old.income(line.since), new.income(line.since))}."


def received(receipt: Receipt, member: str, account: str | None) -> str:
    month = style.month(receipt.month)
    what = f"um extra de {month}" if receipt.kind == "extra" else f"{receipt.name or 'a renda prevista'} de {month}"
    said = details(
        f"{receipt.amount} para {member}",
        receipt.kind == "extra" and receipt.name,
        f"em {style.day(receipt.on)}",
        into(account),
    )
    return f"Entrada: {said}. Conta como {what}, e o plano não muda."
