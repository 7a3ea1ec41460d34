"""How the month's standing and its bills read."""

from typing import TYPE_CHECKING

from ...contexts.agent.phrases import style

if TYPE_CHECKING:
    from ..tools.bills import DueBill, UpcomingBills
    from ..tools.plan import BudgetStatus


def budget_status(_: object, status: "BudgetStatus") -> str:
    month = style.month(status.period)
    scope = f"{status.category} em {month}" if status.category else month
    if not status.expected:
        return f"Não há orçamento para {scope}. O gasto foi de {status.actual}."
    if status.remaining.minor < 0:
        verdict = f"O orçamento de {scope} estourou em {-status.remaining}."
    elif status.free.minor < 0:
        verdict = f"Faltam {-status.free} no orçamento de {scope} para as contas em aberto."
    else:
        verdict = f"Há {status.free} livres no orçamento de {scope}."
    over = [
        f"{each.name} ({-each.remaining})" for each in status.categories if each.expected and each.remaining.minor < 0
    ]
    bills = style.listed(bill.name for bill in status.bills)
    return style.sentences(
        verdict,
        f"Vocês gastaram {status.actual} dos {status.expected} planejados.",
        bills and f"Ainda há {status.open_bills} em contas a pagar: {bills}.",
        over
        and not status.category
        and f"{'Passou' if len(over) == 1 else 'Passaram'} do plano: {style.listed(over)}.",
    )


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
