"""How one bank prints its bills."""

from attrs import frozen

AMOUNT = r"(?P<amount>[0-9]{1,3}(?:\.?[0-9]{3})*,[0-9]{2})"
OTHER_AMOUNT = r"-?[0-9.]+,[0-9]{2}"
DAY = r"(?P<day>[0-9]{2}/[0-9]{2})"
NAMED_DAY = r"(?P<day>[0-9]{1,2} (?:jan|fev|mar|abr|mai|jun|jul|ago|set|out|nov|dez))"
TEXT = r"(?P<text>.+?)"


@frozen(kw_only=True)
class Layout:
    """Regular expressions. Those of rows match a whole line, in any case. The others are looked for in lines that
    are in lower case, with no accents and no spaces, since a heading's letters may be set apart or glued together.
    """

    bank: str
    start: str
    """The heading after which rows count. Offers and simulations, before and after, are full of amounts."""
    end: str | None = None
    rows: tuple[str, ...]
    """With the groups `text`, `amount` and `day`, and `credit` for whatever marks one.

    A row with no `day` is of the day of the one before. One with no `amount` has it alone on a later line.
    """
    credits: str | None = None
    """The words that mark a credit, where no sign does."""
    noise: str | None = None
    """What to cut from a row's text."""
    totals: tuple[str, ...]
    """Labels of what the bill asks for, or of its own charges. The rows must explain one."""
    subtotals: str | None = None
    """A label whose amounts add up to the bill's own charges, for a bill that shows none of `totals`."""
    purchases: tuple[str, str] | None = None
    """A heading, and the label of what the rows after it add up to."""
    interest: str | None = None
    """The heading of charges that are printed apart from the rows, and are outside their total."""
    two_columns: bool = False
    purchase_dated: bool = True
