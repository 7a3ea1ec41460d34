"""What the web adapter refuses, in Portuguese, and the HTTP status of every refusal."""

from ...contexts.agent.errors import Denied, ToolFailed, UnknownTool
from ...shared import CofrinhoError, Conflict, NotFound, OutsideError


class NotSignedIn(CofrinhoError):
    code = "unauthorized"
    template = 'Este acesso não existe ou foi revogado. Crie um novo com "cofrinho token NOME".'


class CrossSite(CofrinhoError):
    code = "cross_site"
    template = "Este pedido veio de outro site, e nada foi feito. Abra o Cofrinho e repita por lá."


class BodyTooLarge(CofrinhoError):
    code = "too_large"
    template = "O envio passa do limite de {limit}, e nada foi feito."


class TooManyRequests(CofrinhoError):
    code = "rate_limited"
    template = "Foram pedidos demais em pouco tempo. Tente de novo em {seconds} s."

    def __init__(self, seconds: int) -> None:
        super().__init__(seconds=seconds)
        self.seconds = seconds


class BadJson(CofrinhoError):
    template = "O corpo do pedido deve ser um objeto JSON."


class BadForm(CofrinhoError):
    template = "Não entendi o formulário. Recarregue a página e tente de novo."


class NoFile(CofrinhoError):
    template = "Escolha o arquivo do extrato ou da fatura."


class NoSuchRoute(NotFound):
    template = "Este endereço não existe no Cofrinho."


class WrongMethod(CofrinhoError):
    code = "method_not_allowed"
    template = "Este endereço não aceita {method}."


class CannotListen(OutsideError):
    template = "Não consegui atender em {host}, na porta {port}: {cause}. Escolha outros com --host e --port."


_STATUSES: dict[type[CofrinhoError], int] = {
    NotSignedIn: 401,
    CrossSite: 403,
    Denied: 403,
    NotFound: 404,
    UnknownTool: 404,
    WrongMethod: 405,
    Conflict: 409,
    BodyTooLarge: 413,
    TooManyRequests: 429,
    ToolFailed: 500,
    OutsideError: 503,
}


def status_of(error: CofrinhoError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)
