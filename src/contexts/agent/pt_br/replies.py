"""What the agent says in its own voice, when the words cannot be the model's."""

import json
from collections.abc import Sequence

from ....shared import printable
from ..messages import Json
from .style import bullets

UNCONFIRMED = "Não consegui confirmar essa resposta com os dados de vocês. Pode perguntar de outro jeito?"
OUT_OF_ROUNDS = "Não consegui chegar a uma resposta completa. Tente uma pergunta de cada vez."
FAILED_AFTER_WRITING = "O modelo falhou no meio da resposta, mas isto já tinha sido feito:"
NO_WORDS = "O modelo não escreveu uma resposta."
STOPPED = {
    "length": "A resposta do modelo foi cortada por ser longa demais.",
    "filtered": "O provedor do modelo bloqueou a resposta.",
    "refused": "O modelo se recusou a responder.",
}
_PLAIN_RESULT_LIMIT = 1500


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def proposal(summaries: Sequence[str]) -> str:
    return bullets("Posso confirmar?", summaries) + '\nResponda "sim" ou "não", ou me diga o que corrigir.'


def reminder(summaries: Sequence[str]) -> str:
    return bullets('Ainda espero o seu "sim" ou "não" para:', summaries)


def failure(error: object) -> str:
    return str(error.get("message", error) if isinstance(error, dict) else error)


def plain_call(name: str, args: Json) -> str:
    return f"Executar {name} com {_as_text(args)}."


def plain_result(name: str, result: Json) -> str:
    text = _as_text(result.get("result", result) if len(result) == 1 else result)
    return f"Resultado de {name}: {text[:_PLAIN_RESULT_LIMIT]}{'…' if len(text) > _PLAIN_RESULT_LIMIT else ''}"


def _as_text(data: object) -> str:
    return printable(json.dumps(data, ensure_ascii=False))
