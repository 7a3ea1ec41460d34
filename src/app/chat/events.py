"""Standard `logging` events for each turn and tool. They hold no amounts, names or message text."""

import logging
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ...shared import CofrinhoError

_log = logging.getLogger("cofrinho")
_request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


@contextmanager
def event(kind: str, **fields: object) -> Iterator[dict[str, object]]:
    """Logs one record when the block ends, with `fields` as its attributes. Nested events share a request id."""
    request_id = _request_id.get() or secrets.token_hex(6)
    outer, started = _request_id.set(request_id), time.perf_counter()
    fields = {"event": kind, "request_id": request_id, **fields, "outcome": "ok"}
    try:
        yield fields
    except BaseException as error:
        fields["outcome"] = error.code if isinstance(error, CofrinhoError) else type(error).__name__
        raise
    finally:
        _request_id.reset(outer)
        fields["latency_ms"] = round((time.perf_counter() - started) * 1000, 1)
        if _log.isEnabledFor(logging.INFO):
            _log.info(" ".join(f"{key}={value}" for key, value in fields.items()), extra=fields)


@contextmanager
def watch_tool(name: str) -> Iterator[None]:
    with event("tool", tool=name):
        yield
