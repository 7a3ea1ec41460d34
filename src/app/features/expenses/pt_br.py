"""What this feature says to the couple."""

from ....contexts.agent.pt_br import style
from ....contexts.budget import Expense
from ...unit_of_work import UnitOfWork


def expense_recorded(expense: Expense, uow: UnitOfWork) -> str:
    return f"{'Gasto' if expense.amount.minor > 0 else 'Estorno'}: {_expense(expense, uow)}."


def expense_updated(old: Expense, new: Expense, uow: UnitOfWork) -> str:
    return f"Correção de gasto: {_expense(new, uow)}. Antes: {_expense(old, uow)}."


def expense_removed(expense: Expense, uow: UnitOfWork) -> str:
    return f"Exclusão de gasto: {_expense(expense, uow)}."


def lookalike(expense: Expense, author: str | None) -> str:
    who = f"{author} já registrou" if author else "já existe"
    return f"Atenção, pode ser repetido: {who} {expense.description}, {expense.amount}, em {style.day(expense.date)}."


def _expense(expense: Expense, uow: UnitOfWork) -> str:
    price = f"{abs(expense.original)} ({abs(expense.amount)})" if expense.original else f"{abs(expense.amount)}"
    if expense.installments > 1:
        first, each = abs(expense.parts[0]), abs(expense.usual_part)
        price += f" em {expense.installments}x de {each}{'' if first == each else f' (a primeira de {first})'}"
    payer, same_name = uow.member_name(expense.payer_id), expense.description == expense.category
    details = [
        expense.category if same_name else f"{expense.description} ({expense.category})",
        price,
        expense.first_installment > 1 and f"da parcela {expense.first_installment} em diante",
        f"em {style.day(expense.date)}",
        _whose(payer, refund=expense.amount.minor < 0),
        expense.bill and f"na fatura de {style.month(expense.bill)} do {uow.card_name(expense)}",
        expense.personal and "pessoal",
    ]
    return ", ".join(each for each in details if isinstance(each, str))


def _whose(payer: str | None, *, refund: bool) -> str:
    if refund:
        return f"devolvido a {payer}" if payer else "de volta ao dinheiro em comum"
    return f"pago por {payer}" if payer else "do dinheiro em comum"
