"""The agent loop: ask the model, run the tools that it calls, and check what it says."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from attrs import evolve

from ...shared import CofrinhoError
from .answer import Answer
from .approval import carrying, consent_in, waiting_in
from .errors import OutOfTime
from .messages import ChatMessage
from .model import LanguageModel, ModelRequest
from .prompt import Persona, system_prompt
from .pt_br import replies
from .reply import Editor
from .situation import Situation
from .streaming import Draft, Progress, Tell, Text, streamed
from .tool import Tool
from .toolbox import Permissions, Toolbox, Watch, unwatched
from .turn import Turn
from .window import ContextWindow


class AgentChat:
    """A chat with tools. It keeps nothing: the caller holds the history, and the history holds what waits for a yes.

    `timeout` is the seconds that a whole turn may take; the default is that of a model from `load_model`, or none.
    `watch` is entered around each tool call, with the tool's name.
    """

    _answers_an_agent = False

    def __init__(
        self,
        model: LanguageModel,
        tools: Iterable[Tool] = (),
        *,
        persona: Persona | None = None,
        permissions: Permissions | None = None,
        max_rounds: int = 5,
        grounding: bool = True,
        watch: Watch = unwatched,
        timeout: float | None = None,
    ) -> None:
        self._model = model
        self._toolbox = Toolbox(tools, permissions, watch)
        self._persona = persona
        self._max_rounds = max_rounds
        self._grounding = grounding
        self._timeout = timeout or (model.timeout if isinstance(model, ContextWindow) else None)

    async def ask(
        self,
        messages: Sequence[ChatMessage],
        *,
        today: date | None = None,
        member: str | None = None,
        situation: Situation | None = None,
        metadata: Mapping[str, Any] | None = None,
    ) -> Answer:
        """Answer the last of `messages`. A yes runs the calls that wait for this member, and a no drops them.

        Whoever passes a `situation` keeps the waiting calls: give it `waiting=` the last answer's `pending`.
        """
        return await self._ask(messages, today, member, situation, metadata, None)

    def stream(
        self,
        messages: Sequence[ChatMessage],
        *,
        today: date | None = None,
        member: str | None = None,
        situation: Situation | None = None,
        metadata: Mapping[str, Any] | None = None,
    ) -> AsyncIterator[Progress | Text | Answer]:
        """As `ask`, telling of each tool and of the reply's checked sentences as they come. The answer is last."""
        return streamed(lambda tell: self._ask(messages, today, member, situation, metadata, tell))

    async def _ask(
        self,
        messages: Sequence[ChatMessage],
        today: date | None,
        member: str | None,
        situation: Situation | None,
        metadata: Mapping[str, Any] | None,
        tell: Tell | None,
    ) -> Answer:
        known = situation or Situation(waiting=waiting_in(messages, member))
        known = evolve(
            known, today=today or known.today, member=member or known.member, metadata=metadata or known.metadata
        )
        answer = await self._answer(messages, known, tell)
        if situation is None and (known.waiting or answer.pending):
            return evolve(answer, messages=(*answer.messages[:-1], carrying(answer.reply, member, answer.pending)))
        return answer

    async def _answer(self, messages: Sequence[ChatMessage], known: Situation, tell: Tell | None) -> Answer:
        deadline = self._timeout and asyncio.get_running_loop().time() + self._timeout
        turn = Turn(self._toolbox, messages, known, deadline=deadline, tell=tell)
        if known.waiting and (consent := consent_in(turn.said)):
            return await turn.approve() if consent == "yes" else turn.drop()
        try:
            return await self._rounds(turn, tell)
        except (CofrinhoError, OSError) as error:
            if turn.wrote:
                return turn.end_with_results(replies.FAILED_AFTER_WRITING)  # or they would enter it again
            if isinstance(error, TimeoutError) and deadline:
                raise OutOfTime(seconds=f"{self._timeout:g}".replace(".", ",")) from None
            raise

    async def _rounds(self, turn: Turn, tell: Tell | None) -> Answer:
        """After `max_rounds` rounds of calls the model must answer in words."""
        system = system_prompt(self._persona, turn.situation)
        waiting = {call.name for call in turn.situation.waiting}
        tools = tuple(
            evolve(tool, correctable=True) if tool.name in waiting else tool for tool in self._toolbox.offered
        )
        editor = Editor(turn, checks=self._grounding, for_an_agent=self._answers_an_agent)
        while True:
            may_call = turn.rounds < self._max_rounds
            request = ModelRequest(
                system=system,
                messages=turn.shown,
                tools=tools,
                may_call_tools=may_call,
                situation=turn.situation,
                turn_start=turn.start,
                on_text=tell and Draft(editor.may_show, tell).add,
            )
            async with asyncio.timeout_at(turn.deadline):
                response = await self._model.complete(request)
            turn.count(response)
            if response.finish_reason in ("length", "filtered", "refused"):
                return turn.end_with_results(replies.STOPPED[response.finish_reason])
            if not response.tool_calls:
                if answer := editor.finish(response):
                    return answer
            elif not may_call:
                return turn.end_with_results(replies.OUT_OF_ROUNDS)
            elif answer := await turn.run_calls(response):
                return answer


async def ask_telling(chat: AgentChat, messages: Sequence[ChatMessage], known: Situation, tell: Tell | None) -> Answer:
    """For a stored chat, which streams the turn together with its own steps around it."""
    return await chat._answer(messages, known, tell)
