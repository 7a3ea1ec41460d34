"""What is done for a paired member: a message, a file, or a press on a button."""

import asyncio
from collections.abc import Sequence

from attrs import evolve

from ...app.channel import Incoming, Receive
from ...app.tenant import Tenant
from ...contexts.agent import Answer, consent_in
from . import pt_br
from .outbox import Outbox
from .uploads import Uploads
from .visit import Question, Visit
from .wire import Document, Message


class Handlers:
    def __init__(self, tenant: Tenant, outbox: Outbox, uploads: Uploads) -> None:
        self._tenant = tenant
        self._outbox = outbox
        self._uploads = uploads
        self._visits: dict[Incoming, Visit] = {}
        # Kept only to tidy the chat. Whether a button still counts is decided by what is stored.
        self._buttons: dict[object, Message] = {}

    async def text(self, visit: Visit, text: str, receive: Receive) -> None:
        """A typed yes or no is about the waiting files if they were the last thing spoken of."""
        if said := consent_in(text):
            files = await asyncio.to_thread(self._uploads.awaiting, visit, if_last_spoken_of=True)
            if files != []:
                await self._decide(visit, files or [], said == "yes")
                return
        await self._ask(visit, visit.saying(text), receive)

    async def file(self, visit: Visit, document: Document, caption: str) -> None:
        reply, waits = await self._uploads.preview(visit, document, caption)
        sent = await self._outbox.answer(visit, reply, Question(True, visit.request) if waits else None)
        if waits:
            self._buttons[visit.request] = sent

    def covered(self, visit: Visit, question: Question) -> list[str] | None:
        """The ids of the waiting calls that a press is about, or None if it does not count.

        It counts for the member who was asked, in that chat, and unless it is about a file, only while nothing has
        been said there since. So a yes covers exactly what was listed above its button.
        """
        if question.about_a_file:
            files = self._uploads.awaiting(visit)
            return [question.request] if files is None or question.request in files else None
        with self._tenant.reading(visit.member) as uow:
            chats, thread = uow.chats, visit.thread(uow.speaker_id)
            latest = [turn.message_id for turn in chats.turns(thread, 1)]
            if latest == [question.request] or chats.turn_for(thread, visit.request):
                return [call.id for call in chats.waiting(thread) if call.id]
        return None

    async def press(self, visit: Visit, yes: bool, shown: Sequence[str], pressed: Message, receive: Receive) -> None:
        self._buttons.setdefault((visit.chat_id, visit.member), pressed)
        await self._ask(visit, evolve(visit.saying(pt_br.SPOKEN[yes]), shown=tuple(shown)), receive)

    async def press_on_file(self, visit: Visit, yes: bool, upload: str, pressed: Message) -> None:
        self._buttons[upload] = pressed
        await self._decide(visit, [upload], yes)

    async def reply(self, to: Incoming, answer: Answer) -> None:
        visit, asker = self._visits[to], (to.chat_id, to.member)
        question = Question(False, visit.request) if answer.pending else None
        sent = await self._outbox.answer(visit, answer.reply.content, question)
        await self._outbox.remove_buttons(self._buttons.pop(asker, None))
        if question:
            self._buttons[asker] = sent

    async def _ask(self, visit: Visit, incoming: Incoming, receive: Receive) -> None:
        self._visits[incoming] = visit
        try:
            await receive(incoming)
        finally:
            del self._visits[incoming]

    async def _decide(self, visit: Visit, files: Sequence[str], yes: bool) -> None:
        await self._outbox.answer(visit, await self._uploads.decide(visit, files, yes))
        for file in files:
            await self._outbox.remove_buttons(self._buttons.pop(file, None))
