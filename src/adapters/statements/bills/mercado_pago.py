"""Mercado Pago. Nothing has a sign, and payments, credits and interest share the block before the cards'."""

from .layout import AMOUNT, DAY, TEXT, Layout

LAYOUT = Layout(
    bank="Mercado Pago",
    start=r"^movimentacoesnafatura|^cartao[a-z]+\[\*+[0-9]{4}\]",
    rows=(rf"{DAY} {TEXT} (?P<credit>- ?)?R\$ ?{AMOUNT}",),
    credits=r"^(?:pagamentod[ae]fatura|creditoconcedido|estorno|devolucao|reembolso|cancelamento)",
    totals=("totalapagar",),
    purchases=(r"^cartao[a-z]+\[", r"consumosde[0-9/]{5}a[0-9/]{5}"),
)
