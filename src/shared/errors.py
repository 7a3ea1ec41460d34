"""The base error, and the refusals of the shared values.

Each refusal is a class that holds its Portuguese sentence, so the logic only names the facts:
`raise UnknownCurrency(currency="XYZ")`. A template clips what it echoes, since that may be of any length.
"""


class CofrinhoError(Exception):
    """Something was refused. `code` is stable and meant for programs; the message is for the couple.

    A host's tool raises its own as `CofrinhoError("Cidade desconhecida.", code="unknown_city")`.
    """

    code = "invalid_arguments"
    template = ""

    def __init__(self, message: str | None = None, /, **facts: object) -> None:
        text = self.template.format(**facts) if message is None else message
        if message is not None and "code" in facts:
            self.code = str(facts["code"])
        # A lone surrogate echoed from the input would make the message impossible to store or send.
        super().__init__(text.encode(errors="replace").decode())

    @property
    def message(self) -> str:
        """In Portuguese."""
        return str(self)

    def to_json(self) -> dict[str, dict[str, str]]:
        """As a tool or `/api` gives it: `{"error": {"code", "message"}}`."""
        return {"error": {"code": self.code, "message": self.message}}


class OutsideError(CofrinhoError):
    """The input was fine, but a disk, a database or a service failed."""

    code = "unavailable"


class Conflict(CofrinhoError):
    """The request is well formed, but what is already stored rules it out."""

    code = "conflict"


class NotFound(CofrinhoError):
    code = "not_found"
    template = 'Não encontrei {kind} "{name!s:.200}". Opções: {candidates}.'


class UnknownId(NotFound):
    template = 'Não há {kind} com o id "{id}". Se isso veio de dados guardados, rode "cofrinho check".'


class NoneYet(NotFound):
    template = "Ainda não há {kind} por aqui."


class NoneYetNamed(NotFound):
    template = 'Não encontrei "{name!s:.200}": ainda não há {kind} por aqui.'


class Ambiguous(CofrinhoError):
    code = "ambiguous"
    template = '"{name!s:.200}" pode ser {candidates}. Qual é?'


class NameNeeded(Ambiguous):
    template = "Qual {kind}: {candidates}?"


class NameTaken(Conflict):
    template = 'Já existe {kind} com o nome "{name}". Escolha outro nome.'


class BadText(CofrinhoError):
    template = 'O texto "{text:.40}" precisa ter de 1 a {limit} caracteres.'


class UnknownCurrency(CofrinhoError):
    template = 'Não conheço a moeda "{currency!s:.40}". Use um código ISO 4217, como BRL, EUR ou USD.'


class WrongCurrency(CofrinhoError):
    code = "currency_mismatch"
    template = "Não dá para misturar {expected} com {given} sem converter."


class InexactNumber(CofrinhoError):
    template = 'O valor {value!r:.40} não é um número exato. Escreva-o como "1234.56".'


class NotMoney(CofrinhoError):
    template = 'Não entendi {text!r:.40} como um valor. Escreva-o como "R$ 1.234,56".'


class TooManyDecimals(CofrinhoError):
    template = "O valor {value!s:.40} tem casas decimais demais: o máximo é {decimals}."


class TooLarge(CofrinhoError):
    template = "O valor {value!s:.40} é grande demais: ele deve ser menor que um trilhão."


class NegativeAmount(CofrinhoError):
    template = "O valor não pode ser negativo, e veio {amount}."


class BadWeights(CofrinhoError):
    template = "Os pesos de uma divisão não podem ser negativos, e ao menos um deve ser maior que zero."


class BadRate(CofrinhoError):
    template = "Uma cotação liga duas moedas diferentes e é maior que zero; veio 1 {source} = {value} {target}."


class MissingRate(CofrinhoError):
    code = "missing_rate"
    template = "Falta a cotação de {source} para {target} em {day:%d/%m/%Y} ou antes. Informe-a e tente de novo."


class BadMonth(CofrinhoError):
    template = 'O mês "{value:.40}" não existe. Use AAAA-MM, como 2026-06.'


class BadDayOfMonth(CofrinhoError):
    template = "O dia {day} não existe: use um dia de 1 a 31."


class NotPositive(CofrinhoError):
    template = "O valor deve ser maior que zero, e veio {amount}."


class BadInterval(CofrinhoError):
    template = "Algo se repete a cada 1 a {limit} meses, e veio {every}."


class BadEnd(CofrinhoError):
    template = "O último mês ({until}) não pode vir antes do primeiro ({since}), nem valer para algo de um mês só."
