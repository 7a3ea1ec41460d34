"""`telegram`, and its `pair` and `unpair`."""

import asyncio
import signal
from contextlib import suppress
from functools import partial
from typing import Annotated

import typer

from ... import bootstrap
from ...app.channel import Channel
from ...app.features.importing.importer import GOVERNING_TOOL
from ...app.pairing import CODE_MINUTES, Pairing
from ...facade import Cofrinho
from ..telegram import CHANNEL, pt_br
from .daily import running_daily
from .output import show
from .session import Session, session

commands = typer.Typer()
telegram = typer.Typer(rich_markup_mode=None)
commands.add_typer(telegram, name="telegram")

Who = Annotated[str, typer.Argument(metavar="PESSOA", help="O nome da pessoa.")]


@telegram.callback(invoke_without_command=True)
def listen(context: typer.Context) -> None:
    """Atende pelo Telegram, com o token em COFRINHO_TELEGRAM_TOKEN."""
    if context.invoked_subcommand:
        return
    with bootstrap.needing_extra("telegram"):
        from ..telegram.api import BotApi
        from ..telegram.channel import TelegramChannel
    opened = session(context)
    opened.via = CHANNEL
    api, casa = BotApi(opened.settings.telegram_token, opened.settings.telegram_url), opened.chatting
    imports = any(tool.name == GOVERNING_TOOL for tool in casa.tools)
    channel = TelegramChannel(api, opened.tenant, imports=imports, on_ready=partial(_greet, opened))
    with running_daily(opened.settings):
        asyncio.run(_until_stopped(casa, channel))


@telegram.command()
def pair(context: typer.Context, member: Who) -> None:
    """Gera o código com que uma pessoa conecta a sua conta do Telegram."""
    opened = session(context)
    name = _full_name(opened, member)
    show(pt_br.code_for(name, Pairing(opened.tenant, CHANNEL).issue(name), CODE_MINUTES))


@telegram.command()
def unpair(context: typer.Context, member: Who) -> None:
    """Tira o acesso de uma pessoa pelo Telegram."""
    opened = session(context)
    name = _full_name(opened, member)
    show(pt_br.revoked(name, Pairing(opened.tenant, CHANNEL).revoke(name)))


async def _until_stopped(casa: Cofrinho, channel: Channel) -> None:
    """Ctrl+C and a service manager's SIGTERM are how it is meant to end, so neither is a failure."""
    listening = asyncio.create_task(casa.listen(channel))
    for ending in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(ending, listening.cancel)
    with suppress(asyncio.CancelledError):
        await listening


def _greet(opened: Session, bot: str) -> None:
    paired = set(Pairing(opened.tenant, CHANNEL).members().values())
    with opened.tenant.reading() as uow:
        others = [member.name for member in uow.household.members if member.name not in paired]
    show(pt_br.listening(bot, sorted(paired), others))


def _full_name(opened: Session, member: str) -> str:
    with opened.tenant.reading() as uow:
        return uow.household.member(member).name
