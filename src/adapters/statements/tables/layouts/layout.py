"""What one program's export needs beyond the reading that every table gets."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from attrs import frozen

from .....app.ports.statements import Sign
from .....contexts.importing import Line


class LeftOut(Exception):
    """Raised with the reason why a row is no entry."""


@frozen(kw_only=True)
class Layout:
    """Columns go by their plain names: in lower case, with no accents, punctuation or small words."""

    marks: Sequence[Sequence[str]]
    """A header is this layout's if it has all the names of one of these."""
    lines: Callable[[Line, Mapping[str, str]], Iterator[Line]]
    """From a row as any table would give it, and its cells by name, the lines that it really is."""
    columns: Mapping[str, str] = {}
    """By role, the columns whose names mislead."""
    spending: Sign | None = None
    own_categories: bool = False
    people: Callable[[Mapping[str, str]], Sequence[str]] = lambda cells: ()
    """Which of a row's columns are people, all of whom must be members."""
