"""What this feature says to the couple."""

from datetime import date

from ....contexts.agent.pt_br import style
from ....contexts.agent.wire import Rate
from .schemas import Converted


def rate_set(rate: Rate, day: date) -> str:
    return f"Cotação: {style.rate(rate)}, a partir de {style.day(day)}."


def converted(_: object, found: Converted) -> str:
    return f"{found.given} são {found.amount}{f', pela cotação {style.rate(found.used)}' if found.used else ''}."
