from typing import Protocol


class Pairings(Protocol):
    pass
