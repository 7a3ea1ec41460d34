"""`init`: creating the household, with a short guided set-up in a terminal."""

from contextlib import closing
from typing import Annotated

import typer

from ...app import wiring
from ...app.errors import HouseholdExists
from ...app.facade import Cofrinho
from ...contexts.agent.amounts import amount_in
from ...contexts.household import DEFAULT_TIMEZONE
from ...shared import CofrinhoError
from .output import complain, in_terminal, show
from .session import session

commands = typer.Typer()

_USUAL_CATEGORIES = ("Aluguel", "Mercado", "Transporte", "Restaurante", "Saúde", "Lazer")
_NEXT_STEPS = """\
Agora é só conversar, com "cofrinho chat" ou uma mensagem de cada vez:
  cofrinho ask{speaker} "ganho 6 mil por mês"
  cofrinho ask{speaker} "sim"
  cofrinho ask{speaker} "coloca mercado no orçamento, 1.200 por mês"
Para trazer um extrato ou uma fatura: cofrinho import ARQUIVO"""


class AlreadySetUp(HouseholdExists):
    template = "Já existe uma casa em {database}, e nada foi alterado. Para criar outra, dê um nome a ela com --name."


@commands.command()
def init(
    context: typer.Context,
    name: Annotated[str | None, typer.Option(help="O nome da casa. Padrão: Casa.")] = None,
    currency: Annotated[str | None, typer.Option(help="A moeda da casa. Padrão: BRL.")] = None,
    member: Annotated[list[str] | None, typer.Option(help="Uma pessoa; repita para cada uma.")] = None,
    timezone: Annotated[str, typer.Option(help="O fuso horário da casa.")] = DEFAULT_TIMEZONE,
) -> None:
    """Cria a casa de vocês."""
    settings = session(context).settings
    name = settings.household if name is None else name
    if name is None:
        _refuse_a_second_by_accident(settings.db)
    guided = in_terminal() and not (name or currency or member)
    members = _ask_members() if guided else member or []
    with Cofrinho.create(
        settings.db,
        name="Casa" if name is None else name,
        currency="BRL" if currency is None else currency,
        members=members,
        timezone=timezone,
        today=settings.today,
    ) as casa:
        show("Casa criada.")
        if guided:
            _ask_figures(casa, members)
    show(_NEXT_STEPS.format(speaker=f' --as "{members[0]}"' if members else ""))


def _refuse_a_second_by_accident(database: str) -> None:
    try:
        store = wiring.open_store(database)
    except CofrinhoError:
        return  # there is none yet, or creating will say what is wrong
    with closing(store):
        if store.households():
            raise AlreadySetUp(database=store)


def _ask_members() -> list[str]:
    show("Vamos montar a casa de vocês. Para pular uma pergunta, tecle Enter.")
    names = [_ask("Qual é o seu nome?"), _ask("E o de quem divide as contas com você?")]
    return [name for name in names if name]


def _ask_figures(casa: Cofrinho, members: list[str]) -> None:
    for member in members:
        _ask_amount(casa, f"Quanto {member} recebe por mês?", "setIncome", member=member)
    for category in _USUAL_CATEGORIES:
        _ask_amount(casa, f"Quanto vocês planejam por mês para {category}?", "planExpense", category=category)


def _ask_amount(casa: Cofrinho, question: str, tool: str, **args: str) -> None:
    while answer := _ask(question):
        try:
            if amount := amount_in(answer):
                show(casa.call(tool, args | {"amount": amount})["summary"])
            return
        except CofrinhoError as error:
            complain(error.message)


def _ask(question: str) -> str:
    return str(typer.prompt(question, default="", show_default=False, prompt_suffix=" ")).strip()
