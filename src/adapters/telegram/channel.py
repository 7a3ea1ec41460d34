"""The `Channel` itself: who is speaking, whether they may, and where their update goes."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from ...app.channel import Incoming, Receive
from ...app.pairing import Pairing, code_in
from ...app.tenant import Tenant
from ...contexts.agent import Answer
from ...shared import CofrinhoError, OutsideError
from . import CHANNEL, pt_br
from .addressing import Addressed, addressed
from .api import BotApi
from .errors import BadToken, Refused
from .handlers import Handlers
from .morning import send_notices_daily
from .outbox import Outbox
from .polling import Poller, persist
from .uploads import Uploads
from .visit import Question, Visit, chat_id, request_id
from .wire import Message, Press, Update, User

_log = logging.getLogger(__name__)


class TelegramChannel:
    """Updates are handled one at a time, in order. `on_ready` is given the bot's name once Telegram has answered."""

    def __init__(self, api: BotApi, tenant: Tenant, *, imports: bool, on_ready: Callable[[str], None]) -> None:
        self._api = api
        self._tenant = tenant
        self._on_ready = on_ready
        self._pairing = Pairing(tenant, CHANNEL)
        self._outbox = Outbox(api, self._pairing)
        self._handlers = Handlers(tenant, self._outbox, Uploads(api, tenant.through("file"), allowed=imports))
        self._running: asyncio.Task[None] | None = None

    async def start(self, receive: Receive) -> None:
        self._running = asyncio.create_task(self._run(receive))
        await asyncio.wait([self._running])
        if not self._running.cancelled():
            self._running.result()

    async def send(self, to: Incoming, answer: Answer) -> None:
        await self._handlers.reply(to, answer)

    async def stop(self) -> None:
        """An update cut short is not confirmed, so the next run gets it again."""
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])
        await self._api.close()

    async def _run(self, receive: Receive) -> None:
        bot = await persist(partial(self._api.call, "getMe", User))
        menu = [{"command": name, "description": text} for name, text in pt_br.MENU.items()]
        await self._api.attempt("setMyCommands", commands=menu)
        self._on_ready(bot.username)
        morning = asyncio.create_task(send_notices_daily(self._tenant, self._pairing, self._outbox))
        try:
            await Poller(self._api, partial(self._handle, bot, receive)).run()
        finally:
            morning.cancel()

    async def _handle(self, bot: User, receive: Receive, update: Update) -> None:
        members = await asyncio.to_thread(self._pairing.members)
        if press := update.callback_query:
            await self._pressed(press, members.get(str(press.sender.id)), receive)
        elif (message := update.message) and message.migrate_to_chat_id:
            await asyncio.to_thread(self._move, message.chat.id, message.migrate_to_chat_id)
        elif message and message.sender and (said := addressed(message, bot)):
            account = message.sender.id
            if member := members.get(str(account)):
                request = request_id(bot.id, message.chat.id, message.message_id)
                visit = Visit(message.chat, account, member, message.message_id, request)
                async with self._explaining(visit):
                    await self._from_a_member(visit, message, said, receive)
            else:
                await self._from_a_stranger(account, message, code_in(said.text))

    def _move(self, old: int, new: int) -> None:
        with self._tenant.writing() as uow:
            uow.chats.rename(chat_id(old), chat_id(new))

    async def _from_a_stranger(self, account: int, message: Message, code: str | None) -> None:
        """One sentence in private whatever they send, and silence in a group. They are never waited for."""
        tell = partial(self._api.attempt, "sendMessage", chat_id=message.chat.id)
        if not message.chat.private:
            if await self._voided(code):
                await tell(text=pt_br.CODE_IN_A_GROUP)
        elif code and (member := await asyncio.to_thread(self._pairing.redeem, str(account), code)):
            await self._api.call("sendMessage", Message, chat_id=account, text=pt_br.welcome(member))
        else:
            await tell(text=pt_br.TO_A_STRANGER)

    async def _from_a_member(self, visit: Visit, message: Message, said: Addressed, receive: Receive) -> None:
        if reply := await self._about_access(visit, said):
            await self._outbox.say(visit, reply)
        elif message.photo or message.voice:
            if visit.chat.private:
                await self._outbox.say(visit, pt_br.ONLY_TEXT_AND_FILES)
        elif not (message.document or said.text):
            if message.text or visit.chat.private:
                await self._outbox.say(visit, pt_br.HELP)
        elif not await self._outbox.discreet(visit):
            await self._outbox.say(visit, pt_br.NOT_HERE)
        else:
            await self._api.attempt("sendChatAction", chat_id=visit.chat.id, action="typing")
            if message.document:
                await self._handlers.file(visit, message.document, said.text)
            else:
                await self._handlers.text(visit, said.text, receive)

    async def _about_access(self, visit: Visit, said: Addressed) -> str | None:
        """The reply to a command or a pairing code, neither of which is stored or reaches a model."""
        if said.command == "desconectar":
            await asyncio.to_thread(self._pairing.revoke, visit.member)
            return pt_br.UNPAIRED
        code = code_in(said.text)
        if not visit.chat.private and await self._voided(code):
            return pt_br.CODE_IN_A_GROUP
        if code == said.text.upper():
            return pt_br.ALREADY_PAIRED
        return pt_br.HELP if said.command else None

    async def _voided(self, code: str | None) -> bool:
        return code is not None and await asyncio.to_thread(self._pairing.void, code)

    async def _pressed(self, press: Press, member: str | None, receive: Receive) -> None:
        acknowledge = partial(self._api.attempt, "answerCallbackQuery", callback_query_id=press.id)
        if not (member and press.message and (pressed := Question.pressed(press.data))):
            await acknowledge(text=pt_br.STALE_BUTTON, show_alert=True)
            return
        question, yes = pressed
        visit = Visit(press.message.chat, press.sender.id, member, press.message.message_id, request_id(press.id))
        async with self._explaining(visit):
            shown = await asyncio.to_thread(self._handlers.covered, visit, question)
            if shown is None:
                await acknowledge(text=pt_br.STALE_BUTTON, show_alert=True)
            elif not await self._outbox.discreet(visit):
                await acknowledge(text=pt_br.NOT_HERE, show_alert=True)
            elif not question.about_a_file:
                await acknowledge()
                await self._handlers.press(visit, yes, shown, press.message, receive)
            else:
                await acknowledge()
                await self._handlers.press_on_file(visit, yes, question.request, press.message)

    @asynccontextmanager
    async def _explaining(self, visit: Visit) -> AsyncIterator[None]:
        """A refusal is told to the member, and so is a bug, which would otherwise come back with each delivery."""
        try:
            yield
        except Refused as error:
            await self._outbox.say(visit, error.message)
        except (OutsideError, BadToken):
            raise
        except CofrinhoError as error:
            await self._outbox.answer(visit, error.message)
        except Exception as error:
            _log.error(pt_br.broke(type(error).__name__))
            await self._outbox.say(visit, pt_br.SOMETHING_BROKE)
