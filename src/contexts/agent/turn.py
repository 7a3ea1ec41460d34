"""One turn in progress: its messages, the calls that ran, and the ways in which it can end."""

import asyncio
import re
from collections.abc import Iterable, Sequence
from itertools import count, zip_longest
from typing import Any

from attrs import evolve

from ...shared import CofrinhoError, OutsideError
from .answer import Answer, Grounding, ToolRun, failed_run
from .approval import WAITING_FOR_YES, PendingCall, Proposed, carried_out, join, waiting_before
from .claims import expects_a_write
from .errors import MalformedArguments
from .messages import ChatMessage, Json, ToolCall, last_user_message
from .model import ModelResponse
from .pt_br import replies
from .situation import Situation
from .streaming import Progress, Tell
from .toolbox import Toolbox
from .usage import Source, Usage, WindowUse

_PORTABLE_ID = re.compile(r"[A-Za-z0-9_-]{1,40}")


class Turn:
    def __init__(
        self,
        toolbox: Toolbox,
        history: Sequence[ChatMessage],
        situation: Situation,
        *,
        deadline: float | None,
        tell: Tell | None,
    ) -> None:
        self.toolbox = toolbox
        self.situation = situation
        self.deadline = deadline
        self._tell = tell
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
        self.said = history[self.start].content if history else ""
        self.searched = False
        self.sources: tuple[Source, ...] = ()

    @property
    def conversation(self) -> list[ChatMessage]:
        return [*self._history, *self._new]

    @property
    def wrote(self) -> bool:
        return self._any_write(self._new)

    @property
    def may_speak_of_saving(self) -> bool:
        """It wrote, or the person asks about the turn before, which did, and nothing has been proposed since."""
        before = self._history[last_user_message(self._history[: self.start]) : self.start]
        asks_about_it = self._any_write(before) and "?" in self.said and not self.situation.waiting
        return self.wrote or (asks_about_it and not self.owes_a_write)

    @property
    def owes_a_write(self) -> bool:
        """The person may believe that their message was saved, and it was not."""
        return self._expects_a_write and not self.wrote

    @property
    def _expects_a_write(self) -> bool:
        """They told of money or asked for a change, or are answering a question about having done so."""
        if not any(tool.writes for tool in self.toolbox.declarations):
            return False
        last = self._history[self.start - 1].content if self.start else ""
        read = " ".join(str(run.args) for run in self._runs if not (run.failed or self._writes(run.name)))
        answering = replies.NOTHING_SAVED in last and "?" in last and "?" not in self.said
        return answering or expects_a_write(self.said, read)

    def nothing_saved(self) -> str:
        return replies.NOTHING_SAVED if self.owes_a_write else ""

    def receipts(self) -> str:
        """Our words for the turn's writes. A host's tool that gave no summary has none."""
        written = ((run, self.toolbox.declaration(run.name)) for run in self._runs if not run.failed)
        return self._rendered([run for run, tool in written if tool and tool.writes and (tool.phrase or tool.summary)])

    def count(self, response: ModelResponse) -> None:
        self.usage, self.window = self.usage + response.usage, response.window
        self.searched |= bool(response.sources)
        self._found(response.sources)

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
            outcomes = []
            for call in calls:
                outcomes.append(await self._attempt(call, [each for each in outcomes if isinstance(each, Proposed)]))

        self._keep(ChatMessage.assistant(response.content, tool_calls=calls, provider_data=response.provider_data))
        earlier = len(self._runs)
        for call, outcome in zip(calls, outcomes, strict=True):
            if isinstance(outcome, Proposed):
                self._keep(ChatMessage.tool(call, {WAITING_FOR_YES: outcome.call.summary}))
            else:
                self._keep(ChatMessage.tool(call, outcome.result))
                self._runs.append(outcome)
        proposals = [outcome for outcome in outcomes if isinstance(outcome, Proposed)]
        if not proposals:
            return None
        # An earlier read that only found the id to act on is not worth telling.
        looked_up = any("id" in proposed.call.args for proposed in proposals)
        told = [run for run in self._runs[:earlier] if not run.failed and (self._writes(run.name) or not looked_up)]
        return self._end_asking(proposals, [*told, *self._runs[earlier:]])

    async def approve(self) -> Answer:
        """Run what waits, in order. Nothing is asked of a model."""
        lines = []
        calls = self._with_ids([ToolCall(call.name, call.args) for call in self.situation.waiting])
        for waiting, call in zip(self.situation.waiting, calls, strict=True):
            try:
                run = ToolRun(call.name, call.args, await self.toolbox.run(call.name, call.args, self.situation))
            except CofrinhoError as error:
                run = failed_run(call.name, call.args, error)
            self._keep(ChatMessage.assistant(tool_calls=[call]))
            self._keep(ChatMessage.tool(call, run.result))
            self._runs.append(run)
            text = self._rendered([run])
            lines.append(replies.not_done(waiting.summary, text) if run.failed else text)
        return self._answer(ChatMessage.assistant("\n".join(lines)), ())

    def drop(self) -> Answer:
        return self._answer(
            ChatMessage.assistant(replies.dropped([call.summary for call in self.situation.waiting])), ()
        )

    def end(self, text: str, *, provider_data: Any = None, withdrawn: Sequence[int] = ()) -> Answer:
        held = dict(enumerate(self.situation.waiting, 1))
        if gone := [held.pop(place).summary for place in withdrawn if place in held]:
            text = replies.dropped(gone)
        waiting = tuple(held.values())
        if waiting:
            text = replies.paragraphs(text, replies.reminder([call.summary for call in waiting]))
        return self._answer(ChatMessage.assistant(text, provider_data=provider_data), waiting)

    def end_with_results(self, apology: str) -> Answer:
        return self.end(
            replies.paragraphs(
                apology, self.results_in_our_words(), replies.sources(self.sources), self.nothing_saved()
            )
        )

    def results_in_our_words(self) -> str:
        return self._rendered([run for run in self._runs if not run.failed])

    def _end_asking(self, proposals: list[Proposed], beside: list[ToolRun]) -> Answer:
        try:
            waiting = join(self.situation.waiting, proposals, self.said)
        except CofrinhoError as error:
            return self.end(error.message)
        before = [call.summary for call in self.situation.waiting]
        summaries = [replies.corrected(call.summary, old) for call, old in zip_longest(waiting, before)]
        text = replies.paragraphs(self._rendered(beside), replies.proposal(summaries))
        return self._answer(ChatMessage.assistant(text), waiting)

    def _answer(self, reply: ChatMessage, pending: tuple[PendingCall, ...]) -> Answer:
        return Answer(
            messages=(*self._new, reply),
            tool_calls=tuple(self._runs),
            pending=pending,
            grounding=self.grounding,
            usage=self.usage,
            window=self.window,
            sources=self.sources,
        )

    def _rendered(self, runs: list[ToolRun]) -> str:
        texts = (self.toolbox.render(run.name, run.args, run.result) for run in runs)
        return replies.paragraphs(*dict.fromkeys(texts))

    def _keep(self, message: ChatMessage) -> None:
        self._new.append(message)
        self.shown += (message,)

    def _any_write(self, messages: Sequence[ChatMessage]) -> bool:
        results = (each.result for each in messages if each.role == "tool" and self._writes(each.tool_name or ""))
        return any(map(carried_out, results))

    def _writes(self, name: str) -> bool:
        declaration = self.toolbox.declaration(name)
        return bool(declaration and declaration.writes)

    def _found(self, sources: Iterable[Source]) -> None:
        self.sources = tuple({source.url: source for source in (*self.sources, *sources)}.values())

    async def _attempt(self, call: ToolCall, proposed: Sequence[Proposed] = ()) -> ToolRun | Proposed:
        """A refusal goes back to the model. A failed disk or database does not: no other call would help."""
        tool, args = self.toolbox.declaration(call.name), _own_args(call)
        given = str(call.args.get("replaces"))
        replaces = int(given) if given.isdecimal() else None
        before = waiting_before(self.situation.waiting, proposed, call.name, replaces)
        if tool and self._tell:
            self._tell(Progress(tool.name, tool.title or tool.name))
        try:
            if call.malformed:
                raise MalformedArguments(name=call.name)
            # A write that was cut short might still be stored, and nobody would be told.
            async with asyncio.timeout_at(None if self._writes(call.name) else self.deadline):
                outcome = await self.toolbox.attempt(call.name, args, evolve(self.situation, waiting=before))
        except OutsideError:
            raise
        except CofrinhoError as error:
            return failed_run(call.name, args, error)
        if isinstance(outcome, PendingCall):
            return Proposed(outcome, replaces)
        if tool and tool.usage:
            self.usage += tool.usage(outcome)
        if tool and tool.sources:
            self._found(tool.sources(outcome))
        return ToolRun(call.name, args, outcome)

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
