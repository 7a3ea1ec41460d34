"""Running the calls that got their yes, each exactly once."""

from ...contexts.agent import Answer, ChatMessage, Json, PendingCall, Situation, ToolCall, ToolRun
from ...shared import CofrinhoError, OutsideError
from ..blocking import off_the_loop
from ..books import Books
from ..channel import Incoming
from ..errors import AlreadyDone
from ..home import Home
from ..phrases import consent
from .kit import Kit
from .redelivery import unused_key


async def approve(home: Home, kit: Kit, situation: Situation, incoming: Incoming) -> Answer:
    toolbox = kit.toolbox(home)
    messages, runs, lines = [], [], []
    for call in situation.waiting:
        try:
            result = await _run_once(home, kit, call, situation, incoming)
        except AlreadyDone as error:
            lines.append(error.message)
            continue
        run, asked = ToolRun(call.name, call.args, result), ToolCall(call.name, call.args, call.id or "")
        text = toolbox.render(run.name, run.args, run.result)
        lines.append(consent.failed(call, text) if run.failed else text)
        messages += [ChatMessage.assistant(tool_calls=[asked]), ChatMessage.tool(asked, result)]
        runs.append(run)
    return Answer(messages=(*messages, ChatMessage.assistant("\n".join(lines))), tool_calls=tuple(runs))


async def _run_once(home: Home, kit: Kit, call: PendingCall, situation: Situation, incoming: Incoming) -> Json:
    """Our writes leave the waiting list in their own transaction, so a crash neither loses nor doubles one.

    A host's tool acts outside the database. It leaves the list first, and so runs at most once.
    """

    def claim(books: Books) -> str | None:
        if not books.records.chats.release(call):
            raise AlreadyDone
        return unused_key(books, incoming)

    def claim_ahead() -> None:
        with home.writing() as books:
            claim(books)

    transactional = kit.writes_in_a_transaction(call.name)
    if not transactional:
        await off_the_loop(claim_ahead)
    try:
        return await kit.toolbox(home, claim if transactional else None).run(call.name, call.args, situation)
    except (AlreadyDone, OutsideError):
        raise
    except CofrinhoError as error:
        return error.to_json()
