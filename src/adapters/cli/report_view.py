"""How the month's report is drawn. Every figure in it is a tool's."""

from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ...app.features.accounts.schemas import Balances
from ...app.features.bills.pt_br import bill_name
from ...app.features.bills.schemas import DueBill, UpcomingBills
from ...app.features.goals.schemas import GoalList
from ...app.features.loans.pt_br import loan_list
from ...app.features.loans.schemas import LoanList
from ...app.features.notices.schemas import Notices
from ...app.features.plan.schemas import BudgetStatus
from ...app.features.settling.pt_br import SPLITS
from ...app.features.settling.schemas import Settlement
from ...contexts.agent.finance.schemas import GoalStatus
from ...contexts.agent.pt_br import style
from ...facade import Cofrinho
from ...shared import Money

_BAR_WIDTH = 14
_GOAL_BAR_WIDTH = 10
_ROOM_FOR_NAMES = 16

Lines = Iterator[Table | Text | str]


def print_report(casa: Cofrinho, month: str | None) -> None:
    """Goals and the settle-up are as of today, and their headings say so when the month is another."""
    status = BudgetStatus.model_validate(casa.call("budgetStatus", {"month": month}))
    owing = Settlement.model_validate(casa.call("settlement"))
    console = Console(markup=False, emoji=False, highlight=False)
    current = status.period == owing.through
    today = "" if current else ", hoje"
    sections = {style.month(status.period).capitalize(): _month(status, console.width)}
    if current:
        if notices := Notices.model_validate(casa.call("notices")).notices:
            sections = {"Avisos": (f"• {notice.text}" for notice in notices)} | sections
        upcoming = UpcomingBills.model_validate(casa.call("upcomingBills"))
        sections[f"Contas até {style.day(upcoming.until)}"] = _bills(upcoming.bills, upcoming.total, upcoming.overdue)
    else:
        sections["Contas do mês em aberto"] = _bills(status.bills, status.open_bills)
    money = Balances.model_validate(casa.call("balances"))
    if money.accounts:
        sections[f"Saldos{today}"] = _balances(money)
    if (lent := LoanList.model_validate(casa.call("loans"))).loans:
        sections[f"Empréstimos{today}"] = iter([loan_list(None, lent)])
    sections[f"Metas{today}"] = _goals(GoalList.model_validate(casa.call("listGoals")))
    sections[f"Quem deve pra quem{today}"] = _settlement(owing)

    for place, (heading, lines) in enumerate(sections.items()):
        console.print(f"\n{heading}" if place else heading, style="bold cyan")
        for line in lines:
            console.print(line)


def _month(status: BudgetStatus, columns: int) -> Lines:
    if not status.categories:
        yield "Nada planejado nem gasto. Para começar, diga na conversa:"
        yield '"coloca mercado no orçamento, 1.200 por mês".'
        return
    figures = sum(len(str(each)) + 2 for each in (status.actual, status.expected, status.remaining))
    width = max(0, min(_BAR_WIDTH, columns - figures - _ROOM_FOR_NAMES))
    table = _table("Categoria", "", figures=("Gasto", "Plano", "Resta"))
    for each in status.categories:
        colour = "green" if each.remaining.minor >= 0 else "red" if each.expected else "yellow"
        bar = _bar(each.actual, each.expected, colour, width)
        table.add_row(each.name, bar, str(each.actual), str(each.expected or "—"), _signed(each.remaining))
    table.add_row("Total", "", str(status.actual), str(status.expected), _signed(status.remaining), style="bold")
    yield table
    yield from _left_out(status.omitted)
    if status.expected:
        bills = f", já descontados {status.open_bills} de contas" if status.open_bills else ""
        verdict = "Livre para gastar" if status.free.minor >= 0 else "Acima do plano"
        yield Text.assemble((f"\n{verdict}: {abs(status.free)}", "bold"), f"{bills}.")


def _bills(bills: list[DueBill], total: Money, overdue: Iterable[DueBill] = ()) -> Lines:
    if bills:
        table = _table("Conta", "Vence", figures=("Valor",))
        for bill in bills:
            table.add_row(bill_name(bill), f"{bill.due_on:%d/%m}", str(bill.amount))
        table.add_row("Total", "", str(total), style="bold")
        yield table
    else:
        yield "Nada a vencer."
    for bill in overdue:
        yield Text(f"Venceu em {bill.due_on:%d/%m} e não foi registrada: {bill_name(bill)}, {bill.amount}.", "red")


def _balances(found: Balances) -> Lines:
    table = _table("Conta", "Informado em", figures=("Saldo",))
    for each in found.accounts:
        balance = "não sei" if each.balance is None else _signed(each.balance)
        table.add_row(each.name, f"{each.stated_on:%d/%m}" if each.stated_on else "", balance)
    others = {"Nas metas": found.in_goals, "A pagar nos cartões": -found.card_debt}
    for name, amount in (each for each in others.items() if each[1]):
        table.add_row(name, "", _signed(amount))
    table.add_row("Patrimônio, sem os vales", "", _signed(found.net_worth), style="bold")
    yield table


def _goals(found: GoalList) -> Lines:
    if not found.goals:
        yield "Nenhuma em andamento."
        return
    for goal in found.goals:
        colour = "green" if goal.on_track else "yellow"
        yield Text.assemble(
            _bar(goal.saved, goal.target, colour, _GOAL_BAR_WIDTH),
            f" {min(goal.percent, 100):>3}%  ",
            (goal.name, "bold"),
            f": {goal.saved} de {goal.target}",
        )
        yield f"{'':{_GOAL_BAR_WIDTH + 7}}{_outlook(goal)}"
    yield from _left_out(found.omitted)


def _outlook(goal: GoalStatus) -> str:
    if goal.reached:
        return "Alcançada!"
    if goal.overdue:
        return f"O prazo era {style.day(goal.deadline)}, e faltam {goal.remaining}."
    state = "Em dia" if goal.on_track else "Atrasada" if goal.pace else "Sem aportes"
    return f"{state}: pede {goal.required} por mês até {style.day(goal.deadline)}."


def _settlement(owing: Settlement) -> Lines:
    for each in owing.transfers:
        yield Text(f"{each.payer} deve {each.amount} a {each.payee}.", "bold")
    if not owing.transfers:
        yield "Ninguém deve nada."
    if any(each.paid or each.share or each.settled for each in owing.members):
        table = _table("", figures=("Pagou", "Sua parte", "Acertos"))
        for member in owing.members:
            table.add_row(member.name, str(member.paid), str(member.share), str(member.settled or "—"))
        yield table
        yield f"A divisão é {SPLITS[owing.rule]}."


def _left_out(count: int) -> Lines:
    if count:
        yield f"… e mais {count}."


def _table(*labels: str, figures: Iterable[str]) -> Table:
    """When the terminal is narrow the name folds, so that no figure is ever cut."""
    table = Table(box=None, pad_edge=False, header_style="dim")
    for place, heading in enumerate(labels):
        table.add_column(heading, no_wrap=place > 0, overflow="fold")
    for heading in figures:
        table.add_column(heading, justify="right", no_wrap=True, overflow="fold")
    return table


def _signed(amount: Money) -> Text:
    return Text(str(amount), "red" if amount.minor < 0 else "")


def _bar(part: Money, whole: Money, colour: str, width: int) -> Text:
    """Empty only at nothing, and full only at the whole."""
    filled = max(1, width * part.minor // max(whole.minor, part.minor)) if part.minor > 0 and width else 0
    return Text.assemble(("█" * filled, colour), ("░" * (width - filled), "dim"))
