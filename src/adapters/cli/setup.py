"""`init`: creating the household, with a short guided set-up in a terminal."""

from collections.abc import Iterable
from contextlib import closing
from shlex import quote
from typing import Annotated

import typer

from ...app import wiring
from ...app.errors import HouseholdExists
from ...app.facade import Cofrinho
from ...app.fields import typed_amount
from ...contexts.household import DEFAULT_TIMEZONE, Household
from ...shared import CofrinhoError
from .output import complain, in_terminal, show
from .session import session

commands = typer.Typer()

_USUAL_CATEGORIES = ("Aluguel", "Mercado", "Transporte", "Restaurante", "Saúde", "Lazer")
_NEXT_STEPS = """\
Agora é só conversar, com "cofrinho chat" ou uma mensagem de cada vez:
{examples}
Para trazer um extrato ou uma fatura: cofrinho import ARQUIVO"""
_FIRST_MESSAGES = ("ganho 6 mil por mês", "coloca mercado no orçamento, 1.200 por mês", "sim")
_MESSAGES_AFTER_GUIDE = ("quanto ainda dá pra gastar?", "gastei 45,90 no mercado", "sim")
_NO_MEMBERS = """Inclua cada pessoa com: cofrinho call addMember '{"name": "Ana"}'"""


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
    others = _households_in(settings.db)
    if name is None and others:
        raise AlreadySetUp(database=others)
    guided = in_terminal() and not (name or currency or member)
    members = _ask_members() if guided else member or []
    Cofrinho.create(
        settings.db,
        name="Casa" if name is None else name,
        currency="BRL" if currency is None else currency,
        members=members,
        timezone=timezone,
    ).close()
    show("Casa criada.")
    if guided:
        _ask_figures(session(context).casa, members)
    if others:
        show(f"Como há outras casas neste banco de dados, use --household {quote(str(name))} em cada comando.")
    if context.find_root().params.get("db"):
        show("Repita o --db em cada comando, ou guarde-o na variável COFRINHO_DB.")
    messages = _MESSAGES_AFTER_GUIDE if guided else _FIRST_MESSAGES
    show(_next_steps(members[0], messages) if members else _NO_MEMBERS)


def _households_in(database: str) -> str | None:
    """Where the database is, in words that hold no password, if it already has a household."""
    try:
        store = wiring.open_store(database)
    except CofrinhoError:
        return None  # there is none yet, or creating will say what is wrong
    with closing(store):
        return str(store) if store.households() else None


def _next_steps(speaker: str, messages: Iterable[str]) -> str:
    return _NEXT_STEPS.format(examples="\n".join(f'  cofrinho ask --as {quote(speaker)} "{text}"' for text in messages))


def _ask_members() -> list[str]:
    show("Vamos montar a casa de vocês. Para pular uma pergunta, tecle Enter.")
    household = Household("Casa", "BRL")
    for question in ("Qual é o seu nome?", "E o de quem divide as contas com você?"):
        while answer := _ask(question):
            try:
                household = household.add_member(answer)
                break
            except CofrinhoError as error:
                complain(error.message)
    return [member.name for member in household.members]


def _ask_figures(casa: Cofrinho, members: list[str]) -> None:
    for member in members:
        _ask_amount(casa, f"Quanto {member} recebe por mês?", "setIncome", member=member)
    for category in _USUAL_CATEGORIES:
        _ask_amount(casa, f"Quanto vocês planejam por mês para {category}?", "planExpense", category=category)


def _ask_amount(casa: Cofrinho, question: str, tool: str, **args: str) -> None:
    while answer := _ask(question):
        try:
            if amount := typed_amount(answer):
                show(casa.call(tool, args | {"amount": amount})["summary"])
            return
        except CofrinhoError as error:
            complain(error.message)


def _ask(question: str) -> str:
    return str(typer.prompt(question, default="", show_default=False, prompt_suffix=" ")).strip()
