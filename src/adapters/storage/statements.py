from .rows import Rows


class SqlStatementBook:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows
