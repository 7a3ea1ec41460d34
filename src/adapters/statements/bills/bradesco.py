"""Bradesco. A credit's minus comes after it, and an instalment's number between the shop and the city."""

from .layout import AMOUNT, DAY, TEXT, Layout

LAYOUT = Layout(
    bank="Bradesco",
    start=r"^datahistoricodelancamentos",
    end=r"^totaldafaturaemrea",
    rows=(rf"{DAY} {TEXT} {AMOUNT}(?P<credit> ?-)?",),
    noise=r"(?<=[0-9]{2}/[0-9]{2}) .*|(?: [0-9.]+,[0-9]{2,4})+$",
    totals=("totaldafaturaemrea",),
)
