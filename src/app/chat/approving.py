"""Running the calls that got their yes, each exactly once."""

import asyncio

from ...contexts.agent import Answer, ChatMessage, Json, PendingCall, Situation, ToolCall, ToolRun
from ...shared import CofrinhoError, OutsideError
from ..books import Books
from ..errors import AlreadyDone
from ..home import Home
from ..phrases import consent
from ..tools import OPERATIONS
from ..tools.operation import Write
from .kit import Kit

_TRANSACTIONAL = frozenset(operation.declaration.name for operation in OPERATIONS if isinstance(operation, Write))


async def approve(home: Home, kit: Kit, situation: Situation) -> Answer:
    toolbox = kit.toolbox(home)
    messages, runs, lines = [], [], []
    for call in situation.waiting:
        try:
            result = await _run_once(home, kit, call, situation)
        except AlreadyDone as error:
            lines.append(error.message)
            continue
        run, asked = ToolRun(call.name, call.args, result), ToolCall(call.name, call.args, call.id or "")
        text = toolbox.render(run.name, run.args, run.result)
        lines.append(consent.failed(call, text) if run.failed else text)
        messages += [ChatMessage.assistant(tool_calls=[asked]), ChatMessage.tool(asked, result)]
        runs.append(run)
    return Answer(messages=(*messages, ChatMessage.assistant("\n".join(lines))), tool_calls=tuple(runs))


async def _run_once(home: Home, kit: Kit, call: PendingCall, situation: Situation) -> Json:
    """Our writes leave the waiting list in their own transaction, so a crash neither loses nor doubles one.

    A host's tool acts outside the database. It leaves the list first, and so runs at most once.
    """

    def claim(books: Books) -> None:
        if not books.records.chats.release(call):
            raise AlreadyDone

    def claim_ahead() -> None:
        with home.writing() as books:
            claim(books)

    transactional = call.name in _TRANSACTIONAL
    if not transactional:
        await asyncio.to_thread(claim_ahead)
    try:
        return await kit.toolbox(home, claim if transactional else None).run(call.name, call.args, situation)
    except (AlreadyDone, OutsideError):
        raise
    except CofrinhoError as error:
        return error.to_json()
