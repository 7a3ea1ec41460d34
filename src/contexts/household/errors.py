"""What the household refuses, in Portuguese."""

from ...shared import Ambiguous, CofrinhoError, Conflict, NotFound

MEMBER = "pessoa"
INCOME = "renda"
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


class BadPayday(CofrinhoError):
    template = "Uma renda cai num dia do mês ou num dia útil (do 1º ao {limit}º), não nos dois."


class NoIncomeToChange(NotFound):
    template = "{member} não tem essa renda em {month} para alterar. Diga o valor."


class BadPixKey(CofrinhoError):
    template = "Essa chave Pix não parece um CPF, CNPJ, celular, e-mail nem uma chave aleatória. Confira os dígitos."


class PhoneOrCpf(Ambiguous):
    template = "Essa chave Pix é um celular ou um CPF? Escreva o celular com +55, ou o CPF com pontos e traço."


class LeftBeforeJoining(CofrinhoError):
    template = "{member} divide os gastos desde {since}, e não pode ter saído antes disso."


class NothingToSettle(Conflict):
    template = "{payer} não deve nada a {payee}. Se houve um pagamento mesmo assim, diga o valor."


class LoanWithAMember(CofrinhoError):
    template = "{member} é da casa, e dinheiro entre vocês é um acerto, não um empréstimo."
