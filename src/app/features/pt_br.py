"""Wording that several features share."""

from ...contexts.agent.pt_br import style
from ...shared import Money, Month


def schedule(amount: Money, since: Month, once: bool | None) -> str:
    if once:
        return f"{amount} a mais, só em {style.month(since)}" if amount else f"sem o extra de {style.month(since)}"
    return f"{f'{amount} por mês' if amount else 'nada'} a partir de {style.month(since)}"


def moves(before: Money, after: Money) -> str:
    return f"vai de {before} para {after}" if before and before != after else f"fica em {after}"


def written(summary: str) -> str:
    return f"Pronto! {summary}"
