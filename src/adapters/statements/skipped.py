"""Why a line is left out, in Portuguese. None is left out without a reason."""

from collections.abc import Sequence

from ...app.ports.statements import Reading, Skipped
from ...contexts.importing import Statement
from .errors import NoStatement, NothingReadable, TooManyStatements

BALANCE = "é um saldo, não um lançamento"
TOTAL = "é um total, não um lançamento"
ZERO = "o valor é zero"
NOT_AN_ENTRY = "não tem data nem valor"
NO_AMOUNT = "não tem valor"
OTHER_TABLE = "fica depois do fim dos lançamentos, ou em outra tabela"
ABOVE_HEADER = "fica antes do cabeçalho"
OTHER_SHEET = 'a aba "{name}" não tem colunas de data, descrição e valor'
BAD_DATE = 'não entendi a data "{text:.40}"'
BAD_AMOUNT = 'não entendi o valor "{text:.40}"'
BAD_DIRECTION = 'não entendi se "{text:.40}" é entrada ou saída'
BAD_SHARES = "as partes das pessoas não somam zero"
MISALIGNED = "não tem as mesmas colunas que o cabeçalho"
NOT_DONE = 'está como "{text:.40}", então o dinheiro não saiu nem entrou'
REPEATED = "repete uma linha de cima"
REPEATED_SHEET = 'a aba "{name}" só repete linhas de outra'
WITHDRAWN = "cancela um lançamento anterior"
NO_DESCRIPTION = "(sem descrição)"

OPEN_ENDED = (
    "A linha {line}, a última, não termina com uma quebra de linha. Confira se ela está inteira: "
    "se o arquivo veio cortado, baixe-o de novo."
)

_MAX_STATEMENTS = 240
_HARMLESS = (BALANCE, TOTAL, NOT_AN_ENTRY, ZERO, REPEATED, WITHDRAWN)


def skip(line: int, reason: str) -> Skipped:
    return Skipped(line, reason, harmless=reason in _HARMLESS)


def reading(statements: list[Statement], skipped: list[Skipped], warnings: Sequence[str] = ()) -> Reading:
    """A statement may be empty, but one whose every line is unreadable was misunderstood, and is refused."""
    if not statements:
        raise NoStatement
    if len(statements) > _MAX_STATEMENTS:
        raise TooManyStatements(limit=_MAX_STATEMENTS)
    bad = next((each for each in skipped if not (each.harmless or each.reason.startswith(NOT_DONE[:10]))), None)
    if bad and not any(statement.lines for statement in statements):
        raise NothingReadable(line=bad.line, reason=bad.reason)
    return Reading(statements, skipped, warnings)
