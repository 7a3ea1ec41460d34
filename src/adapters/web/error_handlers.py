"""How a refusal goes out: as JSON under /api, and as a page everywhere else."""

from typing import Any

from fastapi import Request, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ...app.errors import NoAccess
from ...shared import CofrinhoError
from .api import as_json
from .errors import BadForm, NoSuchRoute, TooManyRequests, WrongMethod, log_outside_failure, status_of
from .guard import kept_token, prefix_of
from .pages.signing import sign_in_page
from .refusals import field_of, in_their_words
from .rendering import render


def _refuse(request: Request, error: CofrinhoError) -> Response:
    status = status_of(error)
    log_outside_failure(error)
    if request.scope["path"].removeprefix(prefix_of(request)).startswith("/api/"):
        response = as_json(error.to_json(), status)
    elif isinstance(error, NoAccess):
        tried = kept_token(request) or request.method == "POST"
        response = sign_in_page(request, status, error.message if tried else "")
    else:
        response = render(request, "problem.html", status, problem=in_their_words(error), field=field_of(error))
    if isinstance(error, NoAccess):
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
