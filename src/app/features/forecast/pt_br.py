"""What this feature says to the couple."""

from operator import itemgetter

from ....contexts.agent.finance.pt_br import left_out
from ....contexts.agent.pt_br import style
from ....contexts.budget import USUAL_MONTHS
from ....shared import MONTH_NAMES, Month
from ..accounts.pt_br import NO_ACCOUNTS
from ..pt_br import details, lines
from .schemas import (
    DailyForecast,
    DailyForecastArguments,
    ListedCut,
    ListedSetAside,
    RunwayArguments,
    RunwayResult,
    SuggestedBudget,
)

SCHEDULED = "Lançamento agendado"
_TOLD = 4


def card_bill_name(card: str) -> str:
    return f"Fatura {card}"


def pay_name(name: str | None, member: str) -> str:
    return f"{name or 'Renda'} de {member}"


def in_month(name: str, month: Month) -> str:
    return f"{name} em {MONTH_NAMES[month.month - 1]}"


def forecast(args: DailyForecastArguments, ahead: DailyForecast) -> str:
    if ahead.lowest is None or ahead.stated_on is None:
        return f"Não sei, porque não tenho o saldo de nenhuma conta. {NO_ACCOUNTS}"
    until, lowest = style.day(ahead.until), f"{ahead.lowest.balance}, em {ahead.lowest.date:%d/%m}"
    short = next((day for day in ahead.days if day.balance.minor < 0), None)
    answer = f"O dinheiro dá até {until}: devem restar {ahead.closing}, e o ponto mais baixo é {lowest}."
    if short:
        answer = (
            f"O dinheiro não dá até {until}: o saldo fica negativo em {short.date:%d/%m}, "
            f"chega a {lowest}, e termina em {ahead.closing}."
        )
    events = [(day.date, each) for day in ahead.days for each in day.items]
    largest = sorted(sorted(events, key=lambda event: -abs(event[1].amount))[:_TOLD], key=itemgetter(0))
    unplaced = style.listed(f"{each.name} ({each.amount})" for each in ahead.unplaced[:_TOLD])
    return lines(
        style.bullets(answer, (f"{day:%d/%m} {each.name}: {each.amount}" for day, each in largest)),
        style.sentences(
            f"Parti de {ahead.opening}, pelo saldo informado em {style.day(ahead.stated_on)},",
            "e espalhei o resto do orçamento pelos dias.",
            args.member and f"Das contas da casa, contei a parte de {args.member}.",
            unplaced and f"Não contei a renda que não tem dia certo, ou cujo dia já passou: {unplaced}.",
            ahead.unknown_accounts and f"Não sei o saldo de {style.listed(ahead.unknown_accounts)}.",
        ),
    )


def suggestion(_: object, found: SuggestedBudget) -> str:
    month, aside = style.month(found.month), [_set_aside(each) for each in found.set_aside]
    if not found.based_on:
        none = (
            'Ainda não sei sugerir um orçamento: falta um mês inteiro de gastos. Vá dizendo "gastei R$ … no mercado".'
        )
        return lines(none, *aside)
    suggested = (
        details(
            f"{each.category}: {each.amount}",
            each.planned not in (each.amount, each.amount * 0) and f"hoje {each.planned}",
        )
        for each in found.lines
    )
    months = style.listed(MONTH_NAMES[each.month - 1] for each in found.based_on)
    few = len(found.based_on) < USUAL_MONTHS and "São poucos meses, então é só um começo."
    return lines(
        style.bullets(f"Para {month}, sugiro um orçamento de {found.total}:", suggested, found.omitted),
        style.sentences(f"Usei a mediana de {months}; as contas ficam como no plano.", few),
        found.cuts and style.bullets("Onde dá para cortar:", map(cut, found.cuts[:_TOLD])),
        *aside,
    )


def cut(it: ListedCut) -> str:
    return f"{it.category} chegou a {it.spent}, {it.amount} acima do {'costume' if it.above == 'usual' else 'plano'}"


def _set_aside(it: ListedSetAside) -> str:
    behind = it.amount < it.to_catch_up < it.bill and f"; começando do zero, são {it.to_catch_up} por mês até lá"
    return style.sentences(
        f"Para {it.name or it.category}, separem {it.amount} por mês.",
        f"A próxima cobrança, de {it.bill}, é em {style.month(it.due_in)}{behind or ''}.",
    )


def runway(args: RunwayArguments, found: RunwayResult) -> str:
    if not found.goals:
        return 'Não sei qual é a reserva de vocês. Diga o nome da meta, ou "a meta … é a nossa reserva".'
    if not found.monthly_spending:
        return 'Não sei quanto vocês gastam por mês. Diga algo como "aluguel R$ … por mês".'
    without = f"Sem a renda de {args.without}" if args.without else "Sem nenhuma renda"
    basis = f"a média de {style.listed(MONTH_NAMES[each.month - 1] for each in found.based_on)}"
    spending = f"{found.monthly_spending} de gastos por mês ({basis if found.based_on else 'o orçamento'})"
    if found.months is None:
        return f"{without}, nem é preciso mexer na reserva: os {found.monthly_income} que seguem cobrem {spending}."
    return style.sentences(
        f"{without}, a reserva segura {style.number(found.months)} {'mês' if found.months < 2 else 'meses'}.",
        f"São {found.reserve} em {style.listed(found.goals)}, para {spending}.",
        found.monthly_income
        and f"Com {found.monthly_income} ainda entrando, sairiam dela {found.monthly_outflow} por mês.",
        left_out(found.missing_rates),
    )
