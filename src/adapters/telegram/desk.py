"""What is done for a paired member: a message, a file, or a press on a button."""

import asyncio
from collections.abc import Sequence

from attrs import evolve

from ...app.channel import Incoming, Receive
from ...app.home import Home
from ...contexts.agent import Answer, PendingCall, consent_in
from . import phrases
from .outbox import Outbox
from .uploads import Uploads
from .visit import Question, Visit
from .wire import Document, Message


class Desk:
    def __init__(self, home: Home, outbox: Outbox, uploads: Uploads) -> None:
        self._home = home
        self._outbox = outbox
        self._uploads = uploads
        self._visits: dict[Incoming, Visit] = {}
        # Kept only to tidy the chat. Whether a button still counts is decided by what is stored.
        self._buttons: dict[object, Message] = {}

    async def text(self, visit: Visit, text: str, receive: Receive) -> None:
        """A typed yes or no is about the waiting files if they were the last thing spoken of."""
        if said := consent_in(text):
            files = await asyncio.to_thread(self._uploads.standing, visit)
            if files.answered is not None:
                await self._outbox.answer(visit, files.answered)
                return
            if files.waiting and files.spoke_last:
                await self._settle(visit, files.waiting, said == "yes")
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
            files = self._uploads.standing(visit)
            waits = any(call.id == question.request for call in files.waiting)
            return [question.request] if waits or files.answered is not None else None
        with self._home.reading(visit.member) as books:
            chats, thread = books.records.chats, visit.thread(books.speaker_id)
            latest = [turn.message_id for turn in chats.turns(thread, 1)]
            if latest == [question.request] or chats.turn_for(thread, visit.request):
                return [call.id for call in chats.waiting(thread) if call.id]
        return None

    async def press(self, visit: Visit, yes: bool, shown: Sequence[str], pressed: Message, receive: Receive) -> None:
        self._buttons.setdefault((visit.chat_id, visit.member), pressed)
        await self._ask(visit, evolve(visit.saying(phrases.SPOKEN[yes]), shown=tuple(shown)), receive)

    async def press_on_file(self, visit: Visit, yes: bool, upload: str, pressed: Message) -> None:
        files = await asyncio.to_thread(self._uploads.standing, visit)
        if files.answered is not None:
            await self._outbox.answer(visit, files.answered)
            return
        self._buttons[upload] = pressed
        await self._settle(visit, [call for call in files.waiting if call.id == upload], yes)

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

    async def _settle(self, visit: Visit, files: Sequence[PendingCall], yes: bool) -> None:
        await self._outbox.answer(visit, await self._uploads.settle(visit, files, yes))
        for call in files:
            await self._outbox.remove_buttons(self._buttons.pop(call.id, None))
