"""What all requests share: one store, one model and one policy, for every household of the database."""

from datetime import date
from functools import cached_property
from typing import TypeVar

from attrs import Factory, frozen
from pydantic import BaseModel

from ...app.access import Holder, holder_of
from ...app.ports.store import Store
from ...app.tenant import Clock, Tenant
from ...contexts.agent import Declaration, Json
from ...contexts.agent.errors import Denied
from ...facade import Cofrinho
from ...options import Options
from .errors import NotSignedIn
from .throttling import RateLimit

R = TypeVar("R", bound=BaseModel)

REQUESTS_A_MINUTE = 300
COSTLY_A_MINUTE = 60


@frozen
class Site:
    store: Store
    only_household: str | None
    today: date | None
    clock: Clock
    options: Options
    requests: RateLimit = Factory(lambda: RateLimit(REQUESTS_A_MINUTE))
    costly: RateLimit = Factory(lambda: RateLimit(COSTLY_A_MINUTE))

    def admit(self, token: str) -> "Visitor":
        holder = holder_of(self.store, token)
        if holder is None or self.only_household not in (None, holder.household_id):
            raise NotSignedIn
        self.requests.spend(holder.digest, self.clock())
        tenant = Tenant(self.store, holder.household_id, "web", self.today, self.clock, self.options.get("on_change"))
        return Visitor(self, holder, tenant, Cofrinho(tenant, **self.options))


@frozen
class Visitor:
    """A signed-in member, for one request. Nothing here can name another household, or speak as another member."""

    _site: Site
    _holder: Holder
    tenant: Tenant
    casa: Cofrinho

    @property
    def member(self) -> str:
        return self._holder.member

    @cached_property
    def tools(self) -> dict[str, Declaration]:
        """Those that the policy does not deny."""
        return {each.name: each for each in self.casa.tools}

    def may(self, tool: str) -> bool:
        return tool in self.tools

    def read(self, tool: str, result: type[R], **args: object) -> R | None:
        """None when the policy denies the tool: the page then leaves that part out."""
        try:
            return result.model_validate(self.casa.call(tool, args, member=self.member))
        except Denied:
            return None

    def run(self, tool: str, args: Json, *, way: str) -> Json:
        """The member's own deliberate act, with no model between, so a tool under `ask` runs at once."""
        return Cofrinho(self.tenant.through(way), **self._site.options).call(tool, args, member=self.member)

    def count_as_costly(self) -> None:
        """A message may cost money at a model's provider, and a file costs time, so both have a lower limit."""
        self._site.costly.spend(self._holder.digest, self.tenant.clock())
