from typing import Protocol


class MemoryBook(Protocol):
    pass
