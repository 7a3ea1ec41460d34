"""A small client of the Bot API. The token is part of every address, so no error from here carries one."""

import asyncio
import re
from contextlib import suppress
from typing import Any, TypeVar

import httpx2
from pydantic import BaseModel, TypeAdapter, ValidationError

from . import pt_br
from .errors import (
    AnotherReader,
    BadAddress,
    BadProxy,
    BadToken,
    FileTooLarge,
    NoToken,
    Refused,
    TelegramFailed,
    Unreachable,
)
from .wire import Document, File

T = TypeVar("T")

POLL_SECONDS = 50
_ADDRESS = "https://api.telegram.org"
_MAX_FILE_MB = 20
_MAX_FILE = _MAX_FILE_MB * 2**20


class _Advice(BaseModel):
    retry_after: int = 1
    migrate_to_chat_id: int | None = None


class _Envelope(BaseModel):
    ok: bool
    result: Any = None
    parameters: _Advice = _Advice()


class BotApi:
    def __init__(self, token: str | None, address: str | None = None) -> None:
        self._token = _checked_token(token)
        self._address = _checked_address(address or _ADDRESS)
        try:
            self._http = httpx2.AsyncClient(timeout=httpx2.Timeout(POLL_SECONDS + 15, connect=15))
        except (ImportError, OSError, ValueError, httpx2.InvalidURL):
            raise BadProxy from None

    async def call(self, method: str, gives: type[T], **parameters: object) -> T:
        """Waits as a 429 asks, and follows a group to its new id. Retrying anything else is the poller's job."""
        while True:
            status, envelope = await self._post(method, parameters)
            if (moved_to := envelope.parameters.migrate_to_chat_id) not in (None, parameters.get("chat_id")):
                parameters["chat_id"] = moved_to
            elif status == 429:
                await asyncio.sleep(max(1, envelope.parameters.retry_after))
            else:
                break
        if not envelope.ok:
            raise _refusal(method, status)
        try:
            return TypeAdapter(gives).validate_python(envelope.result)
        except ValidationError:
            raise Unreachable(cause=pt_br.unexpected_answer(method)) from None

    async def attempt(self, method: str, **parameters: object) -> None:
        """For a courtesy, whose failure or delay must hold nothing up."""
        with suppress(TelegramFailed):
            await self._post(method, parameters)

    async def download(self, document: Document) -> bytes:
        if document.file_size > _MAX_FILE:
            raise FileTooLarge(megabytes=_MAX_FILE_MB)
        path = (await self.call("getFile", File, file_id=document.file_id)).file_path
        data = bytearray()
        try:
            async with self._http.stream("GET", f"{self._address}/file/bot{self._token}/{path}") as response:
                if response.status_code != 200:
                    raise Unreachable(cause=pt_br.http_error(response.status_code))
                async for chunk in response.aiter_bytes():
                    data += chunk
                    if len(data) > _MAX_FILE:
                        raise FileTooLarge(megabytes=_MAX_FILE_MB)
        except httpx2.HTTPError as error:
            raise Unreachable(cause=type(error).__name__) from None
        return bytes(data)

    async def close(self) -> None:
        await self._http.aclose()

    async def _post(self, method: str, parameters: dict[str, object]) -> tuple[int, _Envelope]:
        given = {name: value for name, value in parameters.items() if value is not None}
        try:
            response = await self._http.post(f"{self._address}/bot{self._token}/{method}", json=given)
            return response.status_code, _Envelope.model_validate_json(response.content)
        except httpx2.HTTPError as error:
            raise Unreachable(cause=type(error).__name__) from None
        except ValidationError:
            raise Unreachable(cause=pt_br.not_the_bot_api(response.status_code)) from None


def _refusal(method: str, status: int) -> Exception:
    if status in (401, 404):
        return BadToken()
    if status == 409:
        return AnotherReader()
    return Unreachable(cause=pt_br.http_error(status)) if status >= 500 else Refused(method=method, status=status)


def _checked_token(token: str | None) -> str:
    if not token:
        raise NoToken
    if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token.strip()):
        raise BadToken
    return token.strip()


def _checked_address(address: str) -> str:
    with suppress(httpx2.InvalidURL):
        url = httpx2.URL(address)
        if url.scheme in ("http", "https") and url.host and (url.port or 0) < 2**16:
            return address.rstrip("/")
    raise BadAddress
