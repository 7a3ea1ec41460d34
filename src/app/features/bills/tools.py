"""The use cases, and their declarations as tools."""

from datetime import date, timedelta

from ....contexts.agent.pt_br import style
from ....contexts.budget import Bill, bill_being_paid
from ....contexts.budget.errors import BillClosed, BillIsNoExpense, NoSuchBill
from ....contexts.ledger import Payment
from ....shared import Month, in_force, positive, total
from ...unit_of_work import UnitOfWork
from ..cards.queries import card_bills
from ..expenses.pt_br import described
from ..expenses.tools import lookalike
from ..operation import LIST_LIMIT, Done, omitted, read, write
from . import pt_br
from .queries import imported_payment, owed_bills, planned_bills
from .schemas import PayBillArguments, SkipBillArguments, UpcomingBills, UpcomingBillsArguments


def upcoming_bills(uow: UnitOfWork, args: UpcomingBillsArguments) -> UpcomingBills:
    until = uow.today + timedelta(days=args.days)
    owed = owed_bills(uow, until)
    due, overdue = [b for b in owed if b.pay_by >= uow.today], [b for b in owed if b.pay_by < uow.today]
    return UpcomingBills(
        until=until,
        total=total((bill.amount for bill in due), uow.currency),
        bills=due[:LIST_LIMIT],
        overdue=overdue[:LIST_LIMIT],
        overdue_total=total((bill.amount for bill in overdue), uow.currency),
        omitted=omitted(len(due)) + omitted(len(overdue)),
    )


def pay_bill(uow: UnitOfWork, args: PayBillArguments) -> Done:
    day = args.date or uow.today
    bill = _open_bill(uow, args, day)
    line, amount = bill.line, bill.open if args.amount is None else positive(uow.money(args.amount))
    usual_card = line.card_id and not (args.account or args.method not in (None, "credit"))
    card = uow.budget.usable_card(args.card) if args.card else None
    payment = Payment(
        payer_id=uow.household.member(args.paid_by).id if args.paid_by else None,
        card=card or (uow.budget.card_with_id(line.card_id) if line.card_id and usual_card else None),
        account=uow.accounts.usable(args.account) if args.account else None,
        method=args.method,
    )
    expense = bill.payment(uow.new_id, amount, day, partial=bool(args.partial)).moved(day, payment.card)
    if imported := imported_payment(uow, payment.as_said(expense)):
        entry, bought = imported
        expense, warning = bill.paid_by(bought, partial=bool(args.partial)), pt_br.was_imported(entry, bill)
        uow.expenses.replace([bought], [expense])
    else:
        warning = lookalike(uow, expense)
        uow.expenses.replace([], [expense := payment.applied_to(expense, uow.accounts, uow.speaker_id)])
    left = next((each.open for each in planned_bills(uow, bill.month, bill.month) if each.line == line), None)
    if left and bill.presumed:
        uow.save(uow.budget.mark(line, bill.month, skipped=False))
    understood = args.completed(
        bill=uow.budget.bill_name(line),
        month=bill.month,
        amount=amount.amount,
        date=day,
        paid_by=uow.member_name(expense.payer_id),
        account=uow.account_name(expense.account_id),
        card=uow.card_name(expense),
        method=expense.method,
    )
    return Done(understood, pt_br.paid(bill, described(expense, uow), left), id=expense.id, warning=warning)


def skip_bill(uow: UnitOfWork, args: SkipBillArguments) -> Done:
    if card := uow.budget.card_meant_by(args.bill):
        bills = card_bills(uow, card, args.month)
        owed = bills.payment(uow.new_id, args.month or bills.oldest_overdue, None, uow.today)
        uow.save(uow.budget.pay_bill(card, owed.bill))
        return Done(args.completed(bill=card.name, month=owed.bill), pt_br.skipped(card.name, owed.bill, owed.amount))
    bill = _open_bill(uow, args, uow.today)
    uow.save(bill.skipped_in(uow.budget))
    understood = args.completed(bill=uow.budget.bill_name(bill.line), month=bill.month)
    return Done(understood, pt_br.planned_skipped(bill))


def _open_bill(uow: UnitOfWork, args: SkipBillArguments, day: date) -> Bill:
    if uow.budget.card_meant_by(args.bill):
        raise BillIsNoExpense
    month = args.month or Month.of(day)
    line = uow.budget.bill(args.bill, month)
    ahead = max(month + line.every, line.since)
    first, last = (month, month) if args.month else (min(uow.budget.first_owed(uow.today), month), ahead)
    unpaid = [bill for bill in planned_bills(uow, first, last) if bill.line.key == line.key]
    recurs_now = any(each.key == line.key and each.due_day for each in in_force(uow.budget.lines, month))
    if found := next(iter(unpaid), None) if args.month else bill_being_paid(unpaid, day, recurs_now=recurs_now):
        return found
    raise (BillClosed if recurs_now else NoSuchBill)(bill=line.label, month=style.month(month))


OPERATIONS = (
    read(
        "upcomingBills",
        "Contas a vencer",
        "Planned bills (contas, boletos) and card bills that are overdue or due in the days ahead.",
        upcoming_bills,
        pt_br.upcoming_bills,
        cues="contas boleto vence próximas pagar atrasada atraso",
    ),
    write(
        "payBill",
        "Pagar uma conta",
        "Record the payment of a planned bill (aluguel, luz), whole or in part.",
        pay_bill,
        cues="paguei paga quitei baixa conta boleto aluguel luz condomínio internet",
    ),
    write(
        "skipBill",
        "Dispensar uma conta",
        "Say that a bill is not owed in one month.",
        skip_bill,
        cues="pula dispensa isento isenta cobrar conta",
    ),
)
