"""What the ledger refuses, in Portuguese."""

from ...shared import CofrinhoError

METHODS = {
    "pix": "Pix",
    "debit": "débito",
    "credit": "crédito",
    "cash": "dinheiro",
    "boleto": "boleto",
    "voucher": "vale",
}


class TwoWaysToPay(CofrinhoError):
    template = "Um gasto é pago de um jeito só, e vieram {one} e {other}. Qual foi?"


class VoucherHoldsNoGoal(CofrinhoError):
    template = "{account} é um vale, e o dinheiro de uma meta não sai dele nem fica nele."


class RateOfNothing(CofrinhoError):
    template = "Uma cotação só cabe num valor em outra moeda. Diga qual é a moeda."
