"""What this feature says to the couple."""

from collections.abc import Sequence
from datetime import date

from ....contexts.agent.pt_br import style
from ....contexts.budget import Expense, Standing, Subscription
from ....contexts.household import Reminder
from ..bills.pt_br import bill_name
from ..bills.schemas import DueBill
from ..forecast.schemas import DailyForecast
from ..notice import Notice
from .schemas import Notices


def notice_list(_: object, found: Notices) -> str:
    return attention(found.notices, found.omitted) or "Nada pede atenção hoje."


def attention(notices: Sequence[Notice], omitted: int = 0) -> str:
    if not notices:
        return ""
    heading = "Uma coisa pede atenção:" if len(notices) == 1 else f"{len(notices) + omitted} coisas pedem atenção:"
    return style.bullets(heading, (notice.text for notice in notices), omitted)


def good_morning(notices: Sequence[Notice]) -> str:
    return f"Bom dia! {attention(notices)}"


def bill_due(bill: DueBill, today: date) -> str:
    if bill.pay_by < today:
        return f"{bill_name(bill)} venceu em {style.day(bill.due_on)}, e não vi o pagamento: {bill.amount}."
    tense = "venceu" if bill.due_on < today else "vence"
    when = {0: "vence hoje", 1: "vence amanhã"}.get((bill.due_on - today).days, f"{tense} em {bill.due_on:%d/%m}")
    grace = f" (dá para pagar até {bill.pay_by:%d/%m})" if bill.pay_by != bill.due_on else ""
    return f"{bill_name(bill)} {when}{grace}: {bill.amount}."


def reminder(it: Reminder, today: date) -> str:
    return f"Lembrete{'' if it.on == today else f' de {it.on:%d/%m}'}: {it.text}"


def below_zero(ahead: DailyForecast, first: date) -> str:
    lowest = ahead.lowest and f", e chega a {ahead.lowest.balance} em {ahead.lowest.date:%d/%m}"
    late = [f"{each.name} era para {each.payday:%d/%m}" for each in ahead.unplaced if each.payday]
    opening = f"{style.listed(late)}. Já caiu? Sem esse dinheiro" if late else "Pela previsão"
    return style.sentences(
        f"{opening}, o saldo fica negativo em {first:%d/%m}{lowest}.",
        len(late) < len(ahead.unplaced) and "Isso sem contar as rendas que não têm dia.",
    )


def charged_twice(one: Expense, other: Expense) -> str:
    days = style.listed(dict.fromkeys(f"{each.date:%d/%m}" for each in (one, other)))
    return f"{other.description} aparece duas vezes com {other.amount}, em {days}. Pode ser uma cobrança repetida."


def running_out(category: str, it: Standing) -> str:
    if it.remaining.minor < 0:
        return f"{category} passou {-it.remaining} do orçamento do mês."
    return f"{category} já usou {it.actual} de {it.expected + it.carried}: restam {it.remaining}."


def price_rise(it: Subscription) -> str:
    return f"{it.name} subiu{f' de {it.rise.before}' if it.rise else ''} para {it.amount}."


def reminder_set(it: Reminder) -> str:
    return f"Lembrete para {style.day(it.on)}, que todos da casa veem: {it.text}"


def dismissed(text: str | None) -> str:
    return f"Aviso dispensado: {text}" if text else "Aviso dispensado."
