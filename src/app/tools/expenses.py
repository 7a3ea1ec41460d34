"""Recording, correcting and removing an expense."""

from datetime import timedelta

from attrs import evolve
from pydantic import Field

from ...contexts.agent.wire import Arguments, Count, CurrencyCode, DateIn, MonthIn, Name, Number
from ...contexts.budget import (
    Card,
    Expense,
    categorise,
    current_installment_day,
    existing_category,
    installments_of,
    payer_of,
    shop_of,
)
from ...shared import Money
from ..books import Books
from ..errors import NothingToChange, UnknownExpense
from ..phrases import changes
from ..ports.expenses import Selection
from .operation import Done, write

_LOOKALIKE_WINDOW = timedelta(days=2)


class _ExpenseDetails(Arguments):
    category: Name | None = Field(None, description="Leave out unless the person said it")
    date: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")
    paid_by: str | None = Field(None, description="Default: the card's owner, else the speaker")
    joint: bool | None = Field(None, description="Paid from common money")
    personal: bool | None = Field(None, description="Not shared with the others")
    card: str | None = None
    installments: Count | None = None
    current_installment: Count | None = Field(None, description="For a purchase entered midway")
    currency: CurrencyCode | None = Field(None, description="ISO code, if foreign")


class _Purchase(Arguments):
    amount: Number = Field(description="The whole purchase; negative is a refund")
    description: Name


class RecordExpenseArguments(_ExpenseDetails, _Purchase):
    pass


class ExpenseId(Arguments):
    id: Name = Field(description="From listExpenses")


class UpdateExpenseArguments(_ExpenseDetails, ExpenseId):
    amount: Number | None = Field(None, description="The whole purchase")
    description: Name | None = None
    card: str | None = Field(None, description="An empty text takes it off its card")
    bill_month: MonthIn | None = Field(None, description="YYYY-MM of the card bill that it is on")


def record_expense(books: Books, args: RecordExpenseArguments) -> Done:
    books.budget.refuse_bill_payment(args.description)
    count, current = _or_one(args.installments), _or_one(args.current_installment)
    price = Money.of(args.amount, args.currency or books.currency)
    given_day = args.date or books.today
    amount = books.rates.convert(price, books.currency, given_day)
    parts = installments_of(amount, count, current)
    day = current_installment_day(given_day, current, books.today)
    card = books.budget.card(args.card) if args.card else None
    expense = Expense(
        id=books.new_id,
        description=args.description,
        category=_category(books, args),
        date=day,
        amount=amount,
        parts=parts,
        first_installment=current,
        original=None if price == amount else price,
        payer_id=_payer(books, args, card),
        personal=bool(args.personal),
        card_id=card.id if card else None,
        bill=card.bill_for(day) if card else None,
    )
    warning = _lookalike(books, expense)
    books.expenses.replace([], [expense])
    understood = args.completed(
        category=expense.category,
        date=given_day,
        paid_by=books.member_name(expense.payer_id),
        card=books.card_name(expense),
    )
    return Done(understood, changes.expense_recorded(expense, books), warning=warning)


def update_expense(books: Books, args: UpdateExpenseArguments) -> Done:
    if args.model_fields_set == {"id"}:
        raise NothingToChange
    old = _stored(books, args.id)
    if args.description and args.description != old.description:
        books.budget.refuse_bill_payment(args.description)
    new = evolve(
        _repriced(books, _moved(books, old, args), args),
        description=args.description or old.description,
        category=existing_category(args.category, books.categories) if args.category else old.category,
        personal=old.personal if args.personal is None else args.personal,
    )
    books.expenses.replace([old], [new])
    understood = args.completed(
        category=args.category and new.category,
        paid_by=args.paid_by and books.member_name(new.payer_id),
        card=args.card and books.card_name(new),
    )
    return Done(understood, changes.expense_updated(old, new, books), id=old.id)


def remove_expense(books: Books, args: ExpenseId) -> Done:
    old = _stored(books, args.id)
    books.expenses.replace([old], [])
    return Done(args, changes.expense_removed(old, books), id=old.id)


def _stored(books: Books, id: str) -> Expense:
    if expense := books.expenses.get(id):
        return expense
    raise UnknownExpense(id=id)


def _or_one(count: int | None) -> int:
    return 1 if count is None else count


def _category(books: Books, args: RecordExpenseArguments) -> str:
    if args.category:
        return existing_category(args.category, books.categories)
    precedent = books.expenses.precedent(shop_of(args.description))
    return categorise(args.description, books.budget, books.categories, precedent)


def _payer(books: Books, args: _ExpenseDetails, card: Card | None) -> str | None:
    named = books.household.member(args.paid_by).id if args.paid_by else None
    return payer_of(named, card, books.speaker_id, joint=bool(args.joint))


def _moved(books: Books, old: Expense, args: UpdateExpenseArguments) -> Expense:
    """With its new day, card and payer. The payer changes when told to, or with a card that has an owner."""
    card_name = books.card_name(old) if args.card is None else args.card
    card = books.budget.card(card_name) if card_name else None
    moved = old.moved(args.date or old.date, card, args.bill_month)
    new_owner = card and card.owner_id and card.id != old.card_id
    payer_changes = args.paid_by or args.joint or new_owner or (args.joint is False and not old.payer_id)
    return evolve(moved, payer_id=_payer(books, args, card)) if payer_changes else moved


def _repriced(books: Books, old: Expense, args: UpdateExpenseArguments) -> Expense:
    """A currency given alone applies to the number that was typed."""
    price = None
    if args.amount is not None or args.currency:
        number = (old.original or old.amount).amount if args.amount is None else args.amount
        price = Money.of(number, args.currency or books.currency)
    return old.repriced(price, books.rates, count=args.installments, current=args.current_installment)


def _lookalike(books: Books, new: Expense) -> str:
    """A warning, when the same amount is already there within two days: the partner may have entered it."""
    near = Selection(since=new.date - _LOOKALIKE_WINDOW, until=new.date + _LOOKALIKE_WINDOW, purchase_of=new.amount)
    found = books.expenses.charges(near, limit=1)
    if not found:
        return ""
    entry = books.records.changes.get(found[0].expense.id)
    return changes.lookalike(found[0].expense, books.member_name(entry.member_id if entry else None))


OPERATIONS = (
    write(
        "recordExpense",
        "Registrar um gasto",
        "Record money that was spent (gastei, paguei, comprei), or a refund. Never for paying a card bill.",
        record_expense,
    ),
    write("updateExpense", "Corrigir um gasto", "Change the given fields of a recorded expense.", update_expense),
    write("removeExpense", "Apagar um gasto", "Remove a recorded expense, with all its instalments.", remove_expense),
)
