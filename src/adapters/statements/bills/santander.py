"""Santander. A row may start with a stray digit, which is an icon, and end in its price in dollars."""

from .layout import AMOUNT, DAY, OTHER_AMOUNT, TEXT, Layout

LAYOUT = Layout(
    bank="Santander",
    start=r"^detalhamentodafatura",
    end=r"^resumodafatura",
    rows=(
        rf"(?:[0-9] )?{DAY} {TEXT} (?P<credit>-)?{AMOUNT}(?: {OTHER_AMOUNT})?",
        rf"(?P<text>IOF DESPESA NO EXTERIOR) (?P<credit>-)?{AMOUNT}",
    ),
    totals=("saldodestafatura", "totalapagar"),
    subtotals="^valortotal",
    two_columns=True,
)
