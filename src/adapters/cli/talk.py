"""`ask` and `chat`."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

import typer

from ...app.blocking import wait_for
from ...app.features.notices.pt_br import attention
from ...app.features.notices.schemas import Notices
from ...contexts.agent import Answer, Progress, Text
from ...facade import Cofrinho
from .output import in_terminal, show, show_json
from .session import AsJson, Member, Session, session
from .terminal import Screen, TerminalChannel

commands = typer.Typer()

# One standing chat, so that a "sim" in a new process finds what the last one proposed.
DEFAULT_CHAT = "terminal"
Chat = Annotated[str, typer.Option("--chat", help="O nome da conversa.")]


@commands.command()
def ask(
    context: typer.Context,
    text: Annotated[str, typer.Argument(metavar="MENSAGEM", help="A mensagem, entre aspas.")],
    member: Member = None,
    chat_id: Chat = DEFAULT_CHAT,
    as_json: AsJson = False,
) -> None:
    """Manda uma mensagem: uma pergunta, um gasto, um "sim"."""
    casa = session(context).chatting
    if in_terminal() and not as_json:
        wait_for(_watch(casa.stream(text, member=member, chat_id=chat_id)))
        return
    answer = casa.ask_sync(text, member=member, chat_id=chat_id)
    if as_json:
        show_json(answer.to_json())
    else:
        show(answer.reply.content)


async def _watch(turn: AsyncIterator[Progress | Text | Answer]) -> None:
    screen, reply = Screen(), ""
    try:
        async for event in turn:
            if isinstance(event, Answer):
                reply = event.reply.content
            else:
                screen.tell(event)
    finally:
        screen.finish(reply)


@commands.command()
def chat(context: typer.Context, member: Member = None, chat_id: Chat = DEFAULT_CHAT) -> None:
    """Conversa no terminal."""
    opened = session(context)
    casa, speaker = opened.chatting, _speaker(opened, member)
    if any(tool.name == "notices" for tool in casa.tools):
        found = Notices.model_validate(casa.call("notices", member=speaker))
        if found.notices:
            show(attention(found.notices, found.omitted))
    converse(casa, speaker, chat_id)


def converse(casa: Cofrinho, member: str | None, chat_id: str) -> None:
    if in_terminal():
        show('Pode perguntar. Para terminar, digite "sair".')
    # Not `asyncio.run`: it would take over Ctrl+C, which must interrupt the wait for a line.
    loop = asyncio.new_event_loop()
    try:
        loop.run_until_complete(casa.listen(TerminalChannel(member, chat_id)))
    finally:
        loop.close()


def _speaker(opened: Session, member: str | None) -> str | None:
    """Who speaks decides who paid, so in a terminal it is worth one question."""
    with opened.tenant.reading() as uow:
        household = uow.household
    if member is None and household.members and in_terminal():
        names = ", ".join(each.name for each in household.members)
        member = typer.prompt(f"Quem está falando ({names})", default=household.members[0].name)
    return member and household.member(member).name
