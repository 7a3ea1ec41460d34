"""How incomes and the settle-up read."""

from typing import TYPE_CHECKING

from ...contexts.agent.pt_br import style
from .month import unrecorded

if TYPE_CHECKING:
    from ..tools.members import Income, MemberBalance, MemberIncome, Settlement

SPLITS = {"equal": "em partes iguais", "income": "proporcional à renda", "custom": "personalizada"}


def income(_: object, earned: "Income") -> str:
    month = style.month(earned.period)
    whose = earned.members[0].name if len(earned.members) == 1 else "vocês"
    if not earned.total:
        return f"Não há renda de {whose} cadastrada para {month}."
    answer = f"A renda de {whose} em {month} soma {earned.total}"
    if len(earned.members) == 1:
        return f"{answer}{_extras(earned.members[0])}."
    parts = [f"{each.total} de {each.name}{_extras(each)}" for each in earned.members if each.total]
    return f"{answer}: {style.listed(parts)}."


def settlement(_: object, state: "Settlement") -> str:
    owed = style.listed(f"{each.payer} deve {each.amount} a {each.payee}" for each in state.transfers)
    answer = (
        f"{owed or 'Vocês estão quites'}, contando até {style.month(state.through)} (divisão {SPLITS[state.rule]})."
    )
    details = style.bullets(
        answer, (_balance(each) for each in state.members if each.paid or each.share or each.settled)
    )
    return "\n".join(filter(None, [details, unrecorded(state.unrecorded_bills)]))


def _extras(member: "MemberIncome") -> str:
    extras = [f"{each.amount} de {each.name or 'extra'}" for each in member.incomes if each.once]
    return f" (com {style.listed(extras)})" if extras else ""


def _balance(member: "MemberBalance") -> str:
    line = f"{member.name} pagou {member.paid}, e a sua parte é {member.share}"
    if not member.settled:
        return line
    return f"{line}; em acertos, já {'passou' if member.settled.minor > 0 else 'recebeu'} {abs(member.settled)}"
