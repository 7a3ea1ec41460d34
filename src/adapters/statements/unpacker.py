"""A program: a workbook on standard input, and its visible sheets as JSON on standard output.

Its arguments are the most rows and characters to allow, then the import path. It exits with 3 or 4 past those
limits. It imports nothing of ours, so it starts at once.
"""

import io
import json
import sys
from contextlib import suppress
from datetime import date
from decimal import Decimal

_MEMORY = 2 * 1024**3


def _text(cell: object) -> str:
    if isinstance(cell, float):  # to the cent, as the sheet shows it
        return str(int(cell)) if cell.is_integer() else f"{Decimal(repr(cell)):.2f}"
    return cell.isoformat()[:10] if isinstance(cell, date) else str(cell).strip()


def _main(rows_left: int, characters_left: int) -> None:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = []
    for place, about in enumerate(workbook.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet, rows = workbook.get_sheet_by_index(place), []
        for number, row in enumerate(sheet.iter_rows() if sheet.start else (), 1):
            if row.count("") < len(row) and any(cells := list(map(_text, row))):
                rows.append((number, cells))
                rows_left, characters_left = rows_left - 1, characters_left - sum(map(len, cells)) - len(cells)
                if rows_left < 0 or characters_left < 0:
                    sys.exit(3 if rows_left < 0 else 4)
        sheets.append((about.name, rows))
    sys.stdout.write(json.dumps(sheets))


if __name__ == "__main__":
    with suppress(ImportError, ValueError, OSError):  # not every system has such a limit
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    sys.path[:] = sys.argv[3:]
    _main(int(sys.argv[1]), int(sys.argv[2]))
