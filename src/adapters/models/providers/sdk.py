"""The providers' own SDKs, with none of what they would add by themselves.

Left alone, they retry, follow redirects, and take an address, a key and further headers from the environment.
"""

import logging
from contextvars import ContextVar
from typing import TYPE_CHECKING, Self
from urllib.parse import urlsplit

from .errors import BadNetworkSettings
from .target import Target

if TYPE_CHECKING:
    from anthropic import AsyncAnthropic
    from google.genai.client import AsyncClient as AsyncGoogle
    from httpx2 import Request, Response
    from openai import AsyncOpenAI

_KEPT_HEADERS = {
    "host", "accept", "accept-encoding", "content-type", "content-length", "user-agent",
    "anthropic-version", "anthropic-workspace-id",
}  # fmt: skip
_THIS_MACHINE = {"localhost", "127.0.0.1", "::1"}
_UNUSED_KEY = "none"  # given no key at all, an SDK would look for one in the environment

# At DEBUG the SDKs, in some versions, log each request whole. A host's own requests are left as they are.
_sending = ContextVar("sending", default=False)
for _sdk in ("anthropic", "openai"):
    logging.getLogger(f"{_sdk}._base_client").addFilter(lambda _: not _sending.get())


class Refused(Exception):
    """A provider answered with an error status. It stands for each SDK's own exception, which holds the key."""

    def __init__(self, status: int, content: bytes, retry_after: str | None) -> None:
        self.status, self.content, self.retry_after = status, content, retry_after


class Clients:
    """Each SDK's client for one target, over one HTTP client that alone knows the key."""

    def __init__(self, target: Target, key: str) -> None:
        import httpx2

        self._target = target
        self._key = key
        local = urlsplit(target.address).hostname in _THIS_MACHINE  # and so goes through no proxy
        try:
            self._http = httpx2.AsyncClient(
                timeout=None, trust_env=not local, event_hooks={"request": [self._sign], "response": [self._look]}
            )
        except (ImportError, OSError, ValueError, httpx2.InvalidURL):
            raise BadNetworkSettings(**target.facts) from None

    async def __aenter__(self) -> Self:
        self._token = _sending.set(True)
        return self

    async def __aexit__(self, *_: object) -> None:
        _sending.reset(self._token)
        await self._http.aclose()

    @property
    def openai(self) -> "AsyncOpenAI":
        from openai import AsyncOpenAI

        address = self._target.address
        return AsyncOpenAI(api_key=_UNUSED_KEY, base_url=address, max_retries=0, timeout=None, http_client=self._http)

    @property
    def anthropic(self) -> "AsyncAnthropic":
        from anthropic import AsyncAnthropic

        return AsyncAnthropic(
            api_key=_UNUSED_KEY,
            base_url=self._target.address,
            max_retries=0,
            timeout=None,
            http_client=self._http,
            open_telemetry=False,
        )

    @property
    def google(self) -> "AsyncGoogle":
        """Google's native API, which sits one level above its imitation of OpenAI's."""
        from google.genai import Client, types

        options = types.HttpOptions(
            base_url=self._target.address.removesuffix("/openai").removesuffix("/endpoints/openapi"),
            api_version="",
            httpx_async_client=self._http,
            retry_options=types.HttpRetryOptions(attempts=1),
        )
        # With a key and no project, it looks for no credentials and adds no project to the path.
        return Client(vertexai=self._target.provider == "vertex", api_key=_UNUSED_KEY, http_options=options).aio

    async def _sign(self, request: "Request") -> None:
        native_gemini = "x-goog-api-key" in request.headers and self._target.provider == "gemini"
        for name in set(request.headers) - _KEPT_HEADERS:
            del request.headers[name]
        request.headers.update(
            {"x-goog-api-key": self._key} if native_gemini else {"Authorization": f"Bearer {self._key}"}
        )

    async def _look(self, response: "Response") -> None:
        """Before any SDK does, so that a redirect is a refusal like the others."""
        if response.status_code >= 300:
            raise Refused(response.status_code, await response.aread(), response.headers.get("retry-after"))
