"""Access tokens: each stands for one member of one household.

A token reads `HOUSEHOLD.SECRET`, so it finds its own household among any number. The secret has 256 random
bits, which is why one fast hash is enough to store it.
"""

import hashlib
import re
import secrets
from contextlib import suppress

from attrs import frozen

from .errors import UnknownHousehold
from .ports.store import Store
from .repositories.credentials import TOKENS
from .tenant import Tenant
from .unit_of_work import UnitOfWork

_TOKEN = re.compile(r"(?P<household>[A-Za-z0-9_-]{1,64})\.[A-Za-z0-9_-]{43}")


@frozen
class Holder:
    household_id: str
    member: str
    digest: str
    """Tells tokens apart without being one."""


def issue_token(tenant: Tenant, member: str) -> str:
    """The only time that the token can be seen. The member's earlier tokens keep working."""
    with tenant.writing() as uow:
        return _issue(uow, tenant.household_id, uow.household.member(member).id)


def first_tokens(tenant: Tenant) -> dict[str, str]:
    """A token, by name, for each member who never had one. Somebody whose tokens were revoked gets none."""
    with tenant.writing() as uow:
        newcomers = [each for each in uow.household.members if not uow.rows.first(TOKENS, member_id=each.id)]
        return {each.name: _issue(uow, tenant.household_id, each.id) for each in newcomers}


def revoke_tokens(tenant: Tenant, member: str) -> int:
    """How many still worked. A revoked token stays, with its date."""
    with tenant.writing() as uow:
        member_id = uow.household.member(member).id
        return uow.rows.update(TOKENS, {"revoked_at": uow.now.isoformat()}, member_id=member_id, revoked_at=None)


def holder_of(store: Store, token: str) -> Holder | None:
    """None for whatever is not a working token of a present member, with no hint of why."""
    if not (parts := _TOKEN.fullmatch(token)):
        return None
    household_id, digest = parts["household"], digest_of(token)
    with suppress(UnknownHousehold), Tenant(store, household_id).reading() as uow:
        if row := uow.rows.first(TOKENS, digest=digest, revoked_at=None):
            names = (each.name for each in uow.household.members if each.id == row["member_id"])
            return next((Holder(household_id, name, digest) for name in names), None)
    return None


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _issue(uow: UnitOfWork, household_id: str, member_id: str) -> str:
    token = f"{household_id}.{secrets.token_urlsafe(32)}"
    row = {"digest": digest_of(token), "member_id": member_id, "issued_at": uow.now.isoformat(), "revoked_at": None}
    uow.rows.add(TOKENS, row)
    return token
