"""The use cases, and their declarations as tools."""

from datetime import date
from decimal import Decimal

from attrs import evolve

from ....contexts.budget import (
    Expense,
    categorise,
    current_installment_day,
    existing_category,
    installments_of,
    lookalikes_of,
    shop_of,
    whole_of,
)
from ....contexts.budget.errors import BillIsNoExpense
from ....contexts.goal import Goal, find_goal
from ....contexts.ledger import Payment, goals_after, rates_with
from ....shared import Money, Rates
from ...errors import NothingToChange, NotYours, OneOf, UnknownExpense
from ...unit_of_work import UnitOfWork
from ..cards.queries import card_bills
from ..operation import Done, write
from ..pt_br import INSTALLMENT_AMOUNT, WHOLE_AMOUNT
from . import pt_br
from .schemas import ExpenseDetails, ExpenseId, RecordExpenseArguments, UpdateExpenseArguments


def record_expense(uow: UnitOfWork, args: RecordExpenseArguments) -> Done:
    uow.budget.refuse_bill_payment(args.description)
    count, current = _or_one(args.installments), _or_one(args.current_installment)
    price, given_day = _price(args.amount, args, args.currency or uow.currency, count), args.date or uow.today
    if price is None:
        raise OneOf(one=WHOLE_AMOUNT, other=INSTALLMENT_AMOUNT)
    payment = _payment(uow, args)
    rates = _rates(uow, args, price, payment.goal, given_day)
    amount, day = rates.convert(price, uow.currency, given_day), current_installment_day(given_day, current, uow.today)
    expense = Expense(
        id=uow.new_id,
        description=args.description,
        category=_category(uow, args.category, args.description),
        date=day,
        amount=amount,
        parts=installments_of(amount, count, current),
        first_installment=current,
        original=None if price == amount else price,
        personal=bool(args.personal),
    )
    expense = payment.applied_to(expense.moved(day, payment.card), uow.accounts, uow.speaker_id)
    _refuse_a_bills_amount(uow, expense)
    warning = lookalike(uow, expense)
    _save(uow, None, expense, rates)
    understood = args.completed(
        amount=price.amount,
        installment_amount=None,
        category=expense.category,
        date=given_day,
        paid_by=uow.member_name(expense.payer_id),
        personal=expense.private or args.personal,
        card=uow.card_name(expense),
        account=uow.account_name(expense.account_id) or ("" if args.account == "" else None),
        method=expense.method,
        goal=payment.goal and payment.goal.name,
    )
    return Done(understood, pt_br.expense_recorded(expense, uow), warning=warning)


def update_expense(uow: UnitOfWork, args: UpdateExpenseArguments) -> Done:
    if args.model_fields_set == {"id"}:
        raise NothingToChange
    old = _stored(uow, args.id)
    if args.description and args.description != old.description:
        uow.budget.refuse_bill_payment(args.description)
    was = Payment.of(old, uow.budget, uow.accounts, uow.goals)
    unsaid = [name for name, argument in _PAYMENT_ARGUMENTS.items() if getattr(args, argument) is None]
    payment = _payment(uow, args).correcting(was, unsaid)
    new = old.moved(args.date or old.date, payment.card, args.bill_month)

    currency = args.currency or (old.original.currency if old.original and args.rate else uow.currency)
    count = old.installments if args.installments is None else args.installments
    price = _price(args.amount, args, currency, count)
    if price is None and (args.currency or args.rate):  # either, given alone, applies to the number that was typed
        price = Money.of((old.original or old.amount).amount, currency)
    rates = _rates(uow, args, price or old.amount, payment.goal, new.date)
    new = evolve(new, original=None) if args.rate else new
    new = new.repriced(price, rates, count=args.installments, current=args.current_installment)

    description = args.description or old.description
    if args.category or (old.private and not payment.private):
        new = new.filed(_category(uow, args.category, description), private=payment.private and old.private)
    new = evolve(new, description=description, personal=old.personal if args.personal is None else args.personal)
    if len(unsaid) < len(_PAYMENT_ARGUMENTS):
        new = payment.applied_to(new, uow.accounts, uow.speaker_id)
    if new.private and not old.private and new.payer_id:
        uow.history.hide_past_of(old.id, new.payer_id)
    _save(uow, old, new, rates)
    understood = args.completed(
        amount=price.amount if price and args.installment_amount else args.amount,
        installment_amount=None,
        category=args.category and new.category,
        paid_by=args.paid_by and uow.member_name(new.payer_id),
        card=args.card and uow.card_name(new),
        account=args.account and (uow.account_name(new.account_id) or args.account),
        goal=args.goal and payment.goal and payment.goal.name,
    )
    return Done(understood, pt_br.expense_updated(old, new, uow), id=old.id)


def remove_expense(uow: UnitOfWork, args: ExpenseId) -> Done:
    old = _stored(uow, args.id)
    _save(uow, old, None, uow.rates)
    return Done(args, pt_br.expense_removed(old, uow), id=old.id)


_PAYMENT_ARGUMENTS = {"payer_id": "paid_by"} | {
    name: name for name in ("joint", "card", "account", "method", "goal", "private")
}


def _payment(uow: UnitOfWork, args: ExpenseDetails) -> Payment:
    return Payment(
        payer_id=uow.household.member(args.paid_by).id if args.paid_by else None,
        joint=bool(args.joint),
        card=uow.budget.usable_card(args.card) if args.card else None,
        account=uow.accounts.usable(args.account) if args.account else None,
        no_account=args.account == "",
        method=args.method,
        goal=find_goal(uow.goals, args.goal) if args.goal else None,
        private=bool(args.private),
    )


def _price(amount: Decimal | None, args: ExpenseDetails, currency: str, count: int) -> Money | None:
    if args.installment_amount is None:
        return None if amount is None else Money.of(amount, currency)
    if amount is not None:
        raise OneOf(one=WHOLE_AMOUNT, other=INSTALLMENT_AMOUNT)
    return whole_of(Money.of(args.installment_amount, currency), count)


def _rates(uow: UnitOfWork, args: ExpenseDetails, price: Money, goal: Goal | None, day: date) -> Rates:
    """A rate given with a price in the household's currency is that of the goal that pays it."""
    foreign = goal.currency if goal and price.currency == uow.currency else price.currency
    return rates_with(uow.rates, args.rate, foreign, uow.currency, day)


def _save(uow: UnitOfWork, old: Expense | None, new: Expense | None, rates: Rates) -> None:
    """With what it takes from a goal."""
    uow.expenses.replace([old] if old else [], [new] if new else [])
    if any(each and each.goal_id for each in (old, new)):
        uow.save(goals_after(uow.goals, old, new, rates, uow.budget, uow.accounts))


def _stored(uow: UnitOfWork, id: str) -> Expense:
    expense = uow.expenses.get(id)
    if expense is None:
        raise UnknownExpense(id=id)
    if expense.private and not uow.privacy.sees(expense.payer_id):
        raise NotYours
    return expense


def _or_one(count: int | None) -> int:
    return 1 if count is None else count


def _category(uow: UnitOfWork, given: str | None, description: str) -> str:
    if given:
        return existing_category(given, uow.categories)
    return categorise(description, uow.budget, uow.categories, uow.expenses.precedent(shop_of(description)))


def _refuse_a_bills_amount(uow: UnitOfWork, new: Expense) -> None:
    """A card's name alone may be a fee or a purchase, but not for just what one of its bills asks."""
    card = None if new.card_id else uow.budget.card_meant_by(new.description)
    if card and any(bill.owed == new.amount for bill in card_bills(uow, card).all):
        raise BillIsNoExpense


def lookalike(uow: UnitOfWork, new: Expense) -> str:
    """A warning, if it may be there already."""
    found = uow.expenses.charges(lookalikes_of(new), limit=1)
    if not found:
        return ""
    entry = uow.history.get(found[0].expense.id)
    return pt_br.lookalike(found[0].expense, uow.member_name(entry.member_id if entry else None))


OPERATIONS = (
    write(
        "recordExpense",
        "Registrar um gasto",
        "Record money that was spent (gastei, paguei, comprei), or a refund. Never for paying a card bill.",
        record_expense,
        cues="gastei paguei comprei anota registra lança estorno torrei reais 0",
        only_adds=True,
    ),
    write(
        "updateExpense",
        "Corrigir um gasto",
        "Change the given fields of a recorded expense.",
        update_expense,
        cues="corrige muda errei altera verdade opa",
    ),
    write(
        "removeExpense",
        "Apagar um gasto",
        "Remove a recorded expense, with all its instalments.",
        remove_expense,
        cues="apaga exclui remove deleta",
    ),
)
