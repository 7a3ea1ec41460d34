"""What the budget refuses, in Portuguese."""

from ...shared import CofrinhoError, Conflict, NotFound

CARD = "cartão"
CATEGORY = "categoria"


class EmptyExpense(CofrinhoError):
    template = "Um gasto não pode ser zero. Para um estorno, use um valor negativo."


class BadInstallments(CofrinhoError):
    template = "Não existe a parcela {current} de {count}: são de 1 a {limit} parcelas, e a atual é uma delas."


class BillWithoutCard(CofrinhoError):
    template = "Só um gasto no cartão tem mês de fatura. Diga qual é o cartão."


class BillIsNoExpense(CofrinhoError):
    template = (
        "Pagar a fatura não é um gasto novo: as compras dela é que contam. "
        'Para marcá-la como paga, diga "paguei a fatura" (payCardBill).'
    )


class NothingToEnd(NotFound):
    template = 'Não há "{line}" no orçamento de {month} para encerrar. O que há: {lines}.'


class BillAlreadyPaid(Conflict):
    template = "A fatura do {card} que vence em {due_on:%d/%m/%Y} já está marcada como paga."
