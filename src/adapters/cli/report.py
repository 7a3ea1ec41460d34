"""`report`: the month at a glance."""

from typing import Annotated

import typer

from .session import session

commands = typer.Typer()


@commands.command()
def report(
    context: typer.Context,
    month: Annotated[str | None, typer.Argument(metavar="MÊS", help="AAAA-MM. Padrão: este mês.")] = None,
) -> None:
    """Mostra o mês: plano e gastos por categoria, contas a vencer, metas e quem deve pra quem."""
    from .report_view import print_report

    print_report(session(context).casa, month)
