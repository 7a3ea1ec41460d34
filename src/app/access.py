"""Access tokens: each stands for one member of one household.

A token reads `HOUSEHOLD.SECRET`, so it finds its own household among any number. The secret has 256 random
bits, which is why one fast hash is enough to store it.
"""

import hashlib
import re
import secrets

from attrs import frozen

from .books import Books
from .home import Home
from .ports import Store

_TOKEN = re.compile(r"(?P<household>[A-Za-z0-9_-]{1,64})\.[A-Za-z0-9_-]{43}")


@frozen
class Holder:
    household_id: str
    member: str
    digest: str
    """Tells tokens apart without being one."""


def issue_token(home: Home, member: str) -> str:
    """The only time that the token can be seen. The member's earlier tokens keep working."""
    with home.writing() as books:
        return _issue(books, home.household_id, books.household.member(member).id)


def first_tokens(home: Home) -> dict[str, str]:
    """A token, by name, for each member who never had one. Somebody whose tokens were revoked gets none."""
    with home.writing() as books:
        newcomers = [each for each in books.household.members if not books.records.tokens.ever_issued(each.id)]
        return {each.name: _issue(books, home.household_id, each.id) for each in newcomers}


def revoke_tokens(home: Home, member: str) -> int:
    with home.writing() as books:
        return books.records.tokens.revoke(books.household.member(member).id, books.now)


def holder_of(store: Store, token: str) -> Holder | None:
    """None for whatever is not a working token of a present member, with no hint of why."""
    if not (parts := _TOKEN.fullmatch(token)):
        return None
    household_id, digest = parts["household"], _digest(token)
    with store.reading(household_id) as records:
        if (member_id := records.tokens.owner(digest)) is None:
            return None
        members = records.aggregates.household().members
    return next((Holder(household_id, each.name, digest) for each in members if each.id == member_id), None)


def _issue(books: Books, household_id: str, member_id: str) -> str:
    token = f"{household_id}.{secrets.token_urlsafe(32)}"
    books.records.tokens.add(_digest(token), member_id, books.now)
    return token


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
