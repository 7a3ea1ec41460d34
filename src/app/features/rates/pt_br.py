"""What this feature says to the couple."""

from datetime import date

from ....contexts.agent.pt_br import style
from ....contexts.agent.wire import Rate


def rate_set(rate: Rate, day: date) -> str:
    return f"Cotação: {style.rate(rate)}, a partir de {style.day(day)}."
