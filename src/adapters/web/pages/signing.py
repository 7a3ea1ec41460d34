"""Signing in and out.

A sign-in link has its token after a "#". Browsers send that part to nobody, so no server, proxy or link preview
ever logs it; the page's script posts it.
"""

from fastapi import APIRouter, Request, Response

from ..bodies import Fields
from ..guard import keep_token, site_of
from ..rendering import redirect, render

router = APIRouter()


@router.get("/entrar")
def sign_in_form(request: Request) -> Response:
    return render(request, "sign_in.html", problem="")


@router.post("/entrar")
def sign_in(request: Request, fields: Fields) -> Response:
    """Takes a token, or a whole link pasted in."""
    token = fields.get("token", "").rpartition("#")[2]
    site_of(request).admit(token)
    response = redirect(request, "")
    keep_token(request, response, token)
    return response


@router.post("/sair")
def sign_out(request: Request) -> Response:
    response = redirect(request, "entrar")
    keep_token(request, response, None)
    return response
