"""Everything that is said to a member. It is plain text, so nothing in a description or a reply is markup."""

import asyncio
from collections.abc import Iterator

from ...app.pairing import Pairing
from . import pt_br
from .api import BotApi
from .audience import only_members
from .visit import Question, Visit
from .wire import Message

_MAX_MESSAGE = 4096


class Outbox:
    def __init__(self, api: BotApi, pairing: Pairing) -> None:
        self._api = api
        self._pairing = pairing

    async def discreet(self, visit: Visit) -> bool:
        return await only_members(self._api, visit.chat, await asyncio.to_thread(self._pairing.members))

    async def answer(self, visit: Visit, text: str, question: Question | None = None) -> Message:
        """For the household's own business. If a stranger joined while it was worked out, it goes in private."""
        if await self.discreet(visit):
            return await self.say(visit, text, question)
        return await self._send(visit.account, f"{pt_br.MOVED_TO_PRIVATE}\n\n{text}")

    async def say(self, visit: Visit, text: str, question: Question | None = None) -> Message:
        """For words that anybody may read. Gives the message that has the buttons."""
        return await self._send(visit.chat.id, text, None if visit.chat.private else visit.message_id, question)

    async def tell(self, account: int, text: str) -> None:
        """In private, unasked."""
        await self._send(account, text)

    async def remove_buttons(self, message: Message | None) -> None:
        if message:
            await self._api.attempt("editMessageReplyMarkup", chat_id=message.chat.id, message_id=message.message_id)

    async def _send(
        self, chat: int, text: str, quoting: int | None = None, question: Question | None = None
    ) -> Message:
        async def send(part: str, buttons: object = None) -> Message:
            return await self._api.call(
                "sendMessage",
                Message,
                chat_id=chat,
                text=part,
                reply_markup=buttons,
                reply_parameters=quoting and {"message_id": quoting, "allow_sending_without_reply": True},
                # For a preview Telegram fetches the link, and a link that a model wrote could carry figures.
                link_preview_options={"is_disabled": True},
            )

        *earlier, last = [part for part in parts(text) if part.strip()] or ["…"]
        for part in earlier:
            await send(part)
        return await send(last, question and _keyboard(question))


def parts(text: str) -> Iterator[str]:
    """Pieces that fit a message, measured in UTF-16 units and cut at a line or a word where there is one."""
    while True:
        head = text[:_MAX_MESSAGE].encode("utf-16-le")[: 2 * _MAX_MESSAGE].decode("utf-16-le", "ignore")
        if head == text:
            yield text
            return
        cut = head.rfind("\n") + 1 or head.rfind(" ") + 1 or len(head)
        yield text[:cut]
        text = text[cut:]


def _keyboard(question: Question) -> object:
    row = [{"text": label, "callback_data": question.button(yes)} for yes, label in pt_br.BUTTONS.items()]
    return {"inline_keyboard": [row]}
