"""Expenses for the domain's specs, with only what a spec cares about spelt out."""

from datetime import date

from cofrinho.contexts.budget import Expense, installments_of
from tests.support import brl


def expense(amount, category="Outros", description="Compra", *, on=date(2026, 6, 14), count=1, current=1, card=None):
    return Expense(
        id="1",
        description=description,
        category=category,
        date=on,
        amount=brl(amount),
        parts=installments_of(brl(amount), count, current),
        first_installment=current,
        card_id=card and card.id,
        bill=card and card.bill_for(on),
    )
