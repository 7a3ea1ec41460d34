"""Statements in rows and columns: CSV, workbooks, and the web pages that banks call Excel."""

from collections import Counter
from collections.abc import Sequence

from ....app.ports.statements import Hints, Reading, Skipped, WhichColumns
from ....contexts.importing import Statement
from ....shared import fold
from .. import errors, skipped
from ..text import tidy
from .body import Body
from .columns import find_header, unknown_header
from .sheet import Sheet
from .table import Table


def read_sheets(sheets: Sequence[Sheet], hints: Hints) -> Reading:
    """Every sheet with a header is a statement: a couple may keep one for each month."""
    bodies = [Body(sheet, *found, hints) if (found := find_header(sheet.rows, hints)) else None for sheet in sheets]
    if not any(bodies):
        _refuse(sheets, hints)
    repeating = _repeating([body for body in bodies if body])
    statements: list[Statement] = []
    left_out: list[Skipped] = []
    for sheet, body in zip(sheets, bodies, strict=True):
        if body and body not in repeating:
            table = Table(body, hints)
            statements.append(table.statement())
            left_out += sorted(table.skipped, key=lambda each: each.line)
        elif sheet.rows:
            reason = skipped.REPEATED_SHEET if body else skipped.OTHER_SHEET
            left_out.append(Skipped(sheet.rows[0][0], reason.format(name=tidy(sheet.name))))
    cut = [skipped.OPEN_ENDED.format(line=body.records[-1].line) for body in bodies if body and body.may_be_cut]
    return skipped.reading(statements, left_out, cut)


def _repeating(bodies: list[Body]) -> set[Body]:
    """An app's export may have a sheet with everything, and the same rows again in one for each kind or month."""
    seen: Counter[tuple[str, ...]] = Counter()
    repeating = set()
    for body in sorted(bodies, key=lambda body: -len(body.records)) if len(bodies) > 1 else ():
        contents = body.contents()
        if contents and all(seen[row] >= count for row, count in contents.items()):
            repeating.add(body)
        else:
            seen.update(contents)
    return repeating


def _refuse(sheets: Sequence[Sheet], hints: Hints) -> None:
    titles = next(filter(None, (unknown_header(sheet.rows) for sheet in sheets)), [])
    if not titles:
        raise errors.NoStatement
    if missing := [name for name in hints.columns.values() if fold(name) not in map(fold, titles)]:
        raise errors.NoSuchColumn(name=missing[0], names=", ".join(titles))
    raise WhichColumns(titles)
