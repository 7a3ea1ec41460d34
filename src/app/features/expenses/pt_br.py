"""What this feature says to the couple."""

from ....contexts.agent.pt_br import style
from ....contexts.budget import PRIVATE_DESCRIPTION, Expense
from ....contexts.ledger import METHODS
from ...unit_of_work import UnitOfWork
from ..pt_br import details, into, out_of


def expense_recorded(expense: Expense, uow: UnitOfWork) -> str:
    return (
        f"{'Gasto' if expense.amount.minor > 0 else 'Estorno'}: {described(expense, uow)}.{_goal_after(expense, uow)}"
    )


def expense_updated(old: Expense, new: Expense, uow: UnitOfWork) -> str:
    return f"Correção de gasto: {described(new, uow)}. Antes: {described(old, uow)}.{_goal_after(new, uow)}"


def expense_removed(expense: Expense, uow: UnitOfWork) -> str:
    return f"Exclusão de gasto: {described(expense, uow)}.{_goal_after(expense, uow)}"


def lookalike(expense: Expense, author: str | None) -> str:
    who = f"{author} já registrou" if author else "já existe"
    return f"Atenção, pode ser repetido: {who} {expense.description}, {expense.amount}, em {style.day(expense.date)}."


def described(expense: Expense, uow: UnitOfWork) -> str:
    price = f"{abs(expense.original)} ({abs(expense.amount)})" if expense.original else f"{abs(expense.amount)}"
    if expense.installments > 1:
        first, each = abs(expense.parts[0]), abs(expense.usual_part)
        price += f" em {expense.installments}x de {each}{'' if first == each else f' (a primeira de {first})'}"
    hidden = expense.private and not uow.privacy.sees(expense.payer_id)
    name, refund = PRIVATE_DESCRIPTION if hidden else expense.description, expense.amount.minor < 0
    goal = expense.goal_id and f"do dinheiro da meta {uow.goals.with_id(expense.goal_id).name}"
    return details(
        name if name == expense.category else f"{name} ({expense.category})",
        price,
        expense.first_installment > 1 and f"da parcela {expense.first_installment} em diante",
        f"em {style.day(expense.date)}",
        goal or _whose(uow.member_name(expense.payer_id), refund=refund),
        expense.bill and f"na fatura de {style.month(expense.bill)} do {uow.card_name(expense)}",
        expense.method and not expense.card_id and f"no {METHODS[expense.method]}",
        (into if refund else out_of)(uow.account_name(expense.account_id)),
        "em segredo: os outros veem só o dia e o valor" if expense.private else expense.personal and "pessoal",
    )


def _goal_after(expense: Expense, uow: UnitOfWork) -> str:
    if expense.goal_id is None:
        return ""
    return f" A meta fica com {uow.goals.with_id(expense.goal_id).available(max(uow.today, expense.date))}."


def _whose(payer: str | None, *, refund: bool) -> str:
    if refund:
        return f"devolvido a {payer}" if payer else "de volta ao dinheiro em comum"
    return f"pago por {payer}" if payer else "do dinheiro em comum"
