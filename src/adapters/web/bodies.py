"""Reading a request's body, never past its limit.

These are dependencies, not FastAPI's own body parameters, which it would read before looking at the token. A
route lists its visitor first.
"""

import json
from decimal import Decimal
from typing import Annotated, TypeAlias

from attrs import frozen
from fastapi import Depends, Request
from starlette.datastructures import FormData, UploadFile
from starlette.types import Message

from ...contexts.agent import Json
from .errors import BadJson, BodyTooLarge, NoFile

_KB, _MB = 2**10, 2**20
BODY_LIMIT = 64 * _KB
UPLOAD_LIMIT = 20 * _MB


@frozen
class Upload:
    name: str
    data: bytes
    fields: dict[str, str]


@frozen
class Form:
    fields: dict[str, str]
    ids: list[str]
    """Every value of `id`, the one field that may be repeated."""


async def _json(request: Request) -> Json:
    """Numbers are read as decimals. No body is an empty object."""
    try:
        given = json.loads(await _limited(request, BODY_LIMIT).body() or b"{}", parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError):
        raise BadJson from None
    if not isinstance(given, dict):
        raise BadJson
    return given


async def _form(request: Request) -> Form:
    async with _limited(request, BODY_LIMIT).form(max_files=0) as form:
        return Form(_filled(form), [str(each) for each in form.getlist("id")])


async def _upload(request: Request) -> Upload:
    async with _limited(request, UPLOAD_LIMIT).form(max_files=1) as form:
        file = form.get("file")
        if not isinstance(file, UploadFile) or not file.filename:
            raise NoFile
        return Upload(file.filename, await file.read(), _filled(form))


def _filled(form: FormData) -> dict[str, str]:
    """A field left blank is left out."""
    return {name: value.strip() for name, value in form.items() if isinstance(value, str) and value.strip()}


def _limited(request: Request, limit: int) -> Request:
    """The same request, refused as soon as it announces more than the limit, or sends it."""
    too_large = BodyTooLarge(limit=f"{limit // _MB} MB" if limit >= _MB else f"{limit // _KB} kB")
    announced, received = request.headers.get("content-length", ""), 0
    if announced.isdecimal() and int(announced) > limit:
        raise too_large

    async def receive() -> Message:
        nonlocal received
        message = await request.receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise too_large
        return message

    return Request(request.scope, receive)


JsonBody: TypeAlias = Annotated[Json, Depends(_json)]
Posted: TypeAlias = Annotated[Form, Depends(_form)]
Uploaded: TypeAlias = Annotated[Upload, Depends(_upload)]
