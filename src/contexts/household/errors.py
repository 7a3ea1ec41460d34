"""What the household refuses, in Portuguese."""

from ...shared import CofrinhoError

MEMBER = "pessoa"


class BadSettlement(CofrinhoError):
    template = "Um acerto é um valor maior que zero, pago por uma pessoa a outra."


class BadShares(CofrinhoError):
    template = "A divisão personalizada precisa de um peso por pessoa, nenhum negativo e algum maior que zero."


class SharesWithoutCustom(CofrinhoError):
    template = 'Pesos só valem na divisão "custom", e a regra pedida foi "{rule}".'
