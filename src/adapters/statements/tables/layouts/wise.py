"""Wise: its history of every balance, and its statement of one."""

from collections.abc import Iterator, Mapping

from attrs import evolve

from .....contexts.importing import Line
from .....shared import CofrinhoError, Currency, Money, fold
from ... import skipped
from ...amounts import read_amount
from ...text import tidy
from .layout import Layout, LeftOut


def _of_history(line: Line, cells: Mapping[str, str]) -> Iterator[Line]:
    """Money out cost its source amount and the fee; money in is worth its target amount."""
    way, sender, receiver = fold(cells["direction"]), cells["source name"], cells["target name"]
    own = way == "neutral" or fold(sender) == fold(receiver)
    if fold(cells.get("status", "")) == "refunded":
        raise LeftOut(skipped.NOT_DONE.format(text=cells["status"]))
    if way == "in":
        line = evolve(line, description=tidy(sender) or line.description, amount=_money(cells, "target"))
    else:
        line = evolve(line, amount=-_money(cells, "source") - _money(cells, "source fee", line.amount.currency))
    yield evolve(line, kind="transfer") if own else line


def _money(cells: Mapping[str, str], side: str, currency: str = "") -> Money:
    text = cells.get(f"{side} amount after fees") or cells.get(f"{side} amount") or "0"
    try:
        return abs(read_amount(text, Currency(currency or cells.get(f"{side} currency", ""))))
    except (ValueError, CofrinhoError):
        raise LeftOut(skipped.BAD_AMOUNT.format(text=tidy(text))) from None


def _of_statement(line: Line, cells: Mapping[str, str]) -> Iterator[Line]:
    own = fold(line.description).startswith(("converted ", "moved ", "topped up", "convertido", "convertidos "))
    yield evolve(line, kind="transfer") if own or (line.reference or "").startswith("BALANCE-") else line


HISTORY = Layout(
    marks=[("direction", "created on", "source name", "target name", "source amount after fees", "source currency")],
    columns={
        "date": "created on",
        "description": "target name",
        "amount": "source amount after fees",
        "currency": "source currency",
    },
    spending="negative",
    lines=_of_history,
)
STATEMENT = Layout(
    marks=[("transfer wise id", "amount"), ("transferwise id", "amount")],
    columns={"reference": "transfer wise id"},
    spending="negative",
    lines=_of_statement,
)
