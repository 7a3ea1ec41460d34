"""What the rules for statements refuse, in Portuguese."""

from ...shared import Ambiguous


class WhichBill(Ambiguous):
    template = (
        "Pelas datas, não dá para saber de que mês é esta fatura. "
        "Diga o mês do vencimento com --bill-month, como em --bill-month 2026-08."
    )
