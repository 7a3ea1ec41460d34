"""A scripted `LanguageModel`, for specs that need no network and take milliseconds."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from ..contexts.agent import ModelRequest, ModelResponse, Source, ToolCall


class ScriptExhausted(AssertionError):
    """The model was asked more often than its script foresaw."""


class MockLanguageModel:
    """Answers each request with the next step: a response, an exception to raise, or a function of the request."""

    def __init__(
        self, script: Iterable[ModelResponse | Exception | Callable[[ModelRequest], ModelResponse]] = ()
    ) -> None:
        self._script = deque(script)
        self.requests: list[ModelRequest] = []

    async def complete(self, request: ModelRequest) -> ModelResponse:
        """Records the request in `requests`, and takes the next step."""
        self.requests.append(request)
        if not self._script:
            raise ScriptExhausted(f"the script has no step for request {len(self.requests)}")
        step = self._script.popleft()
        if isinstance(step, Exception):
            raise step
        return step if isinstance(step, ModelResponse) else step(request)


def say(text: str, *, sources: Iterable[Source] = ()) -> ModelResponse:
    """A step that answers in words. With `sources`, it is as if the provider had searched the web."""
    return ModelResponse(text, model="mock", sources=sources)


def call_tool(name: str, args: dict[str, Any] | None = None) -> ModelResponse:
    """A step that calls one tool."""
    return ModelResponse(tool_calls=[ToolCall(name, args or {})], finish_reason="tool_calls", model="mock")


def call_tools(*steps: ModelResponse) -> ModelResponse:
    """Several `call_tool` steps as the parallel calls of one response."""
    calls = [call for step in steps for call in step.tool_calls]
    return ModelResponse(tool_calls=calls, finish_reason="tool_calls", model="mock")
