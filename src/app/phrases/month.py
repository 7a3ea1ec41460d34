"""How the month's standing and its bills read."""

from typing import TYPE_CHECKING

from ...contexts.agent.pt_br import style

if TYPE_CHECKING:
    from ..tools.bills import DueBill, UpcomingBills
    from ..tools.plan import BudgetStatus, BudgetStatusArguments


def budget_status(args: "BudgetStatusArguments | None", status: "BudgetStatus") -> str:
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


def _verdict(status: "BudgetStatus", scope: str, *, current: bool) -> str:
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


def upcoming_bills(_: object, due: "UpcomingBills") -> str:
    until = style.day(due.until)
    upcoming = f"Nada vence até {until}."
    if due.bills:
        upcoming = style.bullets(f"São {due.total} a pagar até {until}:", map(bill, due.bills), due.omitted)
    return "\n".join(filter(None, [upcoming, unrecorded(due.overdue)]))


def bill(due: "DueBill") -> str:
    return f"{due.due_on:%d/%m} {'Fatura ' if due.kind == 'card' else ''}{due.name}: {due.amount}"


def unrecorded(bills: "list[DueBill]") -> str:
    if not bills:
        return ""
    heading = "Venceu e não foi registrada:" if len(bills) == 1 else "Venceram e não foram registradas:"
    return style.bullets(heading, map(bill, bills))
