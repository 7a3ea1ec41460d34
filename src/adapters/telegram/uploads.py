"""Statements sent as files: a preview, then the same yes or no as for any other write.

A file waits as a call in a side thread of the chat. It is held by Telegram's id for it, and fetched again on a yes.
"""

import asyncio
import hashlib
from collections.abc import Collection

from attrs import evolve, frozen

from ...app.channel import Incoming
from ...app.chat.approval import settle
from ...app.chat.threads import TurnContext, load_turn, take_turn
from ...app.errors import AlreadyDone
from ...app.features.importing.importer import import_statement
from ...app.features.importing.options import ImportOptions
from ...app.features.importing.preview import preview
from ...app.features.importing.report import ImportReport
from ...app.features.operation import Once, Operation
from ...app.tenant import Tenant
from ...bootstrap import statement_formats
from ...contexts.agent import Answer, ChatMessage, Declaration, Json, PendingCall, Situation, Tool, Toolbox
from ...contexts.agent.pt_br.replies import paragraphs
from ...contexts.agent.wire import Arguments, Result
from ...shared import CofrinhoError, OutsideError, printable
from . import pt_br
from .api import BotApi
from .captions import read_caption
from .errors import BadToken, ImportDenied, Refused
from .visit import Visit
from .wire import Document


class _File(Arguments):
    file_id: str
    digest: str
    options: Json


class _Imported(Result):
    summary: str


_IMPORT = Declaration(
    name="import",
    description="Import a file that was sent to the bot.",
    arguments=_File,
    result=_Imported,
    phrase=lambda _, done: done.summary,
    writes=True,
)


@frozen
class Uploads:
    """The one tool of the side thread."""

    _api: BotApi
    _tenant: Tenant
    _allowed: bool
    declaration = _IMPORT

    @property
    def operations(self) -> tuple[Operation]:
        return (self,)

    def toolbox(self, tenant: Tenant, once: Once | None = None) -> Toolbox:
        return Toolbox([self.tool(tenant, once)])

    def tool(self, tenant: Tenant, once: Once | None = None) -> Tool:
        async def run(file: _File, situation: Situation) -> _Imported:
            data = await self._download(Document(file_id=file.file_id))
            options = ImportOptions(member=situation.member, **file.options)
            done = await asyncio.to_thread(import_statement, tenant, statement_formats(), data, options, once=once)
            return _Imported(summary=preview(done))

        return Tool(_IMPORT, run)

    def awaiting(self, visit: Visit, *, if_last_spoken_of: bool = False) -> list[str] | None:
        """The ids of the files that await this member's yes; None if this very request was about files already."""
        with self._tenant.reading(visit.member) as uow:
            context = load_turn(uow, _about_files(visit, ""))
            files, talk = (uow.chats.turns(each, 1) for each in (context.thread, visit.thread(uow.speaker_id)))
        if context.answered or context.interrupted:
            return None
        overtaken = if_last_spoken_of and files and talk and talk[0].at >= files[0].at
        return [] if overtaken else [call.id for call in context.situation.waiting if call.id]

    async def preview(self, visit: Visit, document: Document, caption: str) -> tuple[str, bool]:
        """The reply, and whether the file now waits for a yes."""
        name = printable(document.file_name)

        async def offer(context: TurnContext) -> Answer:
            data, waiting = await self._download(document), context.situation.waiting
            options, found = await asyncio.to_thread(self._rehearse, visit, name, caption, data)
            if not found.has_news:
                return Answer(messages=(ChatMessage.assistant(preview(found)),), pending=waiting)
            file = _File(file_id=document.file_id, digest=hashlib.sha256(data).hexdigest(), options=options)
            # The same file sent again corrects its caption, so a typed yes must not import the earlier reading.
            others = (call for call in waiting if call.args["digest"] != file.digest)
            return Answer(
                messages=(ChatMessage.assistant(paragraphs(preview(found), pt_br.MAY_I_IMPORT)),),
                pending=(*others, PendingCall(_IMPORT.name, file.to_json(), name, visit.request)),
            )

        try:
            answer = await take_turn(self._tenant, _about_files(visit, name), offer)
        except (OutsideError, Refused, BadToken):
            raise
        except CofrinhoError as error:
            return pt_br.with_captions(error.message), False
        return pt_br.with_captions(answer.reply.content), any(call.id == visit.request for call in answer.pending)

    async def decide(self, visit: Visit, ids: Collection[str], yes: bool) -> str:
        async def respond(context: TurnContext) -> Answer:
            chosen = [call for call in context.situation.waiting if call.id in ids]
            answer = await settle(self._tenant, self, context, chosen, yes=yes)
            said = answer.reply.content if yes else paragraphs(*(pt_br.not_imported(call.summary) for call in chosen))
            return evolve(answer, messages=(ChatMessage.assistant(said or AlreadyDone().message),))

        answer = await take_turn(self._tenant, _about_files(visit, pt_br.SPOKEN[yes]), respond)
        return pt_br.with_captions(answer.reply.content)

    async def _download(self, document: Document) -> bytes:
        if not self._allowed:
            raise ImportDenied
        return await self._api.download(document)

    def _rehearse(self, visit: Visit, name: str, caption: str, data: bytes) -> tuple[Json, ImportReport]:
        with self._tenant.reading() as uow:
            cards = [card.name for card in uow.budget.cards]
            options: Json = {"name": name, **read_caption(printable(caption), cards, uow.this_month)}
        chosen = ImportOptions(member=visit.member, **options)
        return options, import_statement(self._tenant, statement_formats(), data, chosen, dry_run=True)


def _about_files(visit: Visit, text: str) -> Incoming:
    return evolve(visit.saying(text), chat_id=f"{visit.chat_id}/files")
