"""One turn in progress: its messages, the calls that ran, and the ways in which it can end."""

import asyncio
import re
from collections.abc import Sequence
from itertools import count
from typing import Any

from attrs import evolve

from ...shared import CofrinhoError, OutsideError
from .answer import Answer, Grounding, ToolRun
from .approval import WAITING_FOR_YES, PendingCall, Proposed, carried_out, join
from .errors import MalformedArguments
from .messages import ChatMessage, Json, ToolCall, last_user_message
from .model import ModelResponse
from .pt_br import replies
from .situation import Situation
from .toolbox import Toolbox
from .usage import Usage, WindowUse

_PORTABLE_ID = re.compile(r"[A-Za-z0-9_-]{1,40}")


class Turn:
    def __init__(self, toolbox: Toolbox, history: Sequence[ChatMessage], situation: Situation) -> None:
        self._toolbox = toolbox
        self._situation = situation
        self._history = history
        self._new: list[ChatMessage] = []
        self._runs: list[ToolRun] = []
        self.shown = tuple(history)
        """What the model sees: the conversation, and any aside."""
        self.rounds = 0
        self.usage = Usage()
        self.window: WindowUse | None = None
        self.grounding = Grounding()
        self.start = last_user_message(history)

    @property
    def conversation(self) -> list[ChatMessage]:
        return [*self._history, *self._new]

    @property
    def wrote(self) -> bool:
        return self._any_write(self._new)

    @property
    def may_speak_of_saving(self) -> bool:
        """It wrote, or the turn before did and nothing has been proposed since."""
        before = self._history[last_user_message(self._history[: self.start]) : self.start]
        return self.wrote or (not self._situation.waiting and self._any_write(before))

    def aside(self, *messages: ChatMessage) -> None:
        """Shown to the model but never kept, so a rejected amount cannot become evidence for itself."""
        self.shown += messages

    async def run_calls(self, response: ModelResponse) -> Answer | None:
        """One result for each call, in order. Gives the answer if any of them must wait for a yes."""
        self.rounds += 1
        calls = self._with_ids(response.tool_calls)
        if len(calls) > 1 and not any(self._writes(call.name) for call in calls):
            outcomes = await asyncio.gather(*map(self._attempt, calls))
        else:
            outcomes = [await self._attempt(call) for call in calls]

        self._keep(ChatMessage.assistant(response.content, tool_calls=calls, provider_data=response.provider_data))
        earlier = len(self._runs)
        for call, outcome in zip(calls, outcomes, strict=True):
            if isinstance(outcome, Proposed):
                self._keep(ChatMessage.tool(call, {WAITING_FOR_YES: outcome.call.summary}))
            else:
                self._keep(ChatMessage.tool(call, outcome))
                self._runs.append(ToolRun(call.name, _own_args(call), outcome))
        proposals = [outcome for outcome in outcomes if isinstance(outcome, Proposed)]
        if not proposals:
            return None
        # An earlier read that only found the id to act on is not worth telling.
        looked_up = any("id" in proposed.call.args for proposed in proposals)
        told = [run for run in self._runs[:earlier] if not run.failed and (self._writes(run.name) or not looked_up)]
        return self._end_asking(proposals, [*told, *self._runs[earlier:]])

    def end(self, text: str, *, provider_data: Any = None) -> Answer:
        waiting = self._situation.waiting
        if waiting:
            text = replies.paragraphs(text, replies.reminder([call.summary for call in waiting]))
        return self._answer(ChatMessage.assistant(text, provider_data=provider_data), waiting)

    def end_with_results(self, apology: str) -> Answer:
        return self.end(replies.paragraphs(apology, self.results_in_our_words()))

    def results_in_our_words(self) -> str:
        return self._rendered([run for run in self._runs if not run.failed])

    def _end_asking(self, proposals: list[Proposed], beside: list[ToolRun]) -> Answer:
        said = self._history[self.start].content if self._history else ""
        try:
            waiting = join(self._situation.waiting, proposals, said)
        except CofrinhoError as error:
            return self.end(error.message)
        text = replies.paragraphs(self._rendered(beside), replies.proposal([call.summary for call in waiting]))
        return self._answer(ChatMessage.assistant(text), waiting)

    def _answer(self, reply: ChatMessage, pending: tuple[PendingCall, ...]) -> Answer:
        return Answer(
            messages=(*self._new, reply),
            tool_calls=tuple(self._runs),
            pending=pending,
            grounding=self.grounding,
            usage=self.usage,
            window=self.window,
        )

    def _rendered(self, runs: list[ToolRun]) -> str:
        texts = (self._toolbox.render(run.name, run.args, run.result) for run in runs)
        return replies.paragraphs(*dict.fromkeys(texts))

    def _keep(self, message: ChatMessage) -> None:
        self._new.append(message)
        self.shown += (message,)

    def _any_write(self, messages: Sequence[ChatMessage]) -> bool:
        results = (each.result for each in messages if each.role == "tool" and self._writes(each.tool_name or ""))
        return any(map(carried_out, results))

    def _writes(self, name: str) -> bool:
        declaration = self._toolbox.declaration(name)
        return bool(declaration and declaration.writes)

    async def _attempt(self, call: ToolCall) -> Json | Proposed:
        """A refusal goes back to the model. A failed disk or database does not: no other call would help."""
        try:
            if call.malformed:
                raise MalformedArguments(name=call.name)
            outcome = await self._toolbox.attempt(call.name, _own_args(call), self._situation)
        except OutsideError:
            raise
        except CofrinhoError as error:
            return error.to_json()
        if isinstance(outcome, PendingCall):
            replaces = str(call.args.get("replaces"))
            return Proposed(outcome, int(replaces) if replaces.isdecimal() else None)
        if (declaration := self._toolbox.declaration(call.name)) and declaration.usage:
            self.usage += declaration.usage(outcome)
        return outcome

    def _with_ids(self, calls: Sequence[ToolCall]) -> list[ToolCall]:
        """Providers leave ids out and repeat them, and then refuse a history in which they are."""
        taken = {call.id for message in self.shown for call in message.tool_calls}
        fresh = (id for number in count(len(taken) + 1) if (id := f"call_{number}") not in taken)
        identified = []
        for call in calls:
            usable = _PORTABLE_ID.fullmatch(call.id or "") and call.id not in taken
            identified.append(call if usable else evolve(call, id=next(fresh)))
            taken.add(identified[-1].id)
        return identified


def _own_args(call: ToolCall) -> Json:
    """`replaces` speaks to the loop, not to the tool."""
    return {key: value for key, value in call.args.items() if key != "replaces"}
