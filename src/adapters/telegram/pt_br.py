"""What the bot says in its own voice, and what its process says to whoever runs it."""

import re
from collections.abc import Collection

BUTTONS = {True: "Confirmar", False: "Cancelar"}
SPOKEN = {True: "sim", False: "não"}
MENU = {"cofrinho": "Perguntar ou anotar algo", "ajuda": "O que eu sei fazer", "desconectar": "Desconectar esta conta"}

TO_A_STRANGER = (
    "Este bot é particular. Para entrar, mande o seu código. Se já mandou e ele não valeu, peça um novo a quem o deu."
)
HELP = """Pode escrever como você fala:
• quanto ainda dá pra gastar?
• gastei 45 no uber
• quem deve pra quem?

Para importar um extrato ou uma fatura, mande o arquivo (OFX, CSV ou planilha).
No grupo de vocês, responda a uma mensagem minha, ou escolha /cofrinho no menu, que o completa com o meu @."""
ONLY_TEXT_AND_FILES = "Só entendo texto e arquivos de extrato (OFX, CSV ou planilha). Foto e áudio, não."
CODE_IN_A_GROUP = "Este código foi visto pelo grupo e não vale mais. Gere outro e mande-o para mim no privado."
ALREADY_PAIRED = "Esta conta já está conectada. Para trocar de pessoa, mande /desconectar e depois o código."
UNPAIRED = "Pronto, desconectei esta conta. Para voltar, você vai precisar de um novo código."
NOT_HERE = (
    "Não fiz nada: só falo de dinheiro em um grupo fechado em que todos estejam conectados a mim, sem outros bots. "
    "Fale comigo no privado."
)
MOVED_TO_PRIVATE = "Respondo por aqui porque agora há mais alguém no grupo."
STALE_BUTTON = "Este botão é de outra pessoa ou já não vale. Só quem pediu confirma, e na mensagem mais recente."
SOMETHING_BROKE = "Tive um erro inesperado com essa mensagem. Confira os últimos gastos antes de mandá-la de novo."
MAY_I_IMPORT = "Posso importar?"
_CAPTIONS = {
    "--spending positive": "gastos positivos",
    "--spending negative": "gastos negativos",
    "--bill-month": "fatura de MÊS",
    "--year": "ano AAAA",
    "--card": "cartão NOME",
    "--account": "conta NOME",
    "--joint": "conjunta",
}
# A caption waits in the database for its yes, where no password may be kept.
_NO_CAPTION = re.compile(r"Diga[^.]*--(?:password|column).*")


def with_captions(text: str) -> str:
    """An import's own words, with each flag that they name put as the caption that does the same."""
    text = _NO_CAPTION.sub("Por aqui não dá: importe-o pela página ou pelo terminal.", text)
    for flag, caption in _CAPTIONS.items():
        text = text.replace(flag, f'a legenda "{caption}" no arquivo')
    return text


def welcome(member: str) -> str:
    return f"Oi, {member}! Esta conta agora fala por você no Cofrinho.\n\n{HELP}"


def not_imported(name: str) -> str:
    return f"Tudo bem, não importei {name}."


def listening(bot: str, paired: Collection[str], others: Collection[str]) -> str:
    lines = [f"Atendendo como @{bot}. Para parar, tecle Ctrl+C."]
    lines += [f"Já falam comigo: {', '.join(paired)}."] if paired else []
    return "\n".join([*lines, *(f'Para conectar {name}: cofrinho telegram pair "{name}"' for name in others)])


def code_for(member: str, code: str, minutes: int) -> str:
    return (
        f"{member} deve mandar este código ao bot, no privado, em até {minutes} minutos:\n\n  {code}\n\n"
        'Ele vale uma vez só, e o bot responde enquanto "cofrinho telegram" estiver rodando.'
    )


def revoked(member: str, had_access: bool) -> str:
    return f"{member} não tem mais acesso pelo Telegram." if had_access else f"{member} não tinha acesso pelo Telegram."


def http_error(status: int) -> str:
    return f"erro {status}"


def unexpected_answer(method: str) -> str:
    return f"resposta inesperada a {method}"


def not_the_bot_api(status: int) -> str:
    return f"resposta {status} que não é da Bot API"


def trying_again(cause: str, seconds: int) -> str:
    return f"{cause} Tento de novo em {seconds} s."


def unanswered(cause: str) -> str:
    return f"{cause} Uma mensagem ficou sem resposta."


def broke(cause: str) -> str:
    return f"Erro inesperado ao atender uma mensagem ({cause})."


def notices_not_sent(cause: str) -> str:
    return f"Não consegui mandar os avisos da manhã ({cause}). Tento de novo mais tarde."
