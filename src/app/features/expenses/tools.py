"""The use cases, and their declarations as tools."""

from datetime import timedelta

from attrs import evolve

from ....contexts.budget import (
    Card,
    Expense,
    ExpenseQuery,
    categorise,
    current_installment_day,
    existing_category,
    installments_of,
    payer_of,
    shop_of,
)
from ....shared import Money
from ...errors import NothingToChange, UnknownExpense
from ...unit_of_work import UnitOfWork
from ..operation import Done, write
from . import pt_br
from .schemas import ExpenseId, RecordExpenseArguments, UpdateExpenseArguments, _ExpenseDetails

_LOOKALIKE_WINDOW = timedelta(days=2)


def record_expense(uow: UnitOfWork, args: RecordExpenseArguments) -> Done:
    uow.budget.refuse_bill_payment(args.description)
    count, current = _or_one(args.installments), _or_one(args.current_installment)
    price = Money.of(args.amount, args.currency or uow.currency)
    given_day = args.date or uow.today
    amount = uow.rates.convert(price, uow.currency, given_day)
    parts = installments_of(amount, count, current)
    day = current_installment_day(given_day, current, uow.today)
    card = uow.budget.card(args.card) if args.card else None
    expense = Expense(
        id=uow.new_id,
        description=args.description,
        category=_category(uow, args),
        date=day,
        amount=amount,
        parts=parts,
        first_installment=current,
        original=None if price == amount else price,
        payer_id=_payer(uow, args, card),
        personal=bool(args.personal),
        card_id=card.id if card else None,
        bill=card.bill_for(day) if card else None,
    )
    warning = _lookalike(uow, expense)
    uow.expenses.replace([], [expense])
    understood = args.completed(
        category=expense.category,
        date=given_day,
        paid_by=uow.member_name(expense.payer_id),
        card=uow.card_name(expense),
    )
    return Done(understood, pt_br.expense_recorded(expense, uow), warning=warning)


def update_expense(uow: UnitOfWork, args: UpdateExpenseArguments) -> Done:
    if args.model_fields_set == {"id"}:
        raise NothingToChange
    old = _stored(uow, args.id)
    if args.description and args.description != old.description:
        uow.budget.refuse_bill_payment(args.description)
    new = evolve(
        _repriced(uow, _moved(uow, old, args), args),
        description=args.description or old.description,
        category=existing_category(args.category, uow.categories) if args.category else old.category,
        personal=old.personal if args.personal is None else args.personal,
    )
    uow.expenses.replace([old], [new])
    understood = args.completed(
        category=args.category and new.category,
        paid_by=args.paid_by and uow.member_name(new.payer_id),
        card=args.card and uow.card_name(new),
    )
    return Done(understood, pt_br.expense_updated(old, new, uow), id=old.id)


def remove_expense(uow: UnitOfWork, args: ExpenseId) -> Done:
    old = _stored(uow, args.id)
    uow.expenses.replace([old], [])
    return Done(args, pt_br.expense_removed(old, uow), id=old.id)


def _stored(uow: UnitOfWork, id: str) -> Expense:
    if expense := uow.expenses.get(id):
        return expense
    raise UnknownExpense(id=id)


def _or_one(count: int | None) -> int:
    return 1 if count is None else count


def _category(uow: UnitOfWork, args: RecordExpenseArguments) -> str:
    if args.category:
        return existing_category(args.category, uow.categories)
    precedent = uow.expenses.precedent(shop_of(args.description))
    return categorise(args.description, uow.budget, uow.categories, precedent)


def _payer(uow: UnitOfWork, args: _ExpenseDetails, card: Card | None) -> str | None:
    named = uow.household.member(args.paid_by).id if args.paid_by else None
    return payer_of(named, card, uow.speaker_id, joint=bool(args.joint))


def _moved(uow: UnitOfWork, old: Expense, args: UpdateExpenseArguments) -> Expense:
    """With its new day, card and payer. The payer changes when told to, or with a card that has an owner."""
    card_name = uow.card_name(old) if args.card is None else args.card
    card = uow.budget.card(card_name) if card_name else None
    moved = old.moved(args.date or old.date, card, args.bill_month)
    new_owner = card and card.owner_id and card.id != old.card_id
    payer_changes = args.paid_by or args.joint or new_owner or (args.joint is False and not old.payer_id)
    return evolve(moved, payer_id=_payer(uow, args, card)) if payer_changes else moved


def _repriced(uow: UnitOfWork, old: Expense, args: UpdateExpenseArguments) -> Expense:
    """A currency given alone applies to the number that was typed."""
    price = None
    if args.amount is not None or args.currency:
        number = (old.original or old.amount).amount if args.amount is None else args.amount
        price = Money.of(number, args.currency or uow.currency)
    return old.repriced(price, uow.rates, count=args.installments, current=args.current_installment)


def _lookalike(uow: UnitOfWork, new: Expense) -> str:
    """A warning, when the same amount is already there within two days: the partner may have entered it."""
    near = ExpenseQuery(since=new.date - _LOOKALIKE_WINDOW, until=new.date + _LOOKALIKE_WINDOW, purchase_of=new.amount)
    found = uow.expenses.charges(near, limit=1)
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
