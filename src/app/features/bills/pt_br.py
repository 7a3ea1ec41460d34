"""What this feature says to the couple."""

from ....contexts.agent.pt_br import style
from .schemas import DueBill, UpcomingBills


def upcoming_bills(_: object, due: UpcomingBills) -> str:
    until = style.day(due.until)
    upcoming = f"Nada vence até {until}."
    if due.bills:
        upcoming = style.bullets(f"São {due.total} a pagar até {until}:", map(bill, due.bills), due.omitted)
    return "\n".join(filter(None, [upcoming, unrecorded(due.overdue)]))


def bill(due: DueBill) -> str:
    return f"{due.due_on:%d/%m} {'Fatura ' if due.kind == 'card' else ''}{due.name}: {due.amount}"


def unrecorded(bills: list[DueBill]) -> str:
    if not bills:
        return ""
    heading = "Venceu e não foi registrada:" if len(bills) == 1 else "Venceram e não foram registradas:"
    return style.bullets(heading, map(bill, bills))
