"""What goes wrong with Telegram, in Portuguese. No message holds an address, since the token is part of each."""

from ...shared import CofrinhoError, OutsideError


class NoToken(CofrinhoError):
    template = "Crie um bot com o @BotFather, no Telegram, e ponha o token dele em COFRINHO_TELEGRAM_TOKEN."


class BadToken(CofrinhoError):
    template = "O token em COFRINHO_TELEGRAM_TOKEN não vale. Copie-o de novo do @BotFather: é como 123456:ABC-def."


class BadAddress(CofrinhoError):
    template = "COFRINHO_TELEGRAM_URL deve ser um endereço que comece com https:// ou http://."


class BadProxy(CofrinhoError):
    template = (
        "Não consegui preparar a conexão com o Telegram. Confira HTTPS_PROXY, ALL_PROXY e SSL_CERT_FILE; "
        'um proxy SOCKS pede pip install "httpx2[socks]".'
    )


class FileTooLarge(CofrinhoError):
    template = "O Telegram só me entrega arquivos de até {megabytes} MB. Exporte um período menor."


class ImportDenied(CofrinhoError):
    code = "denied"
    template = "Registrar gastos está bloqueado nas permissões, então não importo extratos."


class AnotherReader(OutsideError):
    template = (
        "Outro programa já recebe as mensagens deste bot. "
        'Encerre o outro "cofrinho telegram", ou remova o webhook do bot, e tente de novo.'
    )


class TelegramFailed(OutsideError):
    """One request failed, and the next may not."""


class Unreachable(TelegramFailed):
    template = "Não consegui falar com o Telegram ({cause})."


class Refused(TelegramFailed):
    template = "O Telegram recusou o pedido {method} (erro {status})."
