"""A table, whatever file it came in."""

from typing import TypeAlias

from attrs import frozen

Row: TypeAlias = tuple[int, list[str]]
"""A line's number in its file, and its cells."""


@frozen
class Sheet:
    rows: list[Row]
    """Without the empty ones."""
    name: str = ""
    open_ended: bool = False
    """Its last line has no line end, so it may have been cut there."""
    ragged: bool = False
    """Its empty cells leave no trace, so a short row cannot be lined up with the header."""
