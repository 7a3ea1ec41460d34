"""What this feature says to the couple."""

from collections.abc import Mapping

from attrs import evolve

from ....contexts.agent.pt_br import style
from ....contexts.budget import Budget, Move
from ....shared import Money, fold, holding
from ..pt_br import details, moves, schedule
from .schemas import BudgetStatus, BudgetStatusArguments, PlanExpenseArguments


def budget_status(args: BudgetStatusArguments | None, status: BudgetStatus) -> str:
    month = style.month(status.period)
    scope = f"{status.category} em {month}" if status.category else month
    if not (status.expected or status.carried):
        spent = f"Os gastos somam {status.actual}." if status.actual else "Também não há gastos."
        return f"Não há orçamento para {scope}. {spent}"
    over = [
        f"{each.name} ({-each.remaining} a mais)"
        for each in status.categories
        if each.expected and each.remaining.minor < 0 and not status.category
    ]
    bills = style.listed(bill.name for bill in status.bills)
    return style.sentences(
        _verdict(status, scope, current=bool(args and not args.month)),
        f"Vocês gastaram {status.actual} dos {status.expected} planejados."
        if status.actual
        else f"O plano é de {status.expected}, e não há gastos.",
        status.carried
        and f"Dos meses anteriores {'sobraram' if status.carried.minor > 0 else 'faltaram'} {abs(status.carried)}.",
        bills and f"Descontei {status.open_bills} em contas sem pagamento registrado: {bills}.",
        over and f"{'Passou' if len(over) == 1 else 'Passaram'} do plano: {style.listed(over)}.",
    )


def _verdict(status: BudgetStatus, scope: str, *, current: bool) -> str:
    """A month that was asked for by name may be over or still to come, so its words fit either."""
    if status.remaining.minor < 0:
        return f"O orçamento de {scope} estourou em {-status.remaining}."
    if status.free.minor < 0:
        return f"Com as contas em aberto, o orçamento de {scope} estoura em {-status.free}."
    if not status.free:
        return f"O orçamento de {scope} está todo {'comprometido' if status.bills else 'usado'}."
    if current:
        return f"Há {status.free} livres no orçamento de {scope}: {status.per_day} por dia."
    return f"A folga no orçamento de {scope} fica em {status.free}."


def planned(args: PlanExpenseArguments, amount: Money, old: Budget, new: Budget) -> str:
    key = (fold(args.category), fold(args.name or ""))
    changed = (line for line in new.lines if line.key == key and line.once == bool(args.once))
    line = min((each for each in changed if args.month and each.since >= args.month), key=lambda each: each.since)
    after = args.until and holding(new.lines, key, args.until + line.every)
    before = holding(old.lines, key, line.since)
    said = details(
        schedule(evolve(line, amount=amount), args.until, after.amount if after else None),
        amount and line.due_day and f"com vencimento no dia {line.due_day}",
        args.card and f"no {args.card}",
        args.rollover is not None and f"{'levando' if args.rollover else 'sem levar'} a sobra para o mês seguinte",
    )
    replaced = before and before.due_day and before.amount and args.due_day not in (None, before.due_day)
    return style.sentences(
        f"Orçamento de {line.full_label}: {said}.",
        before and replaced and f"Substitui a conta de {before.amount}, do dia {before.due_day}.",
        f"O total do mês {moves(old.expected(line.since), new.expected(line.since))}.",
    )


def moved(move: Move, planned: Mapping[str, Money]) -> str:
    return (
        f"Remanejamento: {move.amount} de {move.source} para {move.target}, só em {style.month(move.month)}. "
        f"{move.source} fica com {planned[move.source]}, e {move.target} com {planned[move.target]}."
    )
