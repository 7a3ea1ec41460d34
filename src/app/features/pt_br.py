"""Wording that several features share."""

from decimal import Decimal

from ...contexts.agent.pt_br import style
from ...shared import Money, Month, Scheduled

WHOLE_AMOUNT = "o valor total"
INSTALLMENT_AMOUNT = "o valor da parcela"
NEW_AMOUNT = "o novo valor"
RAISE = "a porcentagem do aumento"


def written(summary: str) -> str:
    return f"Pronto! {summary}"


def details(*parts: object) -> str:
    """The parts that have something to say, between commas."""
    return ", ".join(part for part in parts if part and isinstance(part, str))


def lines(*texts: object) -> str:
    return "\n".join(text for text in texts if text and isinstance(text, str))


def percent(value: Decimal) -> str:
    return f"{style.number(value)}%"


def out_of(account: str | None) -> str | None:
    return account and f"saindo de {account}"


def into(account: str | None) -> str | None:
    return account and f"entrando em {account}"


def schedule(entry: Scheduled, until: Month | None, after: Money | None) -> str:
    """`after` is what holds once `until` has passed."""
    amount, since = entry.amount, style.month(entry.since)
    if entry.once:
        return f"{amount} a mais, só em {since}" if amount else f"sem o extra de {since}"
    pace = {1: "por mês", 12: "por ano"}.get(entry.every, f"a cada {entry.every} meses")
    if until is None:
        return f"{f'{amount} {pace}' if amount else 'nada'} a partir de {since}"
    span = f"{amount} só em {since}" if until == entry.since else f"{amount} {pace} de {since} a {style.month(until)}"
    return f"{span}, e depois {f'volta a {after}' if after else 'termina'}"


def moves(before: Money, after: Money) -> str:
    return f"vai de {before} para {after}" if before and before != after else f"fica em {after}"
