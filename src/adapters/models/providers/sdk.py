"""One request through the openai or the anthropic SDK, with none of what they would add by themselves.

Left alone, they retry, follow redirects, and take an address, a key and further headers from the environment.
"""

import logging
from contextvars import ContextVar
from types import ModuleType
from typing import Any, Self
from urllib.parse import urlsplit

from ....contexts.agent import Json
from .dialect import Target
from .errors import BadNetworkSettings
from .failures import Failure, outcome, unreachable

_KEPT_HEADERS = {"accept", "content-type", "user-agent", "anthropic-version"}
_THIS_MACHINE = {"localhost", "127.0.0.1", "::1"}

# At DEBUG the anthropic SDK logs each request whole. A host's own requests are left as they are.
_sending = ContextVar("sending", default=False)
logging.getLogger("anthropic._base_client").addFilter(lambda _: not _sending.get())


class SdkClient:
    def __init__(self, sdk: ModuleType, target: Target, key: str) -> None:
        self._sdk = sdk
        self._target = target
        http = _http_client(sdk, target)
        options = {"api_key": key, "base_url": target.address, "max_retries": 0, "timeout": None, "http_client": http}
        if sdk.__name__ == "anthropic":
            self._client = sdk.AsyncAnthropic(**options, open_telemetry=False)
        else:
            self._client = sdk.AsyncOpenAI(**options)
        unwanted = {name: sdk.omit for name in self._client.default_headers if name.lower() not in _KEPT_HEADERS}
        self._headers = unwanted | {"Authorization": f"Bearer {key}"}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._client.close()

    async def post(self, path: str, content: bytes) -> Json | Failure:
        """A failure is given, not raised: the SDK's exception holds the request and the body, and must not chain."""
        import httpx2

        token = _sending.set(True)
        try:
            options = {"headers": self._headers}
            response = await self._client.post(path, cast_to=httpx2.Response, content=content, options=options)
        except self._sdk.APIStatusError as error:
            response = error.response
        except self._sdk.APIConnectionError as error:
            return unreachable(self._target, passing=not isinstance(error.__cause__, httpx2.ConnectError))
        finally:
            _sending.reset(token)
        return outcome(self._target, response.status_code, response.content, response.headers.get("retry-after"))


def _http_client(sdk: ModuleType, target: Target) -> Any:
    """What is meant for a model on this machine goes through no proxy."""
    import httpx2

    local = urlsplit(target.address).hostname in _THIS_MACHINE
    try:
        return sdk.DefaultAsyncHttpxClient(follow_redirects=False, trust_env=not local)
    except (ImportError, OSError, ValueError, httpx2.InvalidURL):
        raise BadNetworkSettings(**target.facts) from None
