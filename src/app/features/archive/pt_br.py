"""What is wrong with a database or an export, in Portuguese. A record is named by its table and its key."""

from collections.abc import Collection, Sequence
from datetime import date
from pathlib import Path

from ....shared import printable
from ...ports.tables import Key

GO_BACK = "Guarde este banco de dados como está, e volte a uma cópia de segurança."
GARBLED = 'Os acentos foram trocados ao gravar o arquivo, como faz o ">" do PowerShell: exporte com --output.'
NO_DATABASE = "Não há uma casa neste banco de dados. Se a ideia é começar do zero: cofrinho init"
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


def wrong_columns(table: str) -> str:
    return f'uma linha de "{table}" não tem as colunas certas'


def repeated_rows(table: str) -> str:
    return f'"{table}" tem linhas repetidas'


def salvaged(table: str, key: Key, *, recovered: bool) -> str:
    outcome = "voltou como o histórico o tinha" if recovered else "ficou de fora"
    return f"{_record(table, key)} faltava ou estava ilegível, e {outcome}."


def let_go(table: str, key: Key, parent: str, *, kept: bool) -> str:
    return f"{points_at_nothing(table, key, parent)} {'Ficou sem essa ligação' if kept else 'Ficou de fora'}."


def no_backup(made: date | None, failed: date | None) -> str:
    last = f"A última cópia de segurança é de {made:%d/%m/%Y}" if made else "Ainda não há cópia de segurança"
    if failed:
        return f'{last}, e a de {failed:%d/%m/%Y} falhou. Rode "cofrinho backup" para ver por quê.'
    return f'{last}. Faça outra com "cofrinho backup".'


def offer(day: date, backup: Path, *, in_place: bool) -> str:
    how = "Para trazê-la de volta" if in_place else "Para voltar a ela, mude o nome do arquivo danificado e rode"
    return f'A última cópia de segurança é de {day:%d/%m/%Y}. {how}:\n  cofrinho restore "{backup}"'


def _record(table: str, key: Key) -> str:
    return printable(f"O registro {'/'.join(map(str, key))} de {table}")


def listed(problems: Sequence[str], most: int = 20) -> str:
    more = [f"… e mais {len(problems) - most}."] if len(problems) > most else []
    return "\n".join([*(f"• {problem}" for problem in problems[:most]), *more])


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
