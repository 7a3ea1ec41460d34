"""What the household refuses, in Portuguese."""

from ...shared import CofrinhoError, NotFound

MEMBER = "pessoa"
UNNAMED = "a que não tem nome"


class BadSettlement(CofrinhoError):
    template = "Um acerto é um valor maior que zero, pago por uma pessoa a outra."


class BadShares(CofrinhoError):
    template = "A divisão personalizada precisa de pesos: só um por pessoa, nenhum negativo e algum maior que zero."


class UnknownSplitRule(CofrinhoError):
    template = 'Não existe a divisão "{rule}". As que existem: equal, income e custom.'


class NoSuchIncome(NotFound):
    template = "{member} não tem essa renda em {month} para encerrar. Diga o nome de uma destas: {incomes}."


class SharesWithoutCustom(CofrinhoError):
    template = 'Pesos só valem na divisão "custom", e a regra pedida foi "{rule}".'
