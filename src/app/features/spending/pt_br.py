"""What this feature says to the couple."""

from datetime import date

from ....contexts.agent.pt_br import style
from ....contexts.ledger import METHODS
from ....shared import Month
from ..pt_br import details, percent
from .schemas import (
    ExpenseList,
    Filters,
    GroupBy,
    InstallmentPlan,
    Installments,
    ListedExpense,
    ListExpensesArguments,
    MonthSpending,
    Spending,
    SpendingArguments,
)

WEEKDAYS = ("segunda", "terça", "quarta", "quinta", "sexta", "sábado", "domingo")


_GROUPS_TOLD = 8


_UNSAID = {"member": "dinheiro em comum", "card": "fora do cartão", "method": "forma não informada"}


_TOP_CATEGORIES = 3


_MONTHS_TOLD = 12


def spending(args: SpendingArguments, spent: Spending) -> str:
    scope = _scope(args, spent.since, spent.until)
    if not spent.count:
        return f"Não há gastos{_payer(args)} {scope}: {spent.total}."
    who = f"{args.member} pagou" if args.member else "Vocês gastaram"
    share = spent.percent_of_income and _whole_months(spent) and f", {percent(spent.percent_of_income)} da renda"
    whole = style.sentences(
        f"{who} {spent.total} {scope} ({style.counted(spent.count, 'lançamento')}){share or ''}.",
        spent.monthly_average and _whole_months(spent) and f"A média é de {spent.monthly_average} por mês.",
    )
    if args.group_by:
        told = spent.groups[:_GROUPS_TOLD]
        first = f"O que mais pesou foi {_group_name(args.group_by, told[0].key)}, com {told[0].total}."
        listed = (
            details(f"{_group_name(args.group_by, each.key)}: {each.total}", each.percent and percent(each.percent))
            for each in told
        )
        return style.bullets(f"{first} {whole}", listed, len(spent.groups) - len(told))
    top = [f"{each.name} ({each.total})" for each in spent.categories[:_TOP_CATEGORIES]]
    answer = style.sentences(whole, len(top) > 1 and f"O que mais pesou: {style.listed(top)}.")
    by_month = 1 < len(spent.months) <= _MONTHS_TOLD and _whole_months(spent)
    return style.bullets(answer, map(_month, spent.months)) if by_month else answer


def _whole_months(spent: Spending) -> bool:
    return not spent.since or spent.since.day == 1


def list_expenses(args: ListExpensesArguments, found: ExpenseList) -> str:
    scope = f"{_payer(args)} {_scope(args, found.since, found.until)}"
    if not found.count:
        return f"Não há gastos{scope}: {found.total}."
    if found.omitted:
        one = len(found.expenses) == 1
        which = {"largest": ("maior", "maiores"), "recent": ("último", "últimos")}[args.order]
        heading = f"O {which[0]} gasto" if one else f"Os {len(found.expenses)} {which[1]} gastos"
        heading += f"{scope} (são {found.count} ao todo, somando {found.total}):"
    else:
        heading = f"{style.counted(found.count, 'gasto')}{scope}, no total de {found.total}:"
    return style.bullets(heading, map(expense, found.expenses))


def expense(item: ListedExpense) -> str:
    part = f", parcela {item.installment[0]}/{item.installment[1]}" if item.installment else ""
    details = ", ".join(filter(None, [item.category, item.paid_by, item.card, "pessoal" if item.personal else None]))
    whole = f" de uma compra de {item.purchase}" if item.purchase else ""
    return f"{item.date:%d/%m} {item.description}{part}: {item.amount}{whole} ({details})"


def installments(_: object, due: Installments) -> str:
    month = style.month(due.period)
    after = f"Depois desse mês, faltam {due.remaining}" if due.remaining else "Depois desse mês, não resta nenhuma"
    if not due.plans:
        return style.sentences(f"Não há parcelas em {month}.", due.remaining and f"{after}.")
    return style.bullets(
        f"As parcelas de {month} somam {due.total}. {after}.", map(installment_plan, due.plans), due.omitted
    )


def _group_name(by: GroupBy, key: str | None) -> str:
    if key is None:
        return _UNSAID[by]
    return style.month(Month.parse(key)) if by == "month" else METHODS[key] if by == "method" else key


def _payer(args: Filters) -> str:
    return f" de {args.member}" if args.member else ""


def _scope(args: Filters, since: date | None, until: date) -> str:
    categories = style.listed(name for name in (args.category, *(args.categories or ())) if name)
    least, most = (each is not None and style.number(each, 2) for each in (args.min_amount, args.max_amount))
    return style.sentences(
        args.search and f'com "{args.search}"',
        categories and f"{'em' if args.search else 'com'} {categories}",
        args.card and f"no cartão {args.card}",
        args.method and f"no {METHODS[args.method]}",
        args.account and f"por {args.account}",
        args.goal and f"com o dinheiro de {args.goal}",
        (least or most) and f"em compras {f'de {least} ' if least else 'de '}{f'até {most}' if most else 'ou mais'}",
        args.personal is not None and ("em despesas pessoais" if args.personal else "em despesas do casal"),
        style.period(since, until),
        args.exclude and f"sem contar {style.listed(args.exclude)}",
    )


def _month(spent: MonthSpending) -> str:
    line = f"{style.month(spent.month)}: {spent.total}"
    return f"{line} ({abs(spent.change)} a {'mais' if spent.change.minor > 0 else 'menos'})" if spent.change else line


def installment_plan(plan: InstallmentPlan) -> str:
    left = plan.installments_left
    end = f"{'falta' if left == 1 else 'faltam'} {left} ({plan.remaining}), até {style.month(plan.ends_in)}"
    number, count = plan.installment
    return f"{plan.description}, parcela {number}/{count}: {plan.amount}; {end if left else 'é a última'}"
