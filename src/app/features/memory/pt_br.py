"""What is said about memory."""

from ....contexts.agent import ChatMessage
from ....contexts.agent.pt_br import style
from .schemas import RecallArguments, Recollection

REMEMBERED = "Nova lembrança, que só você vê."
FORGOTTEN = "Exclusão definitiva de uma lembrança."
BLANK_TURN = (ChatMessage.user("(mensagem apagada)"), ChatMessage.assistant("(resposta apagada, a seu pedido)"))


def quoted(text: str) -> str:
    return f"“{text}”"


def recalled(args: RecallArguments, found: Recollection) -> str:
    if not found.memories:
        nothing = "Não lembro de nada sobre isso." if args.query else "Ainda não sei nada sobre você."
        return f'{nothing} Para eu guardar algo, diga "lembra que…".'
    return style.bullets("O que eu lembro:", (each.text for each in found.memories), found.omitted)
