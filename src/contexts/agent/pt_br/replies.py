"""What the agent says in its own voice, when the words cannot be the model's."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher

from ....shared import CofrinhoError, Money, printable
from ....shared.money import read_number
from ..messages import Json
from ..usage import Source
from .style import bullets, listed

UNCONFIRMED = "Não consegui confirmar essa resposta com os dados de vocês. Pode perguntar de outro jeito?"
OUT_OF_ROUNDS = "Não consegui chegar a uma resposta completa. Tente uma pergunta de cada vez."
FAILED_AFTER_WRITING = "O modelo falhou no meio da resposta, mas isto já tinha sido feito:"
NOTHING_SAVED = "Nada foi salvo com essa mensagem."
NO_WORDS = "O modelo não escreveu uma resposta."
STOPPED = {
    "length": "A resposta do modelo foi cortada por ser longa demais. O limite se ajusta em COFRINHO_MAX_TOKENS.",
    "filtered": "O provedor do modelo bloqueou a resposta.",
    "refused": "O modelo se recusou a responder.",
}
_PHRASE = re.compile(r"(?:\S*[$€£] )?[^\s(),.:]+(?:[.,]\d+)*")
_PLAIN_RESULT_LIMIT = 1500
_SOURCES_SHOWN = 8


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def proposal(summaries: Sequence[str]) -> str:
    return bullets("Posso confirmar?", summaries) + '\nResponda "sim" ou "não", ou me diga o que corrigir.'


def corrected(summary: str, before: str | None) -> str:
    """Marks a summary that takes another's place, with the words that it no longer has."""
    if before is None or before == summary:
        return summary
    old, new = (_PHRASE.findall(text.partition(". ")[0]) for text in (before, summary))
    changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    gone = [" ".join(old[start:end]) for kind, start, end, _, _ in changes if kind in ("replace", "delete")]
    return f"{summary} (corrigido; antes: {', '.join(gone)})" if gone else f"{summary} (corrigido)"


def reminder(summaries: Sequence[str]) -> str:
    return bullets('Ainda espero o seu "sim" ou "não" para:', summaries)


def dropped(summaries: Sequence[str]) -> str:
    return bullets("Tudo bem, descartei sem salvar:", summaries)


def done(summary: str) -> str:
    return f"Pronto! {summary}"


def not_done(summary: str, why: str) -> str:
    return f"Não deu certo: {summary} {why}"


def sources(found: Sequence[Source]) -> str:
    lines = [" ".join(printable(f"{each.title[:100]} {each.url}").split()) for each in found[:_SOURCES_SHOWN]]
    return bullets("Fontes da pesquisa na web, que não conferi:", lines, len(found) - len(lines)) if found else ""


def failure(error: object) -> str:
    return str(error.get("message", error) if isinstance(error, dict) else error)


def plain_call(name: str, args: Json) -> str:
    """Every value is quoted as data, so that none can pass for our words."""
    given = [f"{key}: {_as_value(value)}" for key, value in args.items() if value is not None]
    return f"Executar {name} com {listed(given)}." if given else f"Executar {name}."


def plain_result(name: str, result: Json) -> str:
    text = _as_text(result.get("result", result) if len(result) == 1 else result)
    return f"Resultado de {name}: {text[:_PLAIN_RESULT_LIMIT]}{'…' if len(text) > _PLAIN_RESULT_LIMIT else ''}"


def _as_value(value: object) -> str:
    if isinstance(value, dict) and value.keys() == {"amount", "currency"}:
        with suppress(CofrinhoError):
            return str(Money.of(read_number(value["amount"]), value["currency"]))
    return ("sim" if value else "não") if isinstance(value, bool) else _as_text(value)


def _as_text(data: object) -> str:
    return printable(json.dumps(data, ensure_ascii=False))
