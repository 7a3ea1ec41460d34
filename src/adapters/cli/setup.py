"""`init`: creating the household, with a short guided set-up in a terminal."""

from contextlib import closing
from typing import Annotated

import typer

from ... import bootstrap
from ...app.fields import typed_amount
from ...contexts.household import DEFAULT_TIMEZONE, Household
from ...facade import Cofrinho
from ...shared import CofrinhoError
from . import pt_br
from .errors import AlreadySetUp
from .output import complain, in_terminal, show
from .session import session

commands = typer.Typer()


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
    show(pt_br.CREATED)
    if guided:
        _ask_figures(session(context).casa, members)
    if others:
        show(pt_br.among_others(str(name)))
    if context.find_root().params.get("db"):
        show(pt_br.REPEAT_THE_DB)
    show(pt_br.next_steps(members[0], guided=guided) if members else pt_br.NO_MEMBERS)


def _households_in(database: str) -> str | None:
    """Where the database is, in words that hold no password, if it already has a household."""
    try:
        store = bootstrap.open_store(database)
    except CofrinhoError:
        return None  # there is none yet, or creating will say what is wrong
    with closing(store):
        return str(store) if store.households() else None


def _ask_members() -> list[str]:
    show(pt_br.WELCOME)
    household = Household("Casa", "BRL")
    for question in pt_br.WHO_LIVES_HERE:
        while answer := _ask(question):
            try:
                household = household.add_member(answer)
                break
            except CofrinhoError as error:
                complain(error.message)
    return [member.name for member in household.members]


def _ask_figures(casa: Cofrinho, members: list[str]) -> None:
    for member in members:
        _ask_amount(casa, pt_br.income_of(member), "setIncome", member=member)
    for category in pt_br.USUAL_CATEGORIES:
        _ask_amount(casa, pt_br.planned_for(category), "planExpense", category=category)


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
