"""The use cases, and their declarations as tools."""

from attrs import evolve

from ....contexts.agent.wire import NoArguments
from ....contexts.budget import Card, ExpenseQuery, paid_latest
from ....contexts.ledger import bills_covered
from ....shared import Month, total
from ...errors import NothingToChange
from ...repositories.budget import CARD_PAYMENTS
from ...unit_of_work import UnitOfWork
from ..operation import LIST_LIMIT, Done, omitted, read, write
from ..spending.schemas import ListedExpense
from . import pt_br
from .queries import card_bills
from .schemas import (
    AddCardArguments,
    CardBillArguments,
    CardBillResult,
    CardList,
    ListedCard,
    PayCardBillArguments,
    UpdateCardArguments,
)


def card_bill(uow: UnitOfWork, args: CardBillArguments) -> CardBillResult:
    card = uow.budget.card(args.card or None)
    bills = card_bills(uow, card, args.month)
    bill = bills[args.month or card.next_due(uow.today)]
    on_the_bill = ExpenseQuery(card_id=card.id, bill=bill.month)
    return CardBillResult(
        card=card.name,
        month=bill.month,
        total=bill.total,
        carried=bill.carried,
        paid_amount=bill.paid_amount,
        remaining=bill.remaining,
        carried_to=bill.month + 1 if bill.passed_on else None,
        closes_on=card.closes_on(bill.month),
        due_on=bill.due_on,
        pay_by=bill.pay_by,
        closed=bill.closed,
        paid=bill.paid,
        presumed_paid=bill.presumed,
        overdue=bill.overdue,
        debt=bills.debt,
        overdue_total=total((each.owed for each in bills.all if each.overdue), uow.currency),
        available=bills.available,
        items=[ListedExpense.of(charge, uow) for charge in uow.expenses.charges(on_the_bill, limit=LIST_LIMIT)],
        omitted=omitted(sum(each.charges for each in uow.expenses.sums(on_the_bill))),
    )


def list_cards(uow: UnitOfWork, args: NoArguments) -> CardList:
    every = [card_bills(uow, card) for card in uow.budget.cards]
    listed = [
        ListedCard(
            name=bills.card.name,
            owner=uow.member_name(bills.card.owner_id),
            closing_day=bills.card.closing_day,
            due_day=bills.card.due_day,
            last_digits=bills.card.last_digits,
            limit=bills.card.limit,
            archived=bills.card.archived,
            debt=bills.debt,
            available=bills.available,
            purchase_today_due_on=bills.card.due_on(bills.card.bill_for(uow.today)),
        )
        for bills in every
        if bills.debt or not bills.card.archived
    ]
    best = paid_latest(uow.budget.cards, uow.today)
    return CardList(
        cards=listed[:LIST_LIMIT],
        debt=total((bills.debt for bills in every), uow.currency),
        best=best.name if best else None,
        omitted=omitted(len(listed)),
    )


def pay_card_bill(uow: UnitOfWork, args: PayCardBillArguments) -> Done:
    card, day = uow.budget.card(args.card or None), args.date or uow.today
    amount = None if args.amount is None else uow.money(args.amount)
    payment = card_bills(uow, card, args.month or Month.of(day) - 1).payment(uow.new_id, args.month, amount, day)
    account = uow.accounts.named_or_usual(args.account, card.owner_id or uow.speaker_id) if payment.amount else None
    payment = evolve(payment, account_id=account.id if account else None)
    if payment.amount or card.closes_on(payment.bill) > uow.today:
        uow.repository(CARD_PAYMENTS).add(payment)
    else:  # its purchases were never entered: whatever turns up on it later was paid
        uow.save(uow.budget.pay_bill(card, payment.bill))
    name = account.name if account else None
    paid = payment.amount.amount if payment.amount else None
    understood = args.completed(card=card.name, month=payment.bill, amount=paid, date=day, account=name)
    covered = bills_covered([payment], uow.budget, uow.accounts)
    between = [(uow.household.name_of(each.payer_id), uow.household.name_of(each.payee_id)) for each in covered]
    return Done(understood, pt_br.bill_paid(payment, card_bills(uow, card)[payment.bill], name, between))


def add_card(uow: UnitOfWork, args: AddCardArguments) -> Done:
    owner_id = uow.household.member(args.owner).id if args.owner else None
    card = Card(
        uow.new_id,
        args.name,
        args.closing_day,
        args.due_day,
        owner_id,
        limit=None if args.limit is None else uow.money(args.limit),
        last_digits=args.last_digits,
        added_on=uow.today,
    )
    uow.save(uow.budget.with_card(card))
    owner = uow.member_name(owner_id)
    return Done(args.completed(owner=owner), pt_br.card_added(card, owner))


def update_card(uow: UnitOfWork, args: UpdateCardArguments) -> Done:
    old, given = uow.budget.card(args.card), args.given("name", "closing_day", "due_day", "archived")
    if args.owner is not None:
        given["owner_id"] = uow.household.member(args.owner).id if args.owner else None
    if args.limit is not None:
        given["limit"] = uow.money(args.limit) or None
    if args.last_digits is not None:
        given["last_digits"] = args.last_digits or None
    if not given:
        raise NothingToChange
    uow.save(uow.budget.with_card(new := evolve(old, **given)))
    owners = uow.member_name(old.owner_id), uow.member_name(new.owner_id)
    understood = args.completed(card=old.name, owner=args.owner and owners[1])
    return Done(understood, pt_br.card_updated(old, new, owners), id=old.id)


OPERATIONS = (
    read(
        "cardBill",
        "Fatura do cartão",
        "A credit card's bill (fatura): total, what remains, dates, items, debt and limit. Default: the next one due.",
        card_bill,
        pt_br.card_bill,
        cues="fatura cartão fecha limite",
    ),
    read(
        "listCards",
        "Cartões",
        "Every card with its whole debt and free limit, and which is best to use today.",
        list_cards,
        pt_br.card_list,
        cues="cartões dívida limite melhor cartão",
    ),
    write(
        "addCard",
        "Cadastrar um cartão",
        "Add a credit card.",
        add_card,
        cues="cartão novo cadastra fechamento",
        only_adds=True,
    ),
    write(
        "updateCard",
        "Alterar um cartão",
        "Change or archive a card. Recorded expenses stay on their bills.",
        update_card,
        cues="cartão mudou altera fechamento vencimento limite cancelei",
    ),
    write(
        "payCardBill",
        "Pagar a fatura",
        "Record a whole or part payment of a card's bill (fatura); no expense. Default: the one that closed last.",
        pay_card_bill,
        cues="paguei fatura quitei adiantei",
    ),
)
