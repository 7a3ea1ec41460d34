"""Inter. The lone "-" of a row is an empty cell, and only a "+" marks a credit."""

from .layout import AMOUNT, TEXT, Layout

LAYOUT = Layout(
    bank="Inter",
    start=r"^despesasdafatura$",
    end=r"^proximafatura",
    rows=(rf"(?P<day>[0-9]{{1,2}} de \w+\.? (?:de )?[0-9]{{4}}) {TEXT}(?: -)? (?P<credit>\+ ?)?R\$ ?{AMOUNT}",),
    totals=(r"(?:total|valor)d(?:a|asua|esta)fatura(?!anterior)|totalapagar|faturaatual|despesasdomes",),
    subtotals=r"^totalcartao[0-9*]{12}",
)
