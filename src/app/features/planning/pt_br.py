"""What this feature says to the couple."""

from datetime import date

from ....contexts.agent.finance import pt_br as finance
from ....contexts.agent.pt_br import style
from ..pt_br import percent
from .schemas import ComparedOffers, ProjectedGoal, Projection, WhatIf, WhatIfArguments

_MONTHS_TOLD = 12


def projection(_: object, ahead: Projection) -> str:
    total, last = ahead.total_surplus, style.month(ahead.months[-1].month)
    red = sum(each.surplus.minor < 0 for each in ahead.months)
    colour = f"com {style.counted(red, 'mês', 'meses')}" if red else "sem nenhum mês"
    heading = f"Até {last}, devem {'sobrar' if total.minor >= 0 else 'faltar'} {abs(total)}, {colour} no vermelho:"
    months = [
        f"{style.month(each.month)}: {'sobram' if each.surplus.minor >= 0 else 'faltam'} {abs(each.surplus)}"
        for each in ahead.months
    ]
    return _lines(
        style.bullets(heading, months[:_MONTHS_TOLD], max(0, len(months) - _MONTHS_TOLD)),
        _readiness([f"{each.name}: {_ready(each)}" for each in ahead.goals]),
        _rates(ahead),
    )


def what_if(args: WhatIfArguments, result: WhatIf) -> str:
    before, after = result.before, result.after
    if result.monthly_deposit is not None and after.feasibility:
        return _saving(args, result, after.feasibility.deadline)
    earlier = {each.name: _ready(each) for each in before.goals}
    outlooks = [
        f"{each.name}: {_compared(_ready(each), earlier[each.name])}" for each in after.goals if each.name in earlier
    ]
    red = [style.month(each.month) for each in after.months if each.surplus.minor < 0]
    colour = "nenhum mês fica no vermelho"
    if red:
        colour = f"{red[0]} fica no vermelho" if len(red) == 1 else f"{len(red)} meses ficam no vermelho"
    if after.feasibility:
        verdict = f"a meta {after.feasibility.goal} {finance.STATUS[after.feasibility.status]}"
        colour = f"{verdict}, e {colour}" if red else verdict
    return _lines(
        style.sentences(
            f"{_supposition(args, result)}, {colour}.",
            result.surplus_change
            and f"A sobra de {len(after.months)} meses vai de {before.total_surplus} para {after.total_surplus}.",
        ),
        finance.reasons(after.feasibility) if after.feasibility else "",
        _readiness(outlooks),
        "" if after.feasibility else _rates(after),
    )


def _supposition(args: WhatIfArguments, result: WhatIf) -> str:
    change, parts = result.monthly_change, args.purchase.installments if args.purchase else 1
    supposed = [
        result.purchase and f"uma compra de {result.purchase} {f'em {parts}x' if parts > 1 else 'à vista'}",
        change and f"{abs(change)} a {'mais' if change.minor > 0 else 'menos'} por mês",
        args.income_loss
        and f"{args.income_loss.member} sem renda por {style.counted(args.income_loss.months, 'mês', 'meses')}",
        args.rate and f"a cotação {style.rate(args.rate)}",
        args.deadline and f"o prazo em {style.day(args.deadline)}",
    ]
    return f"Com {style.listed(each for each in supposed if isinstance(each, str)) or 'tudo como está'}"


def _ready(goal: ProjectedGoal) -> str:
    if goal.ready_in is None:
        return "falta a cotação" if goal.needed is None else "não fica pronta"
    return f"pronta em {style.month(goal.ready_in)}, {'depois do prazo' if goal.late else 'no prazo'}"


def _compared(now: str, before: str) -> str:
    return f"{now} ({'como antes' if now == before else f'antes: {before}'})"


def _readiness(outlooks: list[str]) -> str:
    return style.bullets("Se vocês guardarem tudo o que sobra:", outlooks) if outlooks else ""


def _rates(ahead: Projection) -> str:
    return f"Usei a cotação {style.listed(map(style.rate, ahead.rates))}." if ahead.rates else ""


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def _saving(args: WhatIfArguments, result: WhatIf, deadline: date) -> str:
    earning = f", rendendo {percent(args.monthly_yield)} ao mês" if args.monthly_yield else ""
    saving = f"Guardando {result.monthly_deposit} por mês{earning}, a meta {result.goal}"
    if result.ready_in is None:
        return f"{saving} não fica pronta."
    in_time = "no prazo" if result.ready_in.first_day < deadline else "depois do prazo"
    return f"{saving} fica pronta em {style.month(result.ready_in)}, {in_time} ({style.day(deadline)})."


def offers(_: object, found: ComparedOffers) -> str:
    interest = found.monthly_interest and f", ou {percent(found.monthly_interest)} de juros ao mês"
    cost = f"as parcelas somam {found.total}, {found.extra} a mais{interest or ''}"
    if found.extra.minor <= 0:
        saving = f"{-found.extra} a menos que" if found.extra else "o mesmo que"
        return style.sentences(
            f"Parcelar não custa mais: as parcelas somam {found.total}, {saving} à vista.",
            found.monthly_yield and f"Com o dinheiro rendendo, elas valem hoje {found.present_value}.",
            "Elas só ocupam o limite e os próximos meses.",
        )
    if found.monthly_yield is None:
        return (
            f"À vista custa menos: {cost}. Parcelar só compensa se o dinheiro render mais que isso, "
            "e não sei quanto o de vocês rende: diga, e eu comparo."
        )
    return (
        f"{'À vista' if found.better == 'cash' else 'Parcelado'} sai melhor: {cost}. Com o dinheiro rendendo "
        f"{percent(found.monthly_yield)} ao mês, elas valem hoje {found.present_value}, contra {found.cash} à vista."
    )
