"""The use cases, and their declarations as tools."""

from functools import partial

from attrs import evolve

from ....contexts.budget import Card, ExpenseQuery
from ....shared import total
from ...errors import NothingToChange
from ...unit_of_work import UnitOfWork
from ..operation import LIST_LIMIT, Done, omitted, read, write
from ..spending.schemas import ListedExpense
from . import pt_br
from .schemas import AddCardArguments, CardBill, CardBillArguments, UpdateCardArguments


def card_bill(uow: UnitOfWork, args: CardBillArguments) -> CardBill:
    card = uow.budget.card(args.card or None)
    month = args.month or card.next_due(uow.today)
    on_the_bill = ExpenseQuery(card_id=card.id, bill=month)
    totals = uow.expenses.totals(on_the_bill)
    return CardBill(
        card=card.name,
        month=month,
        total=total((each.amount for each in totals), uow.currency),
        closes_on=card.closes_on(month),
        due_on=card.due_on(month),
        closed=card.closes_on(month) <= uow.today,
        paid=month in card.paid_bills,
        items=[ListedExpense.of(charge, uow) for charge in uow.expenses.charges(on_the_bill, limit=LIST_LIMIT)],
        omitted=omitted(sum(each.count for each in totals)),
    )


def pay_card_bill(uow: UnitOfWork, args: CardBillArguments) -> Done:
    card = uow.budget.card(args.card or None)
    month = args.month or card.bill_being_paid(uow.today, partial(uow.card_bill_total, card))
    uow.save(uow.budget.pay_bill(card, month))
    summary = pt_br.bill_paid(card, month, uow.card_bill_total(card, month))
    return Done(args.completed(card=card.name, month=month), summary)


def add_card(uow: UnitOfWork, args: AddCardArguments) -> Done:
    owner_id = uow.household.member(args.owner).id if args.owner else None
    card = Card(uow.new_id, args.name, args.closing_day, args.due_day, owner_id)
    uow.save(uow.budget.with_card(card))
    return Done(args.completed(owner=uow.member_name(owner_id)), pt_br.card_added(card, uow))


def update_card(uow: UnitOfWork, args: UpdateCardArguments) -> Done:
    old = uow.budget.card(args.card)
    given = args.model_dump(include={"name", "closing_day", "due_day"}, exclude_none=True, by_alias=False)
    if args.owner is not None:
        given["owner_id"] = uow.household.member(args.owner).id if args.owner else None
    if not given:
        raise NothingToChange
    new = evolve(old, **given)
    uow.save(uow.budget.with_card(new))
    understood = args.completed(card=old.name, owner=args.owner and uow.member_name(new.owner_id))
    return Done(understood, pt_br.card_updated(old, new, uow), id=old.id)


OPERATIONS = (
    read(
        "cardBill",
        "Fatura do cartão",
        "A credit card's bill (fatura): total, dates and items. Default: the next one due.",
        card_bill,
        pt_br.card_bill,
        cues="fatura cartão fecha",
    ),
    write("addCard", "Cadastrar um cartão", "Add a credit card.", add_card, cues="cartão novo cadastra fechamento"),
    write(
        "updateCard",
        "Alterar um cartão",
        "Change a card. Recorded expenses stay on their bills.",
        update_card,
        cues="cartão mudou altera fechamento vencimento",
    ),
    write(
        "payCardBill",
        "Marcar a fatura como paga",
        "Mark a card's bill (fatura) as paid; it is no expense. Default: the one that closed last.",
        pay_card_bill,
        cues="paguei fatura quitei",
    ),
)
