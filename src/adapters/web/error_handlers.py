"""How a refusal goes out: as JSON under /api, and as a page everywhere else."""

import logging
from typing import Any

from fastapi import Request, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ...shared import CofrinhoError, OutsideError
from .api import as_json
from .errors import BadForm, NoSuchRoute, NotSignedIn, TooManyRequests, WrongMethod, status_of
from .guard import prefix_of
from .rendering import render

_LOG = logging.getLogger("cofrinho.web")


def _refuse(request: Request, error: CofrinhoError) -> Response:
    status = status_of(error)
    if isinstance(error, OutsideError):
        _LOG.warning("%s: %s", type(error).__name__, error.message)
    if request.scope["path"].removeprefix(prefix_of(request)).startswith("/api/"):
        response = as_json(error.to_json(), status)
    elif isinstance(error, NotSignedIn):
        response = render(request, "sign_in.html", status, problem=error.message if request.method == "POST" else "")
    else:
        response = render(request, "problem.html", status, problem=error.message)
    if isinstance(error, NotSignedIn):
        response.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, TooManyRequests):
        response.headers["Retry-After"] = str(error.seconds)
    return response


def _refuse_in_our_words(request: Request, error: HTTPException) -> Response:
    ours = {404: NoSuchRoute(), 405: WrongMethod(method=request.method)}
    response = _refuse(request, ours.get(error.status_code, BadForm()))
    response.headers.update(error.headers or {})
    return response


def _nobody_is_waiting(request: Request, error: ClientDisconnect) -> Response:
    """A phone that loses its signal in mid-upload is no fault to log."""
    return Response(status_code=400)


HANDLERS: dict[int | type[Exception], Any] = {
    CofrinhoError: _refuse,
    HTTPException: _refuse_in_our_words,
    ClientDisconnect: _nobody_is_waiting,
}
