"""Itaú. After the rows, in the same shape, come next month's instalments."""

from .layout import AMOUNT, DAY, TEXT, Layout

LAYOUT = Layout(
    bank="Itaú",
    start=r"lancamentos(?::comprasesaques|internacionais|:produtoseservicos)",
    end=r"totaldoslancamentosatuais|comprasparceladas-proximasfaturas",
    rows=(rf"{DAY} {TEXT} (?P<credit>- ?)?{AMOUNT}", rf"(?P<text>Repasse de IOF) em R\$ (?P<credit>- ?)?{AMOUNT}"),
    totals=("lancamentosatuais",),
    interest="encargoscobradosnestafatura",
    two_columns=True,
)
