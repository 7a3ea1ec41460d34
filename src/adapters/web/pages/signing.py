"""Signing in and out, and creating the first household.

A link has its secret after a "#". Browsers send that part to nobody, so no server, proxy or link preview ever logs
it; the page's script posts it.
"""

import secrets
from contextlib import suppress

from fastapi import APIRouter, Request, Response

from ....app.access import browser_token, revoke_tokens, sign_in
from ....app.errors import NoAccess
from ....contexts.household import DEFAULT_TIMEZONE
from ....shared import CofrinhoError, OutsideError
from ..bodies import Form, Posted
from ..errors import status_of
from ..guard import keep_token, kept_token, site_of
from ..refusals import in_their_words
from ..rendering import redirect, render
from ..site import Visitor

router = APIRouter()

# In the order in which they are tried, since each browser also claims to be the ones after it.
_SYSTEMS = {name: name for name in ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")}
_BROWSERS = {"Edg": "Edge", "Samsung": "Samsung", "Firefox": "Firefox", "Chrome": "Chrome", "Safari": "Safari"}


@router.get("/entrar")
def sign_in_form(request: Request) -> Response:
    return sign_in_page(request)


def sign_in_page(request: Request, status: int = 200, problem: str = "") -> Response:
    return render(request, "sign_in.html", status, problem=problem, awaits_set_up=site_of(request).awaits_set_up)


@router.post("/entrar")
def enter(request: Request, form: Posted) -> Response:
    """Takes a token, or a whole link pasted in, and gives the browser a token of its own."""
    link = _secret_in(form)
    token = browser_token(link.partition(".")[0], link, _key(form))
    if not _admitted(request, token):
        visitor = site_of(request).admit(link)
        invitation = visitor.holder.digest if visitor.holder.kind == "invitation" else None
        sign_in(visitor.tenant, visitor.member, token, _device(request), invitation)
    return _signed_in(request, token)


@router.post("/sair")
def leave(request: Request) -> Response:
    _replace_token(request, None)
    return redirect(request, "entrar?saiu", leaving=True)


@router.get("/comecar")
def set_up_form(request: Request) -> Response:
    if not site_of(request).awaits_set_up:
        return redirect(request, "")
    return render(request, "set_up.html", problem="", typed={"timezone": DEFAULT_TIMEZONE})


@router.post("/comecar")
def set_up(request: Request, form: Posted) -> Response:
    site, fields, link, key = site_of(request), form.fields, _secret_in(form), _key(form)
    for household_id in site.store.households() if site.set_up else ():
        if _admitted(request, token := browser_token(household_id, link, key)):
            return _signed_in(request, token)
    members = [fields.get("you", ""), *filter(None, [fields.get("partner")])]
    try:
        tenant = site.create_household(link, "Casa", members, fields.get("timezone", DEFAULT_TIMEZONE))
    except (NoAccess, OutsideError):
        raise
    except CofrinhoError as error:
        return render(request, "set_up.html", status_of(error), problem=in_their_words(error), typed=fields)
    sign_in(tenant, members[0], token := browser_token(tenant.household_id, link, key), _device(request))
    return _signed_in(request, token)


def _secret_in(form: Form) -> str:
    return form.fields.get("token", "").rpartition("#")[2]


def _key(form: Form) -> str:
    return form.fields.get("_key") or secrets.token_hex(12)


def _admitted(request: Request, token: str) -> Visitor | None:
    with suppress(NoAccess):
        return site_of(request).admit(token)
    return None


def _signed_in(request: Request, token: str) -> Response:
    _replace_token(request, token)
    return redirect(request, "")


def _replace_token(request: Request, token: str | None) -> None:
    """The browser's own ends. A lasting one, which it may hold from an earlier release, may be in use elsewhere."""
    old = None if kept_token(request) == token else _admitted(request, kept_token(request))
    if old and old.holder.kind == "browser":
        revoke_tokens(old.tenant, old.member, old.holder.digest)
    keep_token(request, token)


def _device(request: Request) -> str:
    agent = request.headers.get("user-agent", "")
    found = (next((name for sign, name in known.items() if sign in agent), "") for known in (_SYSTEMS, _BROWSERS))
    return ", ".join(filter(None, found)) or "Navegador"
