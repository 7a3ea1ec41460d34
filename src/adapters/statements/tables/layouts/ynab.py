"""YNAB's register: every account in one table, with a transfer written on both of its sides."""

from collections.abc import Iterator, Mapping

from attrs import evolve

from .....contexts.importing import Line
from .....shared import words
from ... import skipped
from .layout import Layout, LeftOut

_ADJUSTMENTS = ("reconciliation balance adjustment", "manual balance adjustment")
_INCOME = ("ready to assign", "to be budgeted", "inflow ready to assign", "inflow to be budgeted")


def _lines(line: Line, cells: Mapping[str, str]) -> Iterator[Line]:
    payee, category = " ".join(words(cells["payee"])), " ".join(words(line.category or ""))
    if payee in _ADJUSTMENTS:
        raise LeftOut(skipped.BALANCE)
    if payee.startswith("transfer ") and ":" in cells["payee"]:
        yield evolve(line, kind="transfer", category=None)
    elif category in _INCOME:
        yield evolve(line, kind="income" if line.amount.minor > 0 else None, category=None)
    else:  # money into a category gives back what was spent from it
        yield evolve(line, kind="refund") if category and line.amount.minor > 0 else line


LAYOUT = Layout(
    marks=[("account", "date", "payee", "outflow", "inflow")],
    columns={"description": "payee"},
    lines=_lines,
    own_categories=True,
)
