"""What this feature says to the couple."""

from datetime import date
from decimal import Decimal
from fractions import Fraction

from ....contexts.agent.pt_br import style
from ....contexts.household import Household
from ....shared import Money, Month
from ..bills.pt_br import unrecorded
from ..pt_br import lines
from .schemas import MemberBalance, Settlement

SPLITS = {"equal": "em partes iguais", "income": "proporcional à renda", "custom": "personalizada"}


def settlement(_: object, state: Settlement) -> str:
    owed = style.listed(f"{each.payer} deve {each.amount} a {each.payee}" for each in state.transfers)
    answer = (
        f"{owed or 'Vocês estão quites'}, contando até {style.month(state.through)} (divisão {SPLITS[state.rule]})."
    )
    details = style.bullets(
        answer, (_balance(each) for each in state.members if each.paid or each.share or each.settled)
    )
    last = state.payments and f"Os acertos somam {state.paid}; o último foi em {style.day(state.payments[0].date)}."
    codes = (f"Pix copia e cola para {each.payee}:\n{each.pix}" for each in state.transfers if each.pix)
    return lines(details, last, unrecorded(state.unrecorded_bills), *codes)


def _balance(member: MemberBalance) -> str:
    line = f"{member.name} pagou {member.paid}, e a sua parte é {member.share}"
    if not member.settled:
        return line
    return f"{line}; em acertos, já {'passou' if member.settled.minor > 0 else 'recebeu'} {abs(member.settled)}"


def split_set(household: Household, since: Month) -> str:
    """Weights read as percentages, and of everybody, so that one who was left out shows as 0%."""
    split, shares = household.split_in(since), ""
    if weights := dict(split.shares):
        whole = sum(map(Fraction, weights.values()))
        tenths = {each.name: round(1000 * Fraction(weights.get(each.id, 0)) / whole) for each in household.members}
        shares = f" ({style.listed(f'{name} {_percent(share)}' for name, share in tenths.items())})"
    return f"Divisão {SPLITS[split.rule]}{shares} a partir de {style.month(since)}."


def _percent(tenths: int) -> str:
    return f"{style.number(Decimal(f'{tenths}e-1'))}%"


def settled(payer: str, payee: str, amount: Money, day: date) -> str:
    return f"Acerto: {amount} de {payer} para {payee}, em {style.day(day)}."
