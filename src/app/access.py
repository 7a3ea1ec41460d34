"""Access tokens: each stands for one member of one household.

A token reads `HOUSEHOLD.SECRET`, so it finds its own household among any number. The secret has 256 random
bits, which is why one fast hash is enough to store it.
"""

import hashlib
import re
import secrets
from base64 import urlsafe_b64encode
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Literal, TypeAlias

from attrs import frozen

from .errors import AccessExpired, AccessRevoked, InvitationSpent, InvitesThemselves, NoAccess, UnknownHousehold
from .ports.store import Store, Where
from .ports.tables import Row
from .repositories.chats import MEMORIES, TURNS
from .repositories.credentials import TOKENS
from .repositories.privacy import SECRETS
from .tenant import Clock, Tenant, system_clock
from .unit_of_work import UnitOfWork

Kind: TypeAlias = Literal["lasting", "browser", "invitation"]
"""A lasting token works until revoked, a browser's until it is long idle, and an invitation signs one browser in."""

IDLE = timedelta(days=90)
INVITATION_LIFE = timedelta(days=1)
_LIVES: dict[Kind, timedelta] = {"browser": IDLE, "invitation": INVITATION_LIFE}
_RENEWED_EVERY = timedelta(days=1)
_TOKEN = re.compile(r"(?P<household>[A-Za-z0-9_-]{1,64})\.[A-Za-z0-9_-]{43}")


@frozen
class Holder:
    household_id: str
    member_id: str
    member: str
    digest: str
    """Tells tokens apart without being one."""
    kind: Kind
    renewed: bool
    """This use has just put off a browser's expiry."""


@frozen
class Access:
    """A token that works, as its member may see it."""

    digest: str
    kind: Kind
    device: str | None
    issued_on: date
    used_on: date | None
    """For a browser, to within a day."""


def issue_token(tenant: Tenant, member: str) -> str:
    """The only time that the token can be seen. The member's earlier tokens keep working."""
    with tenant.writing() as uow:
        return _issue(uow, tenant.household_id, uow.household.member(member).id, "lasting")


def first_tokens(tenant: Tenant) -> dict[str, str]:
    """A token, by name, for each member who never had one. Somebody whose tokens were revoked gets none."""
    with tenant.writing() as uow:
        newcomers = [each for each in uow.household.members if not uow.rows.first(TOKENS, member_id=each.id)]
        return {each.name: _issue(uow, tenant.household_id, each.id, "lasting") for each in newcomers}


def may_invite(uow: UnitOfWork, member_id: str) -> bool:
    """An invitation opens all that is private to its member, so another may make it only while nothing is."""
    if member_id == uow.speaker_id:
        return True
    owned = ((SECRETS, "member_id"), (TURNS, "member_id"), (MEMORIES, "owner"))
    has_private = any(uow.rows.first(table, Where(column, "=", member_id), order=()) for table, column in owned)
    return not (has_private or any(each.kind == "browser" for each in accesses(uow, member_id)))


def invite(tenant: Tenant, by: str, member: str) -> str:
    """It replaces any earlier invitation of that member."""
    with tenant.writing(by) as uow:
        invited = uow.household.member(member)
        if not may_invite(uow, invited.id):
            raise InvitesThemselves(member=invited.name)
        _revoke(uow, member_id=invited.id, kind="invitation")
        return _issue(uow, tenant.household_id, invited.id, "invitation")


def browser_token(household_id: str, link: str, key: str) -> str:
    """What a link's secret is exchanged for. It takes the browser's own random key to work it out again.

    So a browser whose answer was lost gets the same token on asking again, though its link is spent.
    """
    secret = urlsafe_b64encode(bytes.fromhex(digest_of(f"{link} {key}"))).decode().rstrip("=")
    return f"{household_id}.{secret}"


def sign_in(tenant: Tenant, member: str, token: str, device: str, invitation: str | None = None) -> None:
    """Makes a `browser_token` work. It ends the member's open invitation, and spends the one with that digest."""
    with tenant.writing() as uow:
        member_id = uow.household.member(member).id
        if invitation and not _revoke(uow, digest=invitation):
            raise InvitationSpent
        _revoke(uow, member_id=member_id, kind="invitation")
        uow.rows.remove(TOKENS, digest=digest_of(token))
        _keep(uow, token, member_id, "browser", device)


def revoke_tokens(tenant: Tenant, member: str, digest: str | None = None) -> int:
    """All of the member's, or one. Gives how many were not yet revoked. A revoked token stays, with its date."""
    with tenant.writing() as uow:
        return _revoke(uow, member_id=uow.household.member(member).id, **({"digest": digest} if digest else {}))


def accesses(uow: UnitOfWork, member_id: str) -> list[Access]:
    """The newest first."""

    def day(instant: str, less: timedelta = timedelta()) -> date:
        return (datetime.fromisoformat(instant) - less).astimezone(uow.zone).date()

    return [
        Access(
            digest=row["digest"],
            kind=row["kind"],
            device=row["device"],
            issued_on=day(row["issued_at"]),
            used_on=day(row["expires_at"], less=IDLE) if row["kind"] == "browser" else None,
        )
        for row in uow.rows.select(TOKENS, member_id=member_id, revoked_at=None, order=("-issued_at",))
        if not _expired(row, uow.now)
    ]


def holder_of(store: Store, token: str, clock: Clock = system_clock) -> Holder:
    """Only somebody who has a token's whole secret learns why it no longer works. Using a browser's renews it."""
    if parts := _TOKEN.fullmatch(token):
        tenant = Tenant(store, parts["household"], clock=clock)
        with suppress(UnknownHousehold):
            return _holder_in(tenant, digest_of(token))
    raise NoAccess


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _holder_in(tenant: Tenant, digest: str) -> Holder:
    with tenant.reading() as uow:
        row, now = uow.rows.first(TOKENS, digest=digest), uow.now
        member = row and next((each for each in uow.household.members if each.id == row["member_id"]), None)
    if not (row and member):
        raise NoAccess
    if row["revoked_at"] or _expired(row, now):
        if row["kind"] == "invitation":
            raise InvitationSpent
        raise AccessRevoked if row["revoked_at"] else AccessExpired(days=IDLE.days)
    if renewed := row["kind"] == "browser" and _expired(row, now + IDLE - _RENEWED_EVERY):
        with tenant.writing() as uow:
            uow.rows.update(TOKENS, {"expires_at": (now + IDLE).isoformat()}, digest=digest)
    return Holder(tenant.household_id, member.id, member.name, digest, row["kind"], renewed)


def _expired(row: Row, now: datetime) -> bool:
    return bool(row["expires_at"]) and datetime.fromisoformat(row["expires_at"]) <= now


def _revoke(uow: UnitOfWork, **which: str) -> int:
    return uow.rows.update(TOKENS, {"revoked_at": uow.now.isoformat()}, revoked_at=None, **which)


def _issue(uow: UnitOfWork, household_id: str, member_id: str, kind: Kind) -> str:
    _keep(uow, token := f"{household_id}.{secrets.token_urlsafe(32)}", member_id, kind)
    return token


def _keep(uow: UnitOfWork, token: str, member_id: str, kind: Kind, device: str | None = None) -> None:
    row = {"digest": digest_of(token), "member_id": member_id, "kind": kind, "device": device, "revoked_at": None}
    expires_at = (uow.now + _LIVES[kind]).isoformat() if kind in _LIVES else None
    uow.rows.add(TOKENS, row | {"issued_at": uow.now.isoformat(), "expires_at": expires_at})
