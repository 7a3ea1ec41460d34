"""Credit cards and their bills."""

from datetime import date
from functools import partial

from attrs import evolve
from pydantic import Field

from ...contexts.agent.wire import Arguments, Count, MoneyOut, MonthIn, MonthOut, Name, Result
from ...contexts.budget import Card
from ...shared import total
from ..books import Books
from ..errors import NothingToChange
from ..phrases import changes
from ..phrases import spending as phrases
from ..ports.expenses import Selection
from .operation import LIST_LIMIT, Done, omitted, read, write
from .spending import ListedExpense


class CardBillArguments(Arguments):
    card: str | None = Field(None, description="Not needed when there is one")
    month: MonthIn | None = Field(None, description="YYYY-MM in which the bill is due")


class CardBill(Result):
    card: str
    month: MonthOut
    total: MoneyOut
    closes_on: date
    due_on: date
    closed: bool
    paid: bool
    items: list[ListedExpense]
    omitted: int


def card_bill(books: Books, args: CardBillArguments) -> CardBill:
    card = books.budget.card(args.card or None)
    month = args.month or card.next_due(books.today)
    on_the_bill = Selection(card_id=card.id, bill=month)
    totals = books.expenses.totals(on_the_bill)
    return CardBill(
        card=card.name,
        month=month,
        total=total((each.amount for each in totals), books.currency),
        closes_on=card.closes_on(month),
        due_on=card.due_on(month),
        closed=card.closes_on(month) <= books.today,
        paid=month in card.paid_bills,
        items=[ListedExpense.of(charge, books) for charge in books.expenses.charges(on_the_bill, limit=LIST_LIMIT)],
        omitted=omitted(sum(each.count for each in totals)),
    )


def pay_card_bill(books: Books, args: CardBillArguments) -> Done:
    card = books.budget.card(args.card or None)
    month = args.month or card.bill_being_paid(books.today, partial(books.card_bill_total, card))
    books.save(books.budget.pay_bill(card, month))
    summary = changes.bill_paid(card, month, books.card_bill_total(card, month))
    return Done(args.completed(card=card.name, month=month), summary)


class AddCardArguments(Arguments):
    name: Name
    closing_day: Count
    due_day: Count
    owner: str | None = Field(None, description="The member who pays what is on it")


def add_card(books: Books, args: AddCardArguments) -> Done:
    owner_id = books.household.member(args.owner).id if args.owner else None
    card = Card(books.new_id, args.name, args.closing_day, args.due_day, owner_id)
    books.save(books.budget.with_card(card))
    return Done(args.completed(owner=books.member_name(owner_id)), changes.card_added(card, books))


class UpdateCardArguments(Arguments):
    card: str
    name: Name | None = None
    closing_day: Count | None = None
    due_day: Count | None = None
    owner: str | None = Field(None, description="An empty text leaves it with no owner")


def update_card(books: Books, args: UpdateCardArguments) -> Done:
    old = books.budget.card(args.card)
    given = args.model_dump(include={"name", "closing_day", "due_day"}, exclude_none=True, by_alias=False)
    if args.owner is not None:
        given["owner_id"] = books.household.member(args.owner).id if args.owner else None
    if not given:
        raise NothingToChange
    new = evolve(old, **given)
    books.save(books.budget.with_card(new))
    understood = args.completed(card=old.name, owner=args.owner and books.member_name(new.owner_id))
    return Done(understood, changes.card_updated(old, new, books), id=old.id)


OPERATIONS = (
    read(
        "cardBill",
        "Fatura do cartão",
        "A credit card's bill (fatura): total, dates and items. Default: the next one due.",
        card_bill,
        phrases.card_bill,
    ),
    write("addCard", "Cadastrar um cartão", "Add a credit card.", add_card),
    write("updateCard", "Alterar um cartão", "Change a card. Recorded expenses stay on their bills.", update_card),
    write(
        "payCardBill",
        "Marcar a fatura como paga",
        "Mark a card's bill (fatura) as paid; it is no expense. Default: the one that closed last.",
        pay_card_bill,
    ),
)
