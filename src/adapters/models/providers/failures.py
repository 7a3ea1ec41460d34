"""Telling which failure a provider's answer is. The status alone does not: a bad key may be a 400, no credit a 429."""

import json
import math
import re

from attrs import frozen

from ....shared import OutsideError
from . import errors
from .dialect import FaultWithin
from .sdk import Refused
from .target import Target

_BY_WORDS: dict[type[OutsideError], str] = {
    errors.NoCredit: r"insufficient_quota|credit balance|credits are depleted|billing_(error|disabled)",
    errors.SpendingCap: r"reached your specified (workspace )?api usage limits",
    errors.NoWorkspace: r"anthropic-workspace-id",
    errors.BadKey: r"api_key_invalid|api key (not valid|expired)|pass a valid api key",
    errors.ReasoningRefused: r"reasoning_effort",
    errors.ResponsesOnly: r"v1/responses|responses api",
    errors.ThinkingRefused: r"thinking\W+block|prefix_binding|thought.signature|encrypted.content",
    errors.TemperatureRefused: r"temperature",
    errors.NoTools: r"(not|that) support (tool|function)|tools?\W+(use |calling )?(is|are) not supported",
    errors.NoPrivateRoute: r"data policy",
    errors.ContextExceeded: r"context.(length|size|window)|prompt is too long|exceeds the maximum number of tokens",
    errors.UnknownModel: r"model_not_found|not a valid model|decommissioned|retired|no longer available",
}
_BY_STATUS: dict[int, type[OutsideError]] = {
    401: errors.BadKey,
    402: errors.NoCredit,
    403: errors.Forbidden,
    404: errors.UnknownModel,
    408: errors.ProviderFailed,
    410: errors.UnknownModel,
    413: errors.ContextExceeded,
    429: errors.RateLimited,
}
_AT_OLLAMA: dict[type[OutsideError], type[OutsideError]] = {
    errors.UnknownModel: errors.ModelNotPulled,
    errors.Unreachable: errors.OllamaStopped,
}
_RETRY_DELAY = re.compile(r'"retryDelay": "([\d.]+)s"')


@frozen
class Failure:
    error: OutsideError
    passing: bool = False
    """Whether the same request may work a moment later."""
    wait: float | None = None
    """The seconds that the provider asked for."""


def failure_of(error: BaseException, target: Target) -> Failure:
    """What an exception out of an SDK, or out of reading what it gave, comes to."""
    from httpx2 import ConnectError, TransportError

    cause = error.__cause__ or error  # an SDK wraps what its HTTP client raised
    if isinstance(cause, Refused):
        return _failure(target, cause.status, _parsed(cause.content), cause.retry_after)
    if isinstance(cause, TransportError | ConnectionError):
        return Failure(_error(errors.Unreachable, target), passing=not isinstance(cause, ConnectError))
    # Within a stream the SDKs raise a provider's error themselves, with its `body`.
    if fault := error.args[0] if isinstance(error, FaultWithin) else getattr(error, "body", None):
        return _failure(target, _status_of(fault), {"error": fault}, None)
    return Failure(_error(errors.BadResponse, target))


def _parsed(content: bytes) -> object:
    try:
        body = json.loads(content)
    except (ValueError, RecursionError):
        return None
    return body[0] if isinstance(body, list) and body else body  # Gemini wraps an error in an array


def _status_of(fault: object) -> int:
    code = str(fault.get("code")) if isinstance(fault, dict) else ""
    return int(code) if re.fullmatch(r"[45]\d\d", code) else 429 if code == "rate_limit_exceeded" else 502


def _failure(target: Target, status: int, body: object, retry_after: str | None) -> Failure:
    said = json.dumps(body)
    kind = _kind(status, said)
    asked = _RETRY_DELAY.search(said)
    wait = _seconds(asked[1] if asked else retry_after)
    if kind is errors.RateLimited and wait:
        return Failure(_error(errors.RateLimitedFor, target, seconds=math.ceil(wait)), True, wait)
    return Failure(_error(kind, target, status=status), kind in (errors.RateLimited, errors.ProviderFailed), wait)


def _kind(status: int, said: str) -> type[OutsideError]:
    named = next((kind for kind, words in _BY_WORDS.items() if re.search(words, said, re.IGNORECASE)), None)
    if named and (issubclass(named, errors.NoCredit) or status not in (401, 402, 429)):
        return named
    if status == 429 and re.search(r"PerDay|per.day", said):
        return errors.DailyQuota
    if status < 400 or status == 405 or (status == 404 and not re.search("model|endpoints", said, re.IGNORECASE)):
        return errors.WrongAddress
    return _BY_STATUS.get(status, errors.ProviderFailed if status >= 500 else errors.RequestRefused)


def _seconds(text: str | None) -> float | None:
    return float(text) if text and re.fullmatch(r"\d{1,9}(\.\d+)?", text) else None


def _error(kind: type[OutsideError], target: Target, **facts: object) -> OutsideError:
    if target.provider == "ollama":
        kind = _AT_OLLAMA.get(kind, kind)
    return kind(**target.facts, **facts)
