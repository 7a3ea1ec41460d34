"""What the web adapter refuses, in Portuguese, and the HTTP status of every refusal."""

import logging

from ...app.errors import InvitesThemselves, NoAccess
from ...contexts.agent.errors import Denied, ToolFailed, UnknownTool
from ...shared import CofrinhoError, Conflict, NotFound, OutsideError


class InField(CofrinhoError):
    """A refusal that the page shows beside one field of its form."""

    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


class StalePage(Conflict):
    template = "Isso mudou depois que a página abriu, e nada foi feito. Veja como ficou antes de enviar de novo."


class CannotCorrect(Conflict):
    template = (
        "Não dá para corrigir isso agora: outro lançamento depende deste. Apague-o antes, e anote-o de novo depois."
    )


class OtherMember(Conflict):
    template = "Esta página era de outra pessoa, e agora quem está aqui é {member}. Nada foi feito."


class AlreadySent(Conflict):
    template = "Este formulário já tinha sido enviado, com outros dados. {saved} Para salvar mais um, envie de novo."


class NoSetUp(NoAccess):
    template = "Este link para criar a casa já foi usado, ou é de outra vez em que o Cofrinho foi ligado."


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
    NoAccess: 401,
    InvitesThemselves: 403,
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


def log_outside_failure(error: CofrinhoError) -> None:
    if isinstance(error, OutsideError):
        logging.getLogger("cofrinho.web").warning("%s: %s", type(error).__name__, error.message)


def status_of(error: CofrinhoError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)
