"""What importing refuses, in Portuguese."""

from ...shared import Ambiguous, CofrinhoError, NotFound


class WrongDirection(CofrinhoError):
    template = 'Uma linha de {amount} não pode ser "{kind}". Ela pode ser {kinds}.'


class NotSpending(CofrinhoError):
    template = "Só um gasto ou um estorno tem categoria. Diga também o que a linha é (kind)."


class UnknownPerson(NotFound):
    template = 'O arquivo fala de "{name:.80}", que não é ninguém da casa ({members}). Acerte o nome.'


class NotMatched(CofrinhoError):
    template = "Essa linha não foi juntada a nenhum outro gasto, então não há o que separar."


class WhichBill(Ambiguous):
    template = (
        "Pelas datas, não dá para saber de que mês é esta fatura. "
        "Diga o mês do vencimento com --bill-month, como em --bill-month 2026-08."
    )
