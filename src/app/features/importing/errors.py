"""What importing, exporting and restoring refuse, in Portuguese."""

from ....shared import CofrinhoError, NotFound


class FileTooLarge(CofrinhoError):
    code = "too_large"
    template = "O arquivo passa do limite de {megabytes} MB. Exporte um período menor de cada vez."


class TooManyInstallments(CofrinhoError):
    code = "too_large"
    template = "Contando as parcelas por vir, o arquivo passa de {limit} lançamentos. Exporte um período menor."


class CardOrAccount(CofrinhoError):
    template = "Um arquivo é de um cartão ou de uma conta: --account não combina com --card nem com --bill-month."


class BadSign(CofrinhoError):
    template = 'O sinal dos gastos (--spending) deve ser "positive" ou "negative", e veio "{value}".'


class BadYear(CofrinhoError):
    template = 'O ano (--year) deve ir de {first} a {last}, e veio "{value}".'


class UnknownEntry(NotFound):
    template = 'Não há uma linha importada com o id "{id}". Os ids estão em listImported.'
