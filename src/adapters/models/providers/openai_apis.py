"""OpenAI, whose models differ in how they take tools, and say so only by refusing a request."""

from attrs import evolve

from ....contexts.agent import ModelRequest, ModelResponse
from .chat_completions import ChatCompletions
from .dialect import Dialect
from .errors import ReasoningRefused, ResponsesOnly
from .failures import failure_of
from .responses import Responses
from .sdk import Clients
from .target import Target


class OpenAiApis:
    """Tries Chat Completions, then the same without reasoning, then Responses, and remembers what worked.

    A refusal costs no tokens, and no list of model ids has to be kept. Only Responses can search the web.
    """

    def __init__(self, target: Target) -> None:
        self._chat = ChatCompletions(target, limit_field="max_completion_tokens", always={"store": False})
        self._unreasoning = evolve(self._chat, always={"store": False, "reasoning_effort": "none"})
        self._responses = Responses(target)
        self._known: Dialect = self._chat

    async def complete(self, request: ModelRequest, clients: Clients) -> ModelResponse:
        dialect = self._responses if request.web_search else self._known
        while True:
            try:
                return await dialect.complete(request, clients)
            except Exception as error:
                refusal = failure_of(error, self._chat.target).error
                if dialect is self._responses or not isinstance(refusal, ReasoningRefused | ResponsesOnly):
                    raise
                may_do_without = dialect is self._chat and isinstance(refusal, ReasoningRefused)
                dialect = self._known = self._unreasoning if may_do_without else self._responses
