from .rows import Rows


class SqlMemoryBook:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows
