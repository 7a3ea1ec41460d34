"""`chats`: listing and clearing conversations."""

from datetime import datetime
from typing import Annotated

import typer

from ...contexts.agent.pt_br.style import counted
from .output import show
from .session import Member, session

commands = typer.Typer()


@commands.command()
def chats(
    context: typer.Context,
    member: Member = None,
    clear: Annotated[str | None, typer.Option(help="Apaga a conversa com este nome.")] = None,
) -> None:
    """Lista as suas conversas, ou apaga uma."""
    casa = session(context).casa
    if clear is not None:
        casa.clear_chat(clear, member=member)
        show("Conversa apagada. Os gastos e as metas continuam como estavam.")
        return
    found = casa.chats(member=member)
    for chat in found:
        last = datetime.fromisoformat(chat["lastAt"])
        show(f"{chat['id']}  {counted(chat['turns'], 'mensagem', 'mensagens')}, a última em {last:%d/%m/%Y %H:%M}")
    if not found:
        show("Nenhuma conversa." if member else "Nenhuma conversa sem dono. Para ver as de uma pessoa, use --as.")
