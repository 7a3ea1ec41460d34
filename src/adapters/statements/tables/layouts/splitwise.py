"""Splitwise: a cost, and then a column for each person with what the row left them owed, or owing if negative."""

import re
from collections.abc import Iterator, Mapping

from attrs import evolve

from .....contexts.importing import JOINT, Line
from .....shared import Money, fold
from ... import skipped
from ...amounts import read_amount
from .layout import Layout, LeftOut

_HEADERS = (
    ("data", "descricao", "categoria", "custo", "moeda"),
    ("date", "description", "category", "cost", "currency"),
)
_PAYMENTS = ("pagamento", "payment")
_NUMBER = re.compile(r"[^a-z]*[0-9][^a-z]*", re.IGNORECASE)
_UNEVEN = "Divisão desigual: {}"


def _people(cells: Mapping[str, str]) -> list[str]:
    others = (name for name in cells if name and not any(name in header for header in _HEADERS))
    return [name for name in others if _NUMBER.fullmatch(cells[name])]


def _lines(line: Line, cells: Mapping[str, str]) -> Iterator[Line]:
    """An uneven split is an even one, and a payment between the partners that makes up the difference."""
    currency = line.amount.currency
    try:
        owed = {name: read_amount(cells[name], currency).minor for name in _people(cells)}
    except ValueError as error:
        raise LeftOut(skipped.BAD_AMOUNT.format(text=str(error))) from None
    if abs(sum(owed.values())) > len(owed):
        raise LeftOut(skipped.BAD_SHARES)
    if not any(owed.values()):  # each paid their own share; with no people it is somebody's own sheet
        yield evolve(line, payer=JOINT) if owed else line
        return
    refund = line.amount.minor > 0
    payer = (min if refund else max)(owed, key=owed.__getitem__)
    if fold(line.category or "") in _PAYMENTS:
        yield evolve(line, kind="transfer", category=None, payer=payer, payee=min(owed, key=owed.__getitem__))
        return
    yield evolve(line, payer=payer)
    even = line.amount.minor // len(owed)
    for name, minor in owed.items():
        if name != payer and abs(more := even - minor) > 1:
            gives, gets = (payer, name) if more > 0 else (name, payer)
            said = _UNEVEN.format(line.description[:150])
            yield Line(line.day, said, Money(-abs(more), currency), kind="transfer", payer=gives, payee=gets)


LAYOUT = Layout(marks=_HEADERS, lines=_lines, spending="positive", own_categories=True, people=_people)
