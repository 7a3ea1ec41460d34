from typing import Protocol


class StatementBook(Protocol):
    pass
