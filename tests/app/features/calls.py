"""Short ways to call a tool and to read what it gave."""

from datetime import date

import pytest
from attrs import evolve

from cofrinho import Cofrinho, CofrinhoError
from tests.support import amount


def figures(result, *fields):
    return [amount(result[field]) for field in fields]


def spend(casa, value, description="Compra", *, speaker=None, **rest):
    return casa.call("recordExpense", {"amount": value, "description": description, **rest}, member=speaker)


def listed(casa, **filters):
    return casa.call("listExpenses", filters)["expenses"]


def refused(casa, tool, args=None):
    """The error that a call raises, having checked that it left no change behind."""
    before = casa.history(1)
    with pytest.raises(CofrinhoError) as refusal:
        casa.call(tool, args)
    assert casa.history(1) == before
    return refusal.value


def on(casa, day):
    """The same household, on another day."""
    return Cofrinho(evolve(casa._tenant, today=date.fromisoformat(day)))
