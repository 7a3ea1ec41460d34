"""Statements sent as files: a preview, then a yes or a no.

A waiting file is held by Telegram's id for it, in a side thread of the chat, and is fetched again on a yes.
It is imported before it leaves the waiting list: a crash between the two repeats an import, which adds nothing.
"""

import asyncio
import hashlib
from collections.abc import Sequence

from attrs import evolve, frozen

from ...app.books import Books
from ...app.chat.opening import SILENCE
from ...app.home import Home
from ...app.ports.chats import StoredTurn, Thread
from ...app.statements import ImportOptions, import_statement
from ...contexts.agent import ChatMessage, Json, PendingCall
from ...contexts.agent.pt_br.replies import paragraphs
from ...shared import CofrinhoError, OutsideError, printable
from . import phrases
from .api import BotApi
from .captions import read_caption
from .errors import ImportDenied
from .visit import Visit
from .wire import Document


@frozen
class Standing:
    waiting: tuple[PendingCall, ...]
    """The files that await this member's yes. Each has the id of the request that brought it."""
    spoke_last: bool
    """Whether the last exchange was about a file, so that a typed yes is too."""
    answered: str | None
    """The reply that this very request already had."""


class Uploads:
    def __init__(self, api: BotApi, home: Home, *, allowed: bool) -> None:
        self._allowed = allowed
        self._api = api
        self._home = home

    def standing(self, visit: Visit) -> Standing:
        with self._home.reading(visit.member) as books:
            chats, thread = books.records.chats, _thread(visit, books)
            files, talk = chats.turns(thread, 1), chats.turns(visit.thread(books.speaker_id), 1)
            answered = chats.turn_for(thread, visit.request)
            return Standing(
                waiting=tuple(call for call in chats.waiting(thread) if _fresh(call, thread, books)),
                spoke_last=bool(files) and (not talk or talk[0].at < files[0].at),
                answered=answered.messages[-1].content if answered else None,
            )

    async def preview(self, visit: Visit, document: Document, caption: str) -> tuple[str, bool]:
        """The reply, and whether the file now waits for a yes."""
        standing = await asyncio.to_thread(self.standing, visit)
        if standing.answered is not None:
            return standing.answered, any(call.id == visit.request for call in standing.waiting)
        data = await self._download(document)
        return await asyncio.to_thread(self._offer, visit, document, caption, data)

    async def settle(self, visit: Visit, files: Sequence[PendingCall], yes: bool) -> str:
        reply = paragraphs(
            *[await self._import(visit, call.args) if yes else phrases.not_imported(call.summary) for call in files]
        )
        await asyncio.to_thread(self._store, visit, phrases.SPOKEN[yes], reply, release=files)
        return reply

    async def _download(self, document: Document) -> bytes:
        if not self._allowed:
            raise ImportDenied
        return await self._api.download(document)

    def _offer(self, visit: Visit, document: Document, caption: str, data: bytes) -> tuple[str, bool]:
        name = printable(document.file_name)
        try:
            with self._home.reading() as books:
                cards = [card.name for card in books.budget.cards]
                options: Json = {"name": name, **read_caption(printable(caption), cards, books.this_month)}
            found = import_statement(self._home, data, ImportOptions(member=visit.member, **options), dry_run=True)
        except OutsideError:
            raise
        except CofrinhoError as error:
            return phrases.with_captions(error.message), False
        if not found.has_news:
            return phrases.with_captions(found.summary()), False
        reply = paragraphs(phrases.with_captions(found.summary()), phrases.MAY_I_IMPORT)
        args = {"fileId": document.file_id, "digest": hashlib.sha256(data).hexdigest(), "options": options}
        # The same file sent again corrects its caption, so a typed yes must not import the earlier reading.
        earlier = [call for call in self.standing(visit).waiting if call.args["digest"] == args["digest"]]
        self._store(visit, name, reply, hold=PendingCall("import", args, name, visit.request), release=earlier)
        return reply, True

    async def _import(self, visit: Visit, args: Json) -> str:
        data = await self._download(Document(file_id=args["fileId"]))
        options = ImportOptions(member=visit.member, **args["options"])
        try:
            done = await asyncio.to_thread(import_statement, self._home, data, options)
        except OutsideError:
            raise
        except CofrinhoError as error:
            return phrases.with_captions(error.message)
        return phrases.with_captions(done.summary())

    def _store(
        self,
        visit: Visit,
        said: str,
        reply: str,
        *,
        hold: PendingCall | None = None,
        release: Sequence[PendingCall] = (),
    ) -> None:
        with self._home.writing(visit.member) as books:
            chats, thread = books.records.chats, _thread(visit, books)
            for call in chats.waiting(thread):
                if call in release or not _fresh(call, thread, books):
                    chats.release(call)
            if hold:
                chats.hold(thread, hold, visit.message_id)
            messages = (ChatMessage.user(said), ChatMessage.assistant(reply))
            chats.append(thread, StoredTurn(books.now, messages, visit.request))


def _thread(visit: Visit, books: Books) -> Thread:
    return evolve(visit.thread(books.speaker_id), chat_id=f"{visit.chat_id}/files")


def _fresh(call: PendingCall, thread: Thread, books: Books) -> bool:
    previewed = books.records.chats.turn_for(thread, call.id or "")
    return previewed is not None and books.now - previewed.at < SILENCE
