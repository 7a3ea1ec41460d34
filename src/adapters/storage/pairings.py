from .rows import Rows


class SqlPairings:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows
