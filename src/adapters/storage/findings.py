"""What is wrong with a database or an export, in Portuguese. A record is named by its table and its key."""

from ...shared import printable
from .edits import Values

UNREADABLE_TRAIL = "O histórico tem uma entrada ilegível."


def broken_file(detail: str) -> str:
    return f"O arquivo está danificado (SQLite: {printable(detail)})."


def missing(name: str) -> str:
    return f"Falta {name} na estrutura do banco de dados."


def wrong_type(table: str, key: Values, column: str) -> str:
    return f"{_record(table, key)} tem um valor ilegível em {column}."


def edited_outside(table: str, key: Values) -> str:
    return f"{_record(table, key)} não está como o histórico o deixou."


def removed_outside(table: str, key: Values) -> str:
    return f"{_record(table, key)} sumiu, e o histórico não diz que foi apagado."


def points_at_nothing(table: str, key: Values, parent: str) -> str:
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


def _record(table: str, key: Values) -> str:
    return printable(f"O registro {'/'.join(map(str, key))} de {table}")
