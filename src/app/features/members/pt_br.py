"""What this feature says to the couple."""

from ....contexts.agent.pt_br import style
from ....shared import Month


def member_added(name: str, since: Month) -> str:
    return f"Nova pessoa: {name}, dividindo os gastos a partir de {style.month(since)}."
