from typing import Protocol


class Tokens(Protocol):
    pass
