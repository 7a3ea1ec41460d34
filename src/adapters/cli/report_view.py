"""How the month's report is drawn. Every figure in it is a tool's."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ...app.facade import Cofrinho
from ...app.phrases import month as month_phrases
from ...app.phrases import people
from ...app.tools.bills import UpcomingBills
from ...app.tools.goals import GoalList
from ...app.tools.members import Settlement
from ...app.tools.plan import BudgetStatus
from ...contexts.agent.phrases import style
from ...shared import Money

_BAR_WIDTH = 16


def print_report(casa: Cofrinho, month: str | None) -> None:
    status = BudgetStatus.model_validate(casa.call("budgetStatus", {"month": month}))
    bills = UpcomingBills.model_validate(casa.call("upcomingBills"))
    goals = GoalList.model_validate(casa.call("listGoals"))
    owing = Settlement.model_validate(casa.call("settlement"))
    sections: dict[str, Table | str] = {
        style.month(status.period).capitalize(): _categories(status),
        "Livre para gastar": f"{status.free}: restam {status.remaining}, menos {status.open_bills} de contas.",
        "Contas, a partir de hoje": month_phrases.upcoming_bills(None, bills),
        "Metas": _goals(goals) if goals.goals else "Nenhuma em andamento.",
        "Quem deve pra quem": people.settlement(None, owing),
    }
    console = Console(markup=False, emoji=False, highlight=False)
    for heading, body in sections.items():
        console.print(heading, style="bold cyan")
        console.print(body, soft_wrap=isinstance(body, str))
        console.print()


def _categories(status: BudgetStatus) -> Table:
    table = _table("Categoria", "", "Gasto", "Plano", "Resta")
    for each in status.categories:
        colour = "green" if each.remaining.minor >= 0 else "red" if each.expected else "yellow"
        figures = map(str, (each.actual, each.expected, each.remaining))
        table.add_row(each.name, _bar(each.actual, each.expected, colour), *figures)
    table.add_row("Total", "", *map(str, (status.actual, status.expected, status.remaining)), style="bold")
    return table


def _goals(found: GoalList) -> Table:
    table = _table("Meta", "", "Guardado", "Alvo", "Prazo")
    for goal in found.goals:
        bar = _bar(goal.saved, goal.target, "green" if goal.on_track else "yellow")
        table.add_row(goal.name, bar, str(goal.saved), str(goal.target), style.day(goal.deadline))
    return table


def _table(name: str, bar: str, *figures: str) -> Table:
    table = Table(name, bar, box=None, pad_edge=False, header_style="dim")
    for heading in figures:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def _bar(part: Money, whole: Money, colour: str) -> Text:
    filled = _BAR_WIDTH * max(0, part.minor) // max(whole.minor, part.minor, 1)
    return Text.assemble(("█" * filled, colour), ("░" * (_BAR_WIDTH - filled), "dim"))
