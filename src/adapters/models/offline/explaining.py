""" "De onde veio esse número?": the call that shows what lies behind the last answer."""

from .filling import FORMS, READS
from .requests import Request
from .thread import Exchange


def explanation_of(last: Exchange) -> Request | None:
    """A sum is explained by its entries, and any other figure by the working in its own result."""
    name, args = last.call.name, last.args
    if name not in READS:
        return None
    if name == "spending" or (name == "budgetStatus" and "category" in args):
        return Request("listExpenses", {key: value for key, value in args.items() if key in FORMS[name].takes})
    return Request(name, args, detailed=True) if name != "budgetTotal" else Request("budgetStatus", args, detailed=True)
