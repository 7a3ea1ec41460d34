"""Standard `logging` events for each turn, model call and tool. They hold no amounts, names or message text."""

import logging
import secrets
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from attrs import Factory, asdict, evolve, frozen

from ...contexts.agent import ContextWindow, LanguageModel, ModelRequest, ModelResponse
from ...contexts.agent.errors import ToolFailed
from ...shared import CofrinhoError

_log = logging.getLogger("cofrinho")
_log.addHandler(logging.NullHandler())


@frozen
class _Request:
    """What the events of one message or one call share."""

    household: str | None = None
    chat: str | None = None
    id: str = Factory(lambda: secrets.token_hex(6))
    tokens: Counter[str] = Factory(lambda: Counter(input_tokens=0, output_tokens=0))


_request: ContextVar[_Request | None] = ContextVar("request", default=None)
_inner_calls: ContextVar[list[object] | None] = ContextVar("inner_calls", default=None)


@contextmanager
def request(household: str, chat: str | None = None) -> Iterator[Counter[str]]:
    """The events within name this household and chat. Gives the tokens of their model calls so far."""
    outer = _request.set(current := _Request(household, chat))
    try:
        yield current.tokens
    finally:
        _request.reset(outer)


@contextmanager
def event(kind: str, **fields: object) -> Iterator[dict[str, object]]:
    """Logs one record when the block ends, with `fields` as its attributes, unless the block clears them."""
    during, started = _request.get() or _Request(), time.perf_counter()
    shared = {"event": kind, "request_id": during.id, "household": during.household, "chat": during.chat}
    fields, crash = shared | fields | {"outcome": "ok"}, None
    try:
        yield fields
    except BaseException as error:
        fields["outcome"] = error.code if isinstance(error, CofrinhoError) else type(error).__name__
        if isinstance(error, ToolFailed) and error.__cause__:
            # Where it broke, but not its message, which may hold an amount or a secret.
            crash = ToolFailed(error.message).with_traceback(error.__cause__.__traceback__)
        raise
    finally:
        level = logging.ERROR if crash else logging.INFO
        if "event" in fields and _log.isEnabledFor(level):
            fields["latency_ms"] = round((time.perf_counter() - started) * 1000, 1)
            _log.log(level, " ".join(f"{key}={value}" for key, value in fields.items()), extra=fields, exc_info=crash)


@contextmanager
def watch_tool(name: str) -> Iterator[None]:
    with event("tool", tool=name):
        yield


def logged(model: LanguageModel) -> LanguageModel:
    """Each request that reaches the model is logged, so one inside a window, which may make two."""
    if isinstance(model, ContextWindow):
        return evolve(model, model=logged(model.model))
    return model if isinstance(model, _Logged) else _Logged(model)


@frozen
class _Logged:
    model: LanguageModel

    async def complete(self, request: ModelRequest) -> ModelResponse:
        """A host's model may wrap others that log, and then they alone do: no token is counted twice."""
        if (siblings := _inner_calls.get()) is not None:
            siblings.append(self)
        inner: list[object] = []
        outer, name = _inner_calls.set(inner), getattr(self.model, "name", None)
        with event("model", model=name or type(self.model).__name__, input_tokens=0, output_tokens=0) as fields:
            try:
                response = await self.model.complete(request)
            finally:
                _inner_calls.reset(outer)
                if inner:
                    fields.clear()
            if not inner:
                fields |= asdict(response.usage) | {"model": name or response.model or fields["model"]}
                (_request.get() or _Request()).tokens.update(asdict(response.usage))
        return response
