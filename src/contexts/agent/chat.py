"""The agent loop: ask the model, run the tools that it calls, and check what it says."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from attrs import evolve

from ...shared import CofrinhoError
from .answer import Answer, Grounding
from .grounding import claim_of_saving, unconfirmed_amounts
from .messages import ChatMessage
from .model import LanguageModel, ModelRequest, ModelResponse
from .prompt import Persona, second_try, system_prompt
from .pt_br import replies
from .situation import Situation
from .tool import Tool
from .toolbox import Permission, Toolbox, Watch, unwatched
from .turn import Turn


class AgentChat:
    """Stateless: it knows the model and the tools that it was given, and the caller keeps the history."""

    def __init__(
        self,
        model: LanguageModel,
        tools: Iterable[Tool] = (),
        *,
        persona: Persona | None = None,
        permissions: Mapping[str, Permission] | None = None,
        max_rounds: int = 5,
        grounding: bool = True,
        watch: Watch = unwatched,
    ) -> None:
        self._model = model
        self._toolbox = Toolbox(tools, permissions, watch)
        self._persona = persona
        self._max_rounds = max_rounds
        self._grounding = grounding

    async def ask(
        self,
        messages: Sequence[ChatMessage],
        *,
        today: date | None = None,
        member: str | None = None,
        situation: Situation | None = None,
    ) -> Answer:
        """Answer the last of `messages`. After `max_rounds` rounds of calls the model must answer in words."""
        known = situation or Situation()
        known = evolve(known, today=today or known.today, member=member or known.member)
        system = system_prompt(self._persona, known)
        turn = Turn(self._toolbox, messages, known)
        waiting = {call.name for call in known.waiting}
        tools = tuple(
            evolve(tool, correctable=True) if tool.name in waiting else tool for tool in self._toolbox.offered
        )
        while True:
            may_call = turn.rounds < self._max_rounds
            request = ModelRequest(
                system=system,
                messages=turn.shown,
                tools=tools,
                may_call_tools=may_call,
                situation=known,
                turn_start=turn.start,
            )
            try:
                response = await self._model.complete(request)
            except (CofrinhoError, OSError):
                if not turn.wrote:
                    raise
                return turn.end_with_results(replies.FAILED_AFTER_WRITING)  # or they would enter it again
            turn.usage, turn.window = turn.usage + response.usage, response.window
            if response.finish_reason in ("length", "filtered", "refused"):
                return turn.end_with_results(replies.STOPPED[response.finish_reason])
            if not response.tool_calls:
                if answer := self._checked(response, turn, known):
                    return answer
            elif not may_call:
                return turn.end_with_results(replies.OUT_OF_ROUNDS)
            elif answer := await turn.run_calls(response):
                return answer

    def _checked(self, response: ModelResponse, turn: Turn, known: Situation) -> Answer | None:
        """The answer, or None when the model is to have its one more try."""
        text = response.content.strip()
        if not text:
            return turn.end_with_results(replies.NO_WORDS)
        if not self._grounding:
            return turn.end(text, provider_data=response.provider_data)
        doubts = unconfirmed_amounts(text, turn.conversation, self._toolbox.declaration, known.waiting)
        if (claim := claim_of_saving(text)) and not turn.may_speak_of_saving:
            doubts.append(claim)
        earlier = turn.grounding.unconfirmed
        if not doubts:
            turn.grounding = Grounding("corrected" if earlier else "passed", earlier)
            return turn.end(text, provider_data=response.provider_data)
        turn.grounding = Grounding("replaced", tuple(dict.fromkeys((*earlier, *doubts))))
        if earlier:
            return turn.end(turn.results_in_our_words() or replies.UNCONFIRMED)
        rejected = ChatMessage.assistant(text, provider_data=response.provider_data)
        turn.aside(rejected, ChatMessage.user(second_try(doubts)))
        return None
