"""What this feature says to the couple."""

from ....contexts.agent.pt_br import style
from ....contexts.budget import Card, CardBill, CardPayment
from ....shared import Money
from ..pt_br import details, lines, out_of
from .schemas import CardBillResult, CardList


def card_bill(_: object, bill: CardBillResult) -> str:
    named, due = f"A fatura do {bill.card} de {style.month(bill.month)}", style.day(bill.due_on)
    if not (bill.items or bill.carried):
        return style.sentences(f"{named}, com vencimento em {due}, não tem lançamentos.", _whole_card(bill))
    late = bill.pay_by != bill.due_on and not bill.paid and f" (dá para pagar até {style.day(bill.pay_by)})"
    return style.sentences(
        f"{named} {'é de' if bill.closed else 'está em'} {bill.total},",
        f"com {style.counted(len(bill.items) + bill.omitted, 'lançamento')}.",
        bill.carried and _carried(bill),
        f"{'Fechou' if bill.closed else 'Fecha'} em {style.day(bill.closes_on)}, e o vencimento é {due}{late or ''}.",
        _payments(bill),
        _whole_card(bill),
    )


def _carried(bill: CardBillResult) -> str:
    what = f"os {bill.carried} que ficaram" if bill.carried.minor > 0 else f"o crédito de {-bill.carried}"
    return f"Com {what} da anterior, ela soma {bill.total + bill.carried}."


def _payments(bill: CardBillResult) -> str:
    if bill.presumed_paid:
        return "Como já tinha vencido quando foi registrada, conto como paga."
    if bill.paid:
        return "Já está paga."
    if bill.carried_to and bill.remaining.minor > 0:
        return f"Foram pagos {bill.paid_amount}, e {bill.remaining} passaram para a de {style.month(bill.carried_to)}."
    if bill.paid_amount:
        return f"Foram pagos {bill.paid_amount}, e faltam {bill.remaining}."
    return "Está atrasada." if bill.overdue else ""


def _whole_card(bill: CardBillResult) -> str:
    return style.sentences(
        bill.overdue_total and not bill.overdue and f"Há {bill.overdue_total} de outra fatura em atraso.",
        bill.debt.minor > 0 and bill.debt != bill.remaining and f"No cartão todo, há {bill.debt} a pagar.",
        bill.available is not None and f"Com isso, {_limit(bill.available)}.",
    )


def _limit(available: Money) -> str:
    return f"restam {available} de limite" if available.minor >= 0 else f"o limite estourou em {-available}"


def card_list(_: object, found: CardList) -> str:
    if not found.cards:
        return 'Ainda não há cartões. Diga algo como "meu Nubank fecha dia 3 e vence dia 10".'
    listed = (
        details(
            f"{card.name}: {card.debt} a pagar",
            card.available is not None and f"{_limit(card.available)} (o total é {card.limit})",
            "arquivado" if card.archived else f"uma compra de hoje vence em {style.day(card.purchase_today_due_on)}",
        )
        for card in found.cards
    )
    heading = f"Há {found.debt} a pagar nos cartões, contando as parcelas por vir:"
    best = len(found.cards) > 1 and found.best and f"Hoje, o que dá mais prazo é o {found.best}."
    return lines(style.bullets(heading, listed, found.omitted), best)


def card_added(card: Card, owner: str | None) -> str:
    return f"Novo cartão: {_card(card, owner)}."


def card_updated(old: Card, new: Card, owners: tuple[str | None, str | None]) -> str:
    return f"Alteração de cartão: {_card(new, owners[1])}. Antes: {_card(old, owners[0])}."


def _card(card: Card, owner: str | None) -> str:
    return details(
        card.name,
        card.last_digits and f"final {card.last_digits}",
        owner and f"de {owner}",
        f"fecha no dia {card.closing_day} e vence no dia {card.due_day}",
        card.limit and f"limite de {card.limit}",
        card.archived and "arquivado",
    )


def bill_paid(payment: CardPayment, bill: CardBill, account: str | None, between: list[tuple[str, str]]) -> str:
    amount = payment.amount or "sem compras registradas"
    named = f"Pagamento da fatura do {bill.card.name} de {style.month(bill.month)} ({amount})"
    rest = f"Faltam {bill.remaining}" + (", que passam para a próxima" if bill.passed_on else "")
    return style.sentences(
        f"{details(named, f'em {style.day(payment.on)}', out_of(account))}. Não conta como gasto novo.",
        *(f"Vale como acerto de {payer} para {owner}, de quem é o cartão." for payer, owner in between),
        bill.remaining.minor > 0 and f"{rest}.",
        bill.remaining.minor < 0 and f"Os {-bill.remaining} a mais abatem a próxima.",
    )
