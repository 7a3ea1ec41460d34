"""Each member's connected banks. They hold a secret, so they are in no history and no export."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from ....contexts.importing import Connection
from ...ports.feeds import BankFeed, Credentials
from ...repositories.credentials import CONNECTIONS
from ...tenant import Tenant
from ...unit_of_work import UnitOfWork
from ..notice import Notice
from . import pt_br
from .errors import BadConnection, NotConnected
from .schemas import ConnectedBank

_MAX_ITEMS = 20
_LONGEST = 500


def connect(tenant: Tenant, feed: BankFeed, member: str, client_id: str, secret: str, items: Iterable[str]) -> None:
    """Replaces what the member had. It is kept only if the service takes it."""
    given = [items] if isinstance(items, str) else items
    credentials = Credentials(client_id.strip(), secret.strip(), tuple(dict.fromkeys(item.strip() for item in given)))
    texts = (credentials.client_id, credentials.secret, *credentials.items)
    if not (
        0 < len(credentials.items) <= _MAX_ITEMS and all(0 < len(t) <= _LONGEST and t.isprintable() for t in texts)
    ):
        raise BadConnection(limit=_MAX_ITEMS)
    with tenant.reading(member) as uow:
        member_id = uow.household.member(member).id
    feed.check(credentials)
    with tenant.writing() as uow:
        kept = uow.repository(CONNECTIONS)
        new = [
            Connection(member_id=member_id, item=item, client_id=credentials.client_id, secret=credentials.secret)
            for item in credentials.items
        ]
        kept.replace(kept.all(member_id=member_id), new)


def disconnect(tenant: Tenant, member: str) -> None:
    with tenant.writing() as uow:
        found = uow.household.member(member)
        if not uow.rows.remove(CONNECTIONS, member_id=found.id):
            raise NotConnected(member=found.name)


def connections(uow: UnitOfWork) -> list[Connection]:
    """Of those who are still members."""
    members = {member.id for member in uow.household.members if (member.left_in or uow.this_month) >= uow.this_month}
    kept = (each for each in uow.repository(CONNECTIONS).all() if each.member_id in members)
    return [evolve(each, trouble=each.trouble_on(uow.today)) for each in kept]


def bank_notices(uow: UnitOfWork) -> Iterator[Notice]:
    for each in connections(uow):
        if text := pt_br.trouble(each, uow.household.name_of(each.member_id)):
            since = each.consent_until if each.trouble in ("expired", "expiring") else each.read_on
            yield Notice.of(f"bank_{each.trouble}", (each.member_id, each.item, str(since)), text)


def connected_banks(uow: UnitOfWork) -> list[ConnectedBank]:
    named = ((each, uow.household.name_of(each.member_id)) for each in connections(uow))
    return [
        ConnectedBank(member=name, bank=each.bank, read_on=each.read_on, trouble=pt_br.trouble(each, name))
        for each, name in named
    ]
