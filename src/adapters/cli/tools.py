"""`call` and `tools`."""

import json
from decimal import Decimal
from typing import Annotated

import typer

from ...app.tools import DECLARATIONS
from .errors import BadJson
from .output import show, show_json
from .session import AsJson, Member, session

commands = typer.Typer()


@commands.command()
def call(
    context: typer.Context,
    tool: Annotated[str, typer.Argument(metavar="FERRAMENTA", help='Uma das que "cofrinho tools" lista.')],
    args: Annotated[str, typer.Argument(metavar="ARGUMENTOS", help="Os argumentos, em JSON.")] = "{}",
    member: Member = None,
) -> None:
    """Roda uma ferramenta, sem pedir confirmação, e mostra o resultado em JSON."""
    try:
        given = json.loads(args, parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError):
        raise BadJson from None
    if not isinstance(given, dict):
        raise BadJson
    show_json(session(context).casa.call(tool, given, member=member))


@commands.command()
def tools(as_json: AsJson = False) -> None:
    """Lista as ferramentas e os seus argumentos (* é obrigatório)."""
    if as_json:
        fields = ("name", "description", "writes", "parameters")
        show_json([{field: getattr(each, field) for field in fields} for each in DECLARATIONS])
        return
    for heading, writes in (("Consultas", False), ("Alterações", True)):
        show(heading)
        for each in (each for each in DECLARATIONS if each.writes == writes):
            required = each.parameters.get("required", ())
            names = ", ".join(name + "*" * (name in required) for name in each.parameters["properties"])
            show(f"  {each.name:<17}{each.title}{f' ({names})' if names else ''}")
