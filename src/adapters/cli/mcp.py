"""`mcp`."""

import asyncio
from typing import Annotated

import typer

from ... import bootstrap
from .session import Member, session

commands = typer.Typer()


@commands.command()
def mcp(
    context: typer.Context,
    member: Member = None,
    allow_writes: Annotated[bool, typer.Option("--allow-writes", help="Oferece também as alterações.")] = False,
) -> None:
    """Oferece as consultas a um assistente de IA, por MCP."""
    with bootstrap.needing_extra("mcp"):
        from ..mcp import serve
    opened = session(context)
    opened.via = "mcp"
    with opened.tenant.reading(member) as uow:
        speaker = uow.speaker_name
    asyncio.run(serve(opened.casa, member=speaker, allow_writes=allow_writes))
