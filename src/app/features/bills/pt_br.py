"""What this feature says to the couple."""

from ....contexts.agent.pt_br import style
from ....contexts.budget import Bill
from ....contexts.importing import Entry
from ....shared import Money, Month
from ..importing.pt_br import already_imported
from ..pt_br import details, lines
from .schemas import DueBill, UpcomingBills


def upcoming_bills(_: object, due: UpcomingBills) -> str:
    until = style.day(due.until)
    upcoming = f"Nada vence até {until}."
    if due.bills:
        upcoming = style.bullets(f"São {due.total} a pagar até {until}:", map(bill, due.bills), due.omitted)
    if not due.overdue:
        return lines(upcoming, f"Em atraso: {due.overdue_total}.")
    return lines(style.bullets(f"Há {due.overdue_total} em atraso:", map(bill, due.overdue)), upcoming)


def bill(due: DueBill) -> str:
    return details(
        f"{due.due_on:%d/%m} {bill_name(due)}: {due.amount}",
        due.card and f"no {due.card}",
        due.pay_by != due.due_on and f"pagável até {due.pay_by:%d/%m}",
    )


def bill_name(due: DueBill) -> str:
    return f"Fatura {due.name}" if due.kind == "card" else due.name


def unrecorded(bills: list[DueBill]) -> str:
    if not bills:
        return ""
    heading = "Venceu e não foi registrada:" if len(bills) == 1 else "Venceram e não foram registradas:"
    return style.bullets(heading, map(bill, bills))


def paid(owed: Bill, expense: str, left: Money | None) -> str:
    outcome = f"Ficam {left} em aberto." if left else "A conta fica paga."
    return f"Pagamento da conta de {style.month(owed.month)}: {expense}. {outcome}"


def skipped(name: str, month: Month, amount: Money) -> str:
    return f"Conta dispensada: nada a pagar de {name} em {style.month(month)} (eram {amount})."


def planned_skipped(owed: Bill) -> str:
    so_far = owed.line.amount - owed.open
    kept = so_far and f"O que já foi pago, {so_far}, continua no plano."
    return style.sentences(skipped(owed.line.label, owed.month, owed.open), kept)


def was_imported(entry: Entry, owed: Bill) -> str:
    return already_imported(entry, f"pagamento de {owed.line.label}", joined=True)
