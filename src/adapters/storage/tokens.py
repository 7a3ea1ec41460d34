from .rows import Rows


class SqlTokens:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows
