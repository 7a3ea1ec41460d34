"""Who is asking, and from where. Both are settled before any of the body is read."""

from typing import Annotated, TypeAlias

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...app.errors import NoAccess
from .errors import CrossSite
from .site import Site, Visitor

_A_YEAR = 365 * 24 * 60 * 60
_COOKIE = "cofrinho.cookie"
_BEARER = HTTPBearer(auto_error=False, scheme_name="token", description="From `cofrinho token MEMBER`")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    # Not "no-referrer": browsers would then send a form's origin as "null".
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def prefix_of(request: Request) -> str:
    """Where a host mounted the app, with no final slash."""
    return str(request.scope.get("root_path", "")).rstrip("/")


def _visitor(request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]) -> Visitor:
    visitor = site_of(request).admit(bearer.credentials if bearer else kept_token(request))
    if visitor.holder.kind == "invitation":  # it only signs a browser in
        raise NoAccess
    if visitor.holder.renewed and not bearer:
        keep_token(request, kept_token(request))
    return visitor


SignedIn: TypeAlias = Annotated[Visitor, Depends(_visitor)]


def kept_token(request: Request) -> str:
    return request.cookies.get(_cookie_name(request), "")


def keep_token(request: Request, token: str | None) -> None:
    """In the browser's cookie, with whatever response goes out; None removes it."""
    (response := Response()).set_cookie(
        _cookie_name(request),
        token or "",
        max_age=_A_YEAR if token else 0,
        path=prefix_of(request) or "/",
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="lax",
    )
    request.scope[_COOKIE] = response.headers["set-cookie"]


def _cookie_name(request: Request) -> str:
    """Browsers share cookies between ports, and a demo must not sign anybody out of their own household."""
    port = request.headers.get("host", "").rpartition(":")[2]
    return f"cofrinho-{port}" if port.isascii() and port.isdigit() else "cofrinho"


async def refuse_cross_site_writes(request: Request) -> None:
    """A browser says where a request comes from, in one header or the other. A script sends neither."""
    if request.method == "GET":
        return
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    same_origin = origin is None or origin.partition("://")[2] == request.headers.get("host")
    if not (site in ("same-origin", "none") if site else same_origin):
        raise CrossSite


class ProtectiveHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_protected(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if _COOKIE in scope:
                    headers.append("Set-Cookie", scope[_COOKIE])
                # Only static files have a tag to check against.
                headers["Cache-Control"] = "no-cache" if "etag" in headers else "no-store"
            await send(message)

        await self._app(scope, receive, send_protected)
