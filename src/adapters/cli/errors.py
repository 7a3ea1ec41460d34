"""What the command line refuses, in Portuguese."""

from ...app.errors import HouseholdExists
from ...shared import CofrinhoError, OutsideError


def status_of(error: CofrinhoError) -> int:
    return 1 if isinstance(error, OutsideError) else 2


class OverADatabase(CofrinhoError):
    template = "{file} é um banco de dados, e não gravei por cima dele. Dê outro nome ao --output."


class AlreadySetUp(HouseholdExists):
    template = "Já existe uma casa em {database}, e nada foi alterado. Para criar outra, dê um nome a ela com --name."


class NeedsYes(CofrinhoError):
    template = "Nada foi importado: sem um terminal para confirmar, use --yes (ou --dry-run, para só ver)."


class BadJson(CofrinhoError):
    template = """Os argumentos devem ser um objeto JSON entre aspas simples, como '{{"month": "2026-06"}}'."""


class NotErased(CofrinhoError):
    template = 'Não apaguei "{name}". Para apagar, confirme com o nome em um terminal, ou use --yes.'


class UnknownService(CofrinhoError):
    template = 'Não sei conectar a "{name:.40}". O serviço é pluggy.'


class NeedsSecret(CofrinhoError):
    template = "Sem um terminal para pedir o Client Secret, ponha-o em COFRINHO_PLUGGY_SECRET."
