"""Nubank. It dates instalments inside the cycle, and may put a foreign purchase's amount three lines down."""

from .layout import AMOUNT, NAMED_DAY, TEXT, Layout

LAYOUT = Layout(
    bank="Nubank",
    start=r"^transacoesde[0-9]{1,2}[a-z]{3}a[0-9]{1,2}[a-z]{3}",
    rows=(rf"{NAMED_DAY} {TEXT} (?P<credit>- ?)?R\$ ?{AMOUNT}", rf"{NAMED_DAY} (?P<text>.+)"),
    noise=r"^(?:[^\w\s]{2,}|(?:\(cid:[0-9]+\))+) ?[0-9]{4} ",
    totals=("totalapagar",),
    purchase_dated=False,
)
