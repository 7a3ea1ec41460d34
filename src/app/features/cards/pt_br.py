"""What this feature says to the couple."""

from ....contexts.agent.pt_br import style
from ....contexts.budget import Card
from ....shared import Money, Month
from ...unit_of_work import UnitOfWork
from .schemas import CardBill


def card_bill(_: object, bill: CardBill) -> str:
    closes, due = style.day(bill.closes_on), style.day(bill.due_on)
    if not bill.items:
        return f"A fatura do {bill.card} de {style.month(bill.month)}, com vencimento em {due}, não tem lançamentos."
    return style.sentences(
        f"A fatura do {bill.card} de {style.month(bill.month)} {'é de' if bill.closed else 'está em'} {bill.total},",
        f"com {style.counted(len(bill.items) + bill.omitted, 'lançamento')}.",
        f"{'Fechou' if bill.closed else 'Fecha'} em {closes}, e o vencimento é {due}.",
        bill.paid and "Já está paga.",
    )


def card_added(card: Card, uow: UnitOfWork) -> str:
    return f"Novo cartão: {_card(card, uow)}."


def card_updated(old: Card, new: Card, uow: UnitOfWork) -> str:
    return f"Alteração de cartão: {_card(new, uow)}. Antes: {_card(old, uow)}."


def _card(card: Card, uow: UnitOfWork) -> str:
    owner = f", de {uow.member_name(card.owner_id)}" if card.owner_id else ""
    return f"{card.name}{owner}, fecha no dia {card.closing_day} e vence no dia {card.due_day}"


def bill_paid(card: Card, bill: Month, total: Money) -> str:
    return f"Pagamento da fatura do {card.name} de {style.month(bill)} ({total}), que não conta como gasto novo."
