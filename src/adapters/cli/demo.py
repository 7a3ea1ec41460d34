"""`demo`: an invented household in a scratch place, a few questions, and then the chat; or the page."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from attrs import evolve

from ...app.sample import MEMBERS, QUESTIONS, sample_calls
from ...facade import Cofrinho
from .output import in_terminal, show
from .session import Session, session
from .talk import converse
from .web import LOOPBACK, serve_until_stopped

commands = typer.Typer()


@commands.command()
def demo(
    context: typer.Context,
    web: Annotated[bool, typer.Option("--web", help="Abre a página, em vez de conversar no terminal.")] = False,
) -> None:
    """Mostra o Cofrinho com uma casa inventada, sem tocar nos seus dados."""
    with TemporaryDirectory(prefix="cofrinho-demo-") as folder:
        settings = evolve(session(context).settings, db=str(Path(folder, "demo.db")), household=None, permissions=None)
        settings = evolve(settings, daily_backups=False)
        Cofrinho.create(settings.db, members=MEMBERS).close()
        with closing(Session(settings)) as sample:
            _fill(sample)
            show(f"Esta é a casa inventada de {' e '.join(MEMBERS)}. Nada aqui fica salvo.\n")
            if web:
                serve_until_stopped(sample, LOOPBACK, port=0, browse=in_terminal())
            else:
                _talk(sample)
    show("Para criar a casa de vocês: cofrinho init")


def _fill(sample: Session) -> None:
    with sample.tenant.reading() as uow:
        today = uow.today
    for tool, args in sample_calls(today):
        sample.casa.call(tool, args)


def _talk(sample: Session) -> None:
    speaker = MEMBERS[0]
    for question in QUESTIONS:
        answer = sample.chatting.ask_sync(question, member=speaker, chat_id="demo")
        show(f"{speaker}> {question}\n{answer.reply.content}\n")
    if in_terminal():
        converse(sample.chatting, speaker, "demo")
