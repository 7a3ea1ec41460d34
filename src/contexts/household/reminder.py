"""Something that the household asked to be reminded of."""

from datetime import date

from attrs import field, frozen

from ...shared import clean_text


@frozen
class Reminder:
    id: str
    text: str = field(converter=clean_text)
    on: date
    """It shows from this day until it is dismissed."""
    member_id: str | None = None
