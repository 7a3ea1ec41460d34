"""How a change reads. The same words ask for the yes, confirm the write, and stand in the history."""

from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING

from ...contexts.agent.pt_br import style
from ...contexts.agent.wire import Rate
from ...contexts.budget import Card, Expense, Rule
from ...contexts.goal import Contribution, Goal
from ...contexts.household import Household
from ...shared import Money, Month
from ..books import Books
from .people import SPLITS

if TYPE_CHECKING:
    from ..tools.members import SetIncomeArguments
    from ..tools.operation import Written
    from ..tools.plan import PlanExpenseArguments


def written(_: object, result: "Written") -> str:
    return f"Pronto! {result.summary}"


def undone(summary: str) -> str:
    return f"Reversão de: {summary}"


def expense_recorded(expense: Expense, books: Books) -> str:
    return f"{'Gasto' if expense.amount.minor > 0 else 'Estorno'}: {_expense(expense, books)}."


def expense_updated(old: Expense, new: Expense, books: Books) -> str:
    return f"Correção de gasto: {_expense(new, books)}. Antes: {_expense(old, books)}."


def expense_removed(expense: Expense, books: Books) -> str:
    return f"Exclusão de gasto: {_expense(expense, books)}."


def lookalike(expense: Expense, author: str | None) -> str:
    who = f"{author} já registrou" if author else "já existe"
    return f"Atenção, pode ser repetido: {who} {expense.description}, {expense.amount}, em {style.day(expense.date)}."


def _expense(expense: Expense, books: Books) -> str:
    price = f"{abs(expense.original)} ({abs(expense.amount)})" if expense.original else f"{abs(expense.amount)}"
    if expense.installments > 1:
        first, each = abs(expense.parts[0]), abs(expense.usual_part)
        price += f" em {expense.installments}x de {each}{'' if first == each else f' (a primeira de {first})'}"
    payer, same_name = books.member_name(expense.payer_id), expense.description == expense.category
    details = [
        expense.category if same_name else f"{expense.description} ({expense.category})",
        price,
        expense.first_installment > 1 and f"da parcela {expense.first_installment} em diante",
        f"em {style.day(expense.date)}",
        _whose(payer, refund=expense.amount.minor < 0),
        expense.bill and f"na fatura de {style.month(expense.bill)} do {books.card_name(expense)}",
        expense.personal and "pessoal",
    ]
    return ", ".join(each for each in details if isinstance(each, str))


def _whose(payer: str | None, *, refund: bool) -> str:
    if refund:
        return f"devolvido a {payer}" if payer else "de volta ao dinheiro em comum"
    return f"pago por {payer}" if payer else "do dinheiro em comum"


def planned(args: "PlanExpenseArguments", amount: Money, since: Month, before: Money, after: Money) -> str:
    line = f"{args.name} ({args.category})" if args.name else args.category
    due = f", com vencimento no dia {args.due_day}" if args.due_day else ""
    return f"Orçamento de {line}: {_schedule(amount, since, args.once)}{due}. O total do mês {_moves(before, after)}."


def income_set(args: "SetIncomeArguments", amount: Money, since: Month, before: Money, after: Money) -> str:
    whose = f"{args.member} ({args.name})" if args.name else args.member
    return f"Renda de {whose}: {_schedule(amount, since, args.once)}. A renda da casa {_moves(before, after)}."


def _schedule(amount: Money, since: Month, once: bool | None) -> str:
    if once:
        return f"{amount} a mais, só em {style.month(since)}" if amount else f"sem o extra de {style.month(since)}"
    return f"{f'{amount} por mês' if amount else 'nada'} a partir de {style.month(since)}"


def _moves(before: Money, after: Money) -> str:
    return f"vai de {before} para {after}" if before and before != after else f"fica em {after}"


def member_added(name: str, since: Month) -> str:
    return f"Nova pessoa: {name}, dividindo os gastos a partir de {style.month(since)}."


def split_set(household: Household, since: Month) -> str:
    """Weights read as percentages, and of everybody, so that one who was left out shows as 0%."""
    split, shares = household.split_in(since), ""
    if weights := dict(split.shares):
        whole = sum(map(Fraction, weights.values()))
        tenths = {each.name: round(1000 * Fraction(weights.get(each.id, 0)) / whole) for each in household.members}
        shares = f" ({style.listed(f'{name} {_percent(share)}' for name, share in tenths.items())})"
    return f"Divisão {SPLITS[split.rule]}{shares} a partir de {style.month(since)}."


def _percent(tenths: int) -> str:
    return f"{style.number(Decimal(f'{tenths}e-1'))}%"


def settled(payer: str, payee: str, amount: Money, day: date) -> str:
    return f"Acerto: {amount} de {payer} para {payee}, em {style.day(day)}."


def card_added(card: Card, books: Books) -> str:
    return f"Novo cartão: {_card(card, books)}."


def card_updated(old: Card, new: Card, books: Books) -> str:
    return f"Alteração de cartão: {_card(new, books)}. Antes: {_card(old, books)}."


def _card(card: Card, books: Books) -> str:
    owner = f", de {books.member_name(card.owner_id)}" if card.owner_id else ""
    return f"{card.name}{owner}, fecha no dia {card.closing_day} e vence no dia {card.due_day}"


def bill_paid(card: Card, bill: Month, total: Money) -> str:
    return f"Pagamento da fatura do {card.name} de {style.month(bill)} ({total}), que não conta como gasto novo."


def rule_added(rule: Rule) -> str:
    return f'Regra: os próximos gastos com "{rule.contains}" vão para {rule.category}.'


def category_renamed(old: str, new: str, *, merged: bool) -> str:
    return f"A categoria {old} {'se junta a' if merged else 'passa a se chamar'} {new}."


def goal_created(goal: Goal) -> str:
    return f"Nova meta: {_goal(goal)}{f', com {goal.opening} já guardados' if goal.opening else ''}."


def goal_updated(old: Goal, new: Goal) -> str:
    return f"Alteração de meta: {_goal(new)}. Antes: {_goal(old)}."


def _goal(goal: Goal) -> str:
    return f"{goal.name}, {goal.target} até {style.day(goal.deadline)}{', arquivada' if goal.archived else ''}"


def contributed(goal: Goal, made: Contribution, member: str | None, today: date) -> str:
    amount = f"{abs(made.original)} ({abs(made.amount)})" if made.original else f"{abs(made.amount)}"
    what = f"Aporte de {amount} na" if made.amount.minor > 0 else f"Retirada de {amount} da"
    who = f", por {member}" if member else ""
    return f"{what} meta {goal.name}, em {style.day(made.on)}{who}. Ela fica com {goal.saved(today)}."


def rate_set(rate: Rate, day: date) -> str:
    return f"Cotação: {style.rate(rate)}, a partir de {style.day(day)}."
