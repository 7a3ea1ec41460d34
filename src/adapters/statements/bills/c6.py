"""C6. Credits have no sign."""

from .layout import AMOUNT, NAMED_DAY, TEXT, Layout

LAYOUT = Layout(
    bank="C6",
    start=r"^transacoesdo(?:cartaoprincipal|scartoesadicionais)",
    rows=(rf"{NAMED_DAY} {TEXT} (?P<credit>- ?)?{AMOUNT}",),
    credits=r"^inclusaodepagamento|^pagamento(?:de)?fatura|estorno",
    noise=r" [A-Z]{3} [0-9.,]+ \| Cota.*",
    totals=("totalapagar", "valordafatura"),
    subtotals="subtotaldestecartao",
)
