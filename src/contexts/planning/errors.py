"""What planning refuses, in Portuguese."""

from ...shared import CofrinhoError


class UnrelatedRate(CofrinhoError):
    code = "currency_mismatch"
    template = "Uma cotação de {source} para {target} não diz nada sobre a moeda da casa. Use uma que tenha {currency}."


class BadPurchase(CofrinhoError):
    template = "O valor de uma compra simulada deve ser maior que zero, e veio {amount}."


class BadThreshold(CofrinhoError):
    template = "A fração a partir da qual uma meta fica apertada vai de 0 a 1, e veio {value}."


class BadYield(CofrinhoError):
    template = "O rendimento de um mês vai de 0 a {limit}%, e veio {value}."
