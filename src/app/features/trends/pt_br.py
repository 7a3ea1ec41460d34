"""What this feature says to the couple."""

from ....contexts.agent.pt_br import style
from ..pt_br import details, percent
from .schemas import CashFlowResult, CategoryChange, Comparison, ListedSubscription, Subscriptions

_TOLD = 3
_MONTHS_TOLD = 12


def cash_flow(_: object, flow: CashFlowResult) -> str:
    span = style.period(flow.since, flow.until)
    if not (flow.income or flow.spent):
        return f'Não sei: não há renda nem gastos {span}. Comece com algo como "ganho R$ … por mês".'
    if not flow.income:
        return f'Não sei quanto sobrou {span}: os gastos somam {flow.spent}, mas falta a renda ("ganho R$ … por mês").'
    verb = ("Sobraram", "Faltaram") if flow.finished else ("Por enquanto sobram", "Por enquanto faltam")
    answer = style.sentences(
        f"{verb[flow.left.minor < 0]} {abs(flow.left)} {span}: {flow.income} de renda e {flow.spent} de gastos.",
        not flow.finished and "Conto a renda prevista inteira, e só os gastos já registrados.",
        flow.saved.minor > 0
        and flow.savings_rate
        and f"Foram para as metas {flow.saved} ({percent(flow.savings_rate)} da renda).",
        flow.saved.minor < 0 and f"Saíram {-flow.saved} das metas.",
        not flow.saved and "Nada foi para as metas.",
        flow.from_goals and f"Ficam de fora {flow.from_goals} pagos com dinheiro das metas.",
        flow.unspent_vouchers and f"Não conto {flow.unspent_vouchers} de vales que não foram gastos.",
    )
    by_month = (f"{style.month(each.month)}: {each.left}" for each in flow.months)
    return style.bullets(answer, by_month) if 1 < len(flow.months) <= _MONTHS_TOLD else answer


def comparison(_: object, found: Comparison) -> str:
    changed = [_change(each, found) for each in found.categories if each.difference][:_TOLD]
    return style.bullets(compared(found), changed) if found.total and found.other else compared(found)


def compared(found: Comparison) -> str:
    month, other = style.month(found.month), style.month(found.other_month)
    scope = f" com {found.category}" if found.category else ""
    days = f", até o dia {found.through_day} de cada um" if found.through_day else ""
    if not (found.total and found.other):
        empty, full = (
            (other, f"{month} somam {found.total}") if found.total else (month, f"{other} somam {found.other}")
        )
        rest = f" Os de {full}." if found.total or found.other else ""
        return f"Não dá para comparar: não há gastos{scope} em {empty}{days}.{rest}"
    more = (
        f"{abs(found.difference)} a {'mais' if found.difference.minor > 0 else 'menos'}"
        if found.difference
        else "o mesmo"
    )
    return f"Em {month} vocês gastaram{scope} {more} que em {other}: {found.total} contra {found.other}{days}."


def _change(change: CategoryChange, found: Comparison) -> str:
    moved = f"{change.category}: {abs(change.difference)} a {'mais' if change.difference.minor > 0 else 'menos'}"
    causes = style.listed(f"{each.description} ({each.amount})" for each in change.expenses)
    dearer = found.month if change.difference.minor > 0 else found.other_month
    return f"{moved}; em {style.month(dearer)} houve {causes}" if causes else moved


def subscription_list(_: object, found: Subscriptions) -> str:
    if not found.items:
        return (
            "Não encontrei assinaturas. Eu as reconheço depois de três meses de cobrança no cartão, "
            'ou se você disser algo como "pago R$ … de Netflix por mês".'
        )
    heading = f"As assinaturas somam {found.monthly} por mês, ou {found.yearly} por ano:"
    return style.bullets(heading, map(_subscription, found.items), found.omitted)


def _subscription(it: ListedSubscription) -> str:
    return details(
        f"{it.name}: {it.amount}{f' a cada {it.every_months} meses' if it.every_months > 1 else ''}",
        it.card and f"no {it.card}",
        it.rise and f"subiu {it.rise.amount} em {style.month(it.rise.date)}",
    )
