"""A yes or a no to the calls that wait. Each approved call runs exactly once, however often the yes is delivered.

A crash can fall between a write and the storing of its turn. A key on each change tells a second delivery so.
"""

from collections.abc import Sequence
from typing import Protocol

from ...contexts.agent import Answer, ChatMessage, Json, PendingCall, Toolbox, ToolCall, ToolRun
from ...shared import CofrinhoError, OutsideError
from ..blocking import off_the_loop
from ..channel import Incoming
from ..errors import AlreadyDone
from ..features.operation import Once, Operation
from ..tenant import Tenant
from ..unit_of_work import UnitOfWork
from . import pt_br
from .threads import TurnContext, request_keys


class Tools(Protocol):
    @property
    def operations(self) -> Sequence[Operation]:
        """Those of the tools that run in a transaction of ours."""

    def toolbox(self, tenant: Tenant, once: Once | None = None) -> Toolbox: ...


async def settle(
    tenant: Tenant, tools: Tools, context: TurnContext, calls: Sequence[PendingCall], *, yes: bool
) -> Answer:
    """Run or drop some of the calls that wait. The others go on waiting."""
    others = tuple(call for call in context.situation.waiting if call not in calls)
    if not yes:
        return Answer(messages=(ChatMessage.assistant(pt_br.dropped(calls)),), pending=others)
    toolbox = tools.toolbox(tenant)
    messages, runs, lines = [], [], []
    for call in calls:
        try:
            result = await _run_once(tenant, tools, call, context, batch=calls[-1].id if len(calls) > 1 else None)
        except AlreadyDone as error:
            lines.append(error.message)
            continue
        run, asked = ToolRun(call.name, call.args, result), ToolCall(call.name, call.args, call.id or "")
        text = toolbox.render(run.name, run.args, run.result)
        lines.append(pt_br.failed(call, text) if run.failed else text)
        messages += [ChatMessage.assistant(tool_calls=[asked]), ChatMessage.tool(asked, result)]
        runs.append(run)
    return Answer(messages=(*messages, ChatMessage.assistant("\n".join(lines))), tool_calls=tuple(runs), pending=others)


def skipping_repeats(incoming: Incoming) -> Once | None:
    """For writes under `allow`: the n-th write of a message happens once, however often the message comes."""
    if incoming.message_id is None:
        return None
    keys = request_keys(incoming)

    def once(uow: UnitOfWork) -> str:
        if uow.history.answered(key := next(keys)):
            raise AlreadyDone
        return key

    return once


async def _run_once(tenant: Tenant, tools: Tools, call: PendingCall, context: TurnContext, batch: str | None) -> Json:
    """Our writes leave the waiting list in their own transaction, so a crash neither loses nor doubles one.

    A host's tool acts outside the database. It leaves the list first, and so runs at most once.
    """

    def claim(uow: UnitOfWork) -> str | None:
        if not uow.chats.release(call):
            raise AlreadyDone
        uow.batch = batch
        return next((key for key in request_keys(context.incoming) if not uow.history.answered(key)), None)

    def claim_ahead() -> None:
        with tenant.writing() as uow:
            claim(uow)

    ours = any(each.declaration.writes and each.declaration.name == call.name for each in tools.operations)
    if not ours:
        await off_the_loop(claim_ahead)
    try:
        return await tools.toolbox(tenant, claim if ours else None).run(call.name, call.args, context.situation)
    except (AlreadyDone, OutsideError):
        raise
    except CofrinhoError as error:
        return error.to_json()
