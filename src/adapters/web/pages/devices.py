"""The visitor's own devices, and invitations."""

import re
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response

from ....app.access import IDLE, accesses, invite, may_invite, revoke_tokens
from ..bodies import Posted
from ..errors import BadForm, InField
from ..guard import SignedIn, prefix_of
from ..rendering import page, redirect
from ..site import Visitor
from .actions import refuse_anothers_page

router = APIRouter()

_ADDRESS = re.compile(r"https?://[^\s/?#@]{1,200}(/[^\s?#]{0,200})?")


@router.get("/aparelhos")
def devices(request: Request, visitor: SignedIn) -> Response:
    return _page(request, visitor)


@router.post("/aparelhos/convite")
def invitation(request: Request, visitor: SignedIn, form: Posted) -> Response:
    """The link is in this answer alone: only its digest is stored."""
    refuse_anothers_page(visitor, form.fields)
    site = form.fields.get("address", f"{request.url.scheme}://{request.url.netloc}{prefix_of(request)}")
    if not _ADDRESS.fullmatch(site):
        raise InField("Escreva o endereço inteiro, como https://casa.exemplo.com.br.", "address")
    invited = form.fields.get("member", visitor.member)
    link = f"{site.rstrip('/')}/entrar#{invite(visitor.tenant, visitor.member, invited)}"
    return _page(request, visitor, invited=invited, link=link, link_only_here=_is_this_computer(_host_of(site)))


@router.post("/aparelhos/encerrar")
def revoke(request: Request, visitor: SignedIn, form: Posted) -> Response:
    refuse_anothers_page(visitor, form.fields)
    if not (digest := form.fields.get("access", "")).isalnum():
        raise BadForm
    revoke_tokens(visitor.tenant, visitor.member, digest)
    return redirect(request, "aparelhos")


def _page(request: Request, visitor: Visitor, **shown: object) -> Response:
    with visitor.reading() as uow:
        others = [each for each in uow.household.members if each.id != uow.speaker_id and not each.left_in]
        shown |= {
            "accesses": accesses(uow, visitor.holder.member_id),
            "others": {each.name: may_invite(uow, each.id) for each in others},
        }
    return page(
        request,
        visitor,
        "devices.html",
        here="aparelhos",
        current=visitor.holder.digest,
        idle_days=IDLE.days,
        only_here=_is_this_computer(request.url.hostname or ""),
        **shown,
    )


def _host_of(site: str) -> str:
    with suppress(ValueError):
        return urlsplit(site).hostname or ""
    return ""


def _is_this_computer(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"
