"""Asking a service for JSON. No error from here carries an address, a key or anything that the service wrote."""

import json
import time
from decimal import Decimal
from typing import Any, TypeVar

import httpx2
from pydantic import TypeAdapter

from ...shared import OutsideError

T = TypeVar("T")

_SECONDS = 60
_MAX_MEGABYTES = 20
_ATTEMPTS = 3


class ServiceFailed(OutsideError):
    template = "Não consegui consultar {service}: {cause}. Nada foi gravado; tente de novo mais tarde."


class Refused(ServiceFailed):
    """It answered with an HTTP error."""

    def __init__(self, service: str, status: int) -> None:
        super().__init__(service=service, cause=f"a resposta foi o erro {status}")
        self.status = status


class Service:
    def __init__(self, name: str, client: httpx2.Client) -> None:
        self._name, self._client = name, client

    def ask(self, method: str, url: str, gives: type[T], **request: Any) -> T:
        """Waits as long as a 429 asks, up to a minute, twice. Numbers are read as decimals."""
        for attempt in range(1, _ATTEMPTS + 1):
            status, wait, body = self._send(method, url, request)
            if status != 429 or attempt == _ATTEMPTS:
                break
            time.sleep(min(int(wait), _SECONDS) if wait.isdecimal() and len(wait) < 9 else _SECONDS)
        if status != 200:
            raise Refused(self._name, status)
        try:
            return TypeAdapter(gives).validate_python(json.loads(body, parse_float=Decimal))
        except (ValueError, RecursionError):
            raise self.misunderstood() from None

    def misunderstood(self) -> ServiceFailed:
        return ServiceFailed(service=self._name, cause="a resposta não tem a forma esperada")

    def _send(self, method: str, url: str, request: dict[str, Any]) -> tuple[int, str, bytes]:
        body, deadline = bytearray(), time.monotonic() + _SECONDS
        try:
            with self._client.stream(method, url, timeout=_SECONDS, **request) as response:
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > _MAX_MEGABYTES * 2**20 or time.monotonic() > deadline:
                        cause = f"a resposta passa de {_MAX_MEGABYTES} MB ou de {_SECONDS} segundos"
                        raise ServiceFailed(service=self._name, cause=cause)
                return response.status_code, response.headers.get("Retry-After", ""), bytes(body)
        except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
            raise ServiceFailed(service=self._name, cause=f"sem resposta ({type(error).__name__})") from None
