"""What is wrong with a database or an export, in Portuguese. A record is named by its table and its key."""

from collections.abc import Collection, Sequence

from ....shared import printable
from ...ports.tables import Key

_SHOWN = 20

UNREADABLE_TRAIL = "O histórico tem uma entrada ilegível."


def wrong_type(table: str, key: Key, column: str) -> str:
    return f"{_record(table, key)} tem um valor ilegível em {column}."


def edited_outside(table: str, key: Key) -> str:
    return f"{_record(table, key)} não está como o histórico o deixou."


def removed_outside(table: str, key: Key) -> str:
    return f"{_record(table, key)} sumiu, e o histórico não diz que foi apagado."


def points_at_nothing(table: str, key: Key, parent: str) -> str:
    return f"{_record(table, key)} aponta para algo que não existe em {parent}."


def odd_table(name: str, *, expected: bool) -> str:
    return f'a tabela "{name[:40]}" {"falta" if expected else "não existe"}'


def wrong_columns(table: str, row: int) -> str:
    return f'a linha {row} de "{table}" não tem as colunas certas'


def wrong_value(table: str, row: int, column: str) -> str:
    return f'a linha {row} de "{table}" tem um valor inválido em "{column}"'


def repeated_rows(table: str) -> str:
    return f'"{table}" tem linhas repetidas'


def broken_edits(change_id: str) -> str:
    return f"o histórico da alteração {change_id[:40]} está danificado"


def _record(table: str, key: Key) -> str:
    return printable(f"O registro {'/'.join(map(str, key))} de {table}")


def listed(problems: Sequence[str]) -> str:
    more = [f"… e mais {len(problems) - _SHOWN}."] if len(problems) > _SHOWN else []
    lines = [*(f"• {problem}" for problem in problems[:_SHOWN]), *more]
    return "\n".join([*lines, "Guarde este banco de dados como está, e volte a uma cópia de segurança."])


def against_the_rules(kind: str) -> str:
    return f"Há um registro com valores impossíveis ({kind})."


def clash(texts: Collection[str]) -> str:
    named = " e ".join(f'"{text}"' for text in sorted(texts))
    if len(texts) == 1:
        return f"Uma divisão cita a pessoa {named}, que não existe."
    return f"{named} são o mesmo nome, guardado de mais de um jeito."


def charges_disagree(what: object) -> str:
    return f"Os lançamentos de {what} não somam o total guardado."


def goal_disagrees(id: str) -> str:
    return f"O gasto {id} e a meta que o pagou não dizem o mesmo."
