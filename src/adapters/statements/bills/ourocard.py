"""Banco do Brasil's Ourocard, which also comes as plain text. A row ends in its country, reais and dollars."""

from .layout import AMOUNT, OTHER_AMOUNT, TEXT, Layout

LAYOUT = Layout(
    bank="Ourocard",
    start=r"^datatransacoespaisvalorr\$valorus\$",
    end=r"^total-?[0-9]",
    rows=(
        rf"(?P<day>[0-9]{{2}}[/.][0-9]{{2}}(?:[/.][0-9]{{4}})?) ?{TEXT} (?P<credit>-)?{AMOUNT} {OTHER_AMOUNT}",
        rf"(?P<text>SALDO FATURA ANTERIOR)(?: BR)? (?P<credit>-)?{AMOUNT} {OTHER_AMOUNT}",
    ),
    noise=r" BR$|(?<=PARC [0-9]{2}/[0-9]{2}) .*",
    totals=(r"^total(?=-?[0-9])", "totaldafatura"),
)
