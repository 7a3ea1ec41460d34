"""What the budget refuses, in Portuguese."""

from ...shared import Ambiguous, CofrinhoError, Conflict, NotFound

CARD = "cartão"
CATEGORY = "categoria"
BILL = "conta com vencimento"
LINE = "linha do orçamento"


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


class WhichBill(Ambiguous):
    template = (
        "Pelas datas, não dá para saber de que mês é esta fatura. "
        "Diga o mês do vencimento com --bill-month, como em --bill-month 2026-08."
    )


class BadLastDigits(CofrinhoError):
    template = 'O final do cartão são os seus 4 últimos dígitos, e veio "{digits:.20}".'


class ArchivedCard(CofrinhoError):
    template = "O cartão {card} está arquivado. Reabra-o antes de usá-lo."


class MoreThanTheDebt(CofrinhoError):
    template = (
        "{amount} é mais do que tudo o que sei que há a pagar no {card}: {debt}. "
        "Se faltam compras, registre-as ou importe a fatura antes."
    )


class NotPrivate(CofrinhoError):
    template = (
        "Um gasto particular é pessoal, fica em Particular e é pago por quem o registra: "
        "não pode ser de outra pessoa, do dinheiro em comum nem de uma meta."
    )


class SecretOnAnothersCard(NotPrivate):
    template = (
        "O cartão {card} é de outra pessoa, que veria a compra na fatura. Um gasto particular pede um cartão seu."
    )


class PrivateCategoryStays(NotPrivate):
    template = "A categoria Particular guarda os gastos em segredo, e não pode ser renomeada nem juntada com outra."


class NotEnoughToMove(CofrinhoError):
    template = "O orçamento de {category} em {month} é de {planned}, e não dá para tirar {amount} dele."


class SameCategory(CofrinhoError):
    template = "O dinheiro passa de uma categoria para outra, e as duas são {category}."


class DifferentCycles(CofrinhoError):
    template = "As duas categorias têm {line} em meses diferentes. Dê um nome a uma das linhas antes de juntá-las."


class NoSuchLine(NotFound):
    template = 'Não há "{line}" no orçamento de {month} para alterar. Diga o valor.'


class NoSuchBill(NotFound):
    template = "{bill} não tem vencimento em {month}."


class BillClosed(Conflict):
    template = "A conta {bill} de {month} já está paga ou foi dispensada. Se é a de outro mês, diga qual."
