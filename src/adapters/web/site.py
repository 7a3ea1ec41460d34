"""What all requests share: one store, one model and one policy, for every household of the database."""

import secrets
import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from datetime import date
from functools import cached_property, lru_cache
from typing import TypeVar

from attrs import Factory, field, frozen
from pydantic import BaseModel

from ...app.access import Holder, digest_of, holder_of
from ...app.errors import NoAccess
from ...app.ports.store import Store
from ...app.requests import Requests
from ...app.tenant import Clock, Tenant
from ...app.unit_of_work import Kept, UnitOfWork
from ...contexts.agent import Declaration
from ...contexts.agent.errors import Denied
from ...facade import Cofrinho
from ...options import Options, assistant_for
from .errors import NoSetUp
from .throttling import RateLimit

R = TypeVar("R", bound=BaseModel)

REQUESTS_A_MINUTE = 300
COSTLY_A_MINUTE = 60
_HOUSEHOLDS_KEPT = 128


@frozen
class SetUp:
    """The right to create a database's first household. It lives only in the process that printed its link."""

    secret: str = field(factory=lambda: secrets.token_urlsafe(32), repr=False)
    lock: threading.Lock = Factory(threading.Lock)


@frozen
class Site:
    store: Store
    only_household: str | None
    today: date | None
    clock: Clock
    options: Options
    set_up: SetUp | None = None
    requests: RateLimit = Factory(lambda: RateLimit(REQUESTS_A_MINUTE))
    costly: RateLimit = Factory(lambda: RateLimit(COSTLY_A_MINUTE))
    _kept: Callable[[str], Kept] = field(factory=lambda: lru_cache(_HOUSEHOLDS_KEPT)(lambda _: Kept()), init=False)

    def admit(self, token: str) -> "Visitor":
        holder = holder_of(self.store, token, self.clock)
        if self.only_household not in (None, holder.household_id):
            raise NoAccess
        self.requests.spend(holder.digest, self.clock())
        tenant = self.tenant(holder.household_id)
        return Visitor(self, holder, tenant, Cofrinho(tenant, **self.options))

    def tenant(self, household_id: str) -> Tenant:
        on_change = self.options.get("on_change")
        return Tenant(self.store, household_id, "web", self.today, self.clock, on_change, kept=self._kept(household_id))

    @property
    def awaits_set_up(self) -> bool:
        return self.set_up is not None and not self.store.households()

    def create_household(self, secret: str, name: str, members: Sequence[str], timezone: str) -> Tenant:
        if not (self.set_up and digest_of(secret) == digest_of(self.set_up.secret)):
            raise NoSetUp
        with self.set_up.lock:
            if self.store.households():
                raise NoSetUp
            return self.tenant(Cofrinho.create(self.store, name=name, members=members, timezone=timezone).id)


@frozen
class Visitor:
    """A signed-in member, for one request. Nothing here can name another household, or speak as another member."""

    _site: Site
    holder: Holder
    tenant: Tenant
    casa: Cofrinho

    @property
    def member(self) -> str:
        return self.holder.member

    @cached_property
    def tools(self) -> dict[str, Declaration]:
        """Those that the policy does not deny."""
        return {each.name: each for each in self.casa.tools}

    def may(self, tool: str) -> bool:
        return tool in self.tools

    def require(self, tool: str) -> None:
        if not self.may(tool):
            raise Denied(name=tool)

    def reading(self) -> AbstractContextManager[UnitOfWork]:
        """As this member, so that another's private expenses come masked."""
        return self.tenant.reading(self.member)

    def needs(self, tool: str, result: type[R], /, **args: object) -> R:
        return result.model_validate(self.casa.call(tool, args, member=self.member))

    def read(self, tool: str, result: type[R], /, **args: object) -> R | None:
        """None when the policy denies the tool: the page then leaves that part out."""
        try:
            return self.needs(tool, result, **args)
        except Denied:
            return None

    def through(self, way: str) -> Cofrinho:
        return Cofrinho(self.tenant.through(way), **self._site.options)

    def requests(self, way: str) -> Requests:
        """The member's own deliberate acts, so a tool under `ask` runs at once."""
        tenant = self.tenant.through(way)
        return Requests(tenant, assistant_for(tenant, **self._site.options), self.member)

    def count_as_costly(self) -> None:
        """A message may cost money at a model's provider, and a file costs time, so both have a lower limit."""
        self._site.costly.spend(self.holder.digest, self.tenant.clock())
