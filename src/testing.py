"""For a host's specs: a scripted `LanguageModel` that needs no network, and Hypothesis strategies for our values."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from .contexts.agent import ModelRequest, ModelResponse, Source, ToolCall
from .shared import Currency, Money, Month

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

__all__ = ["MockLanguageModel", "ScriptExhausted", "call_tool", "call_tools", "currencies", "monies", "months", "say"]

_Step = ModelResponse | Exception | Callable[[ModelRequest], ModelResponse]


class ScriptExhausted(AssertionError):
    """The model was asked more often than its script foresaw."""


class MockLanguageModel:
    """Answers each request with the next step: a response, an exception to raise, or a function of the request."""

    def __init__(self, script: Iterable[_Step] = ()) -> None:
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


def currencies() -> "SearchStrategy[Currency]":
    """Currencies with two, no and three decimals. It shrinks toward reais. Like the others, it needs `hypothesis`."""
    from hypothesis import strategies

    return strategies.sampled_from(["BRL", "EUR", "USD", "GBP", "ARS", "JPY", "CLP", "KWD"]).map(Currency)


def monies(
    currency: "str | SearchStrategy[str] | None" = None,
    *,
    min_value: Money | None = None,
    max_value: Money | None = None,
) -> "SearchStrategy[Money]":
    """Amounts of either sign, up to the limit of a trillion or within the bounds. Default: their currency, or reais."""
    from hypothesis import strategies

    def within(code: str) -> "SearchStrategy[Money]":
        limit = 10 ** (12 + Currency(code).decimals) - 1
        least = -limit if min_value is None else min_value.expect(Currency(code)).minor
        most = limit if max_value is None else max_value.expect(Currency(code)).minor
        return strategies.integers(least, most).map(lambda minor: Money(minor, code))

    if currency is None:
        currency = next((bound.currency for bound in (min_value, max_value) if bound is not None), "BRL")
    return within(currency) if isinstance(currency, str) else currency.flatmap(within)


def months(first: Month | None = None, last: Month | None = None) -> "SearchStrategy[Month]":
    """Months from `first` to `last`, both included. Default: 2000 to 2099."""
    from hypothesis import strategies

    return strategies.sampled_from(list((first or Month(2000, 1)).through(last or Month(2099, 12))))
