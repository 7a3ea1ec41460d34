"""What this feature says to the couple."""

from ....contexts.agent.pt_br import style
from ....shared import Money, Month
from ..pt_br import moves, schedule
from .schemas import BudgetStatus, BudgetStatusArguments, PlanExpenseArguments


def budget_status(args: BudgetStatusArguments | None, status: BudgetStatus) -> str:
    month = style.month(status.period)
    scope = f"{status.category} em {month}" if status.category else month
    if not status.expected:
        spent = f"Os gastos somam {status.actual}." if status.actual else "Também não há gastos."
        return f"Não há orçamento para {scope}. {spent}"
    over = [
        f"{each.name} ({-each.remaining} a mais)"
        for each in status.categories
        if each.expected and each.remaining.minor < 0 and not status.category
    ]
    bills = style.listed(bill.name for bill in status.bills)
    return style.sentences(
        _verdict(status, scope, current=bool(args and not args.month)),
        f"Vocês gastaram {status.actual} dos {status.expected} planejados."
        if status.actual
        else f"O plano é de {status.expected}, e não há gastos.",
        bills and f"Descontei {status.open_bills} em contas sem pagamento registrado: {bills}.",
        over and f"{'Passou' if len(over) == 1 else 'Passaram'} do plano: {style.listed(over)}.",
    )


def _verdict(status: BudgetStatus, scope: str, *, current: bool) -> str:
    """A month that was asked for by name may be over or still to come, so its words fit either."""
    if status.remaining.minor < 0:
        return f"O orçamento de {scope} estourou em {-status.remaining}."
    if status.free.minor < 0:
        return f"Com as contas em aberto, o orçamento de {scope} estoura em {-status.free}."
    if not status.free:
        return f"O orçamento de {scope} está todo {'comprometido' if status.bills else 'usado'}."
    if current:
        return f"Há {status.free} livres no orçamento de {scope}."
    return f"A folga no orçamento de {scope} fica em {status.free}."


def planned(args: PlanExpenseArguments, amount: Money, since: Month, before: Money, after: Money) -> str:
    line = f"{args.name} ({args.category})" if args.name else args.category
    due = f", com vencimento no dia {args.due_day}" if args.due_day else ""
    return f"Orçamento de {line}: {schedule(amount, since, args.once)}{due}. O total do mês {moves(before, after)}."
