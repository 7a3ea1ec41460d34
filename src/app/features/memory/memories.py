"""Where a member's memory is kept: in the household's database, or in a store of the host's."""

from inspect import iscoroutinefunction
from typing import cast

from attrs import frozen

from ....contexts.agent import Json
from ....contexts.agent.memory import AsyncMemoryStore, Memory, MemoryStore
from ...blocking import on_the_loop
from ...tenant import Tenant
from ...unit_of_work import UnitOfWork


@frozen
class Memories:
    tenant: Tenant
    host_store: MemoryStore | None = None

    def of_speaker(self, uow: UnitOfWork) -> Memory:
        """Within a transaction. With no speaker it is a memory of its own, apart from every member's."""
        return self._of(uow.speaker_id, uow.memory)

    def of(self, member: str | None) -> Memory:
        """For a host to hold on to: each step is a transaction."""
        with self.tenant.reading(member) as uow:
            return self._of(uow.speaker_id, _StepByStep(self.tenant))

    def _of(self, member_id: str | None, ours: MemoryStore) -> Memory:
        if self.host_store is None:
            return Memory(ours, member_id or "", self.tenant.clock)
        return Memory(self.host_store, f"{self.tenant.household_id}/{member_id or ''}", self.tenant.clock)


def blocking_store(store: MemoryStore | AsyncMemoryStore) -> MemoryStore:
    """Memory is used within transactions, which block."""
    return _Awaited(cast(AsyncMemoryStore, store)) if iscoroutinefunction(store.all) else cast(MemoryStore, store)


@frozen
class _Awaited:
    store: AsyncMemoryStore

    def put(self, owner: str, kind: str, key: str, record: Json) -> None:
        on_the_loop(self.store.put(owner, kind, key, record))

    def all(self, owner: str, kind: str) -> list[Json]:
        return on_the_loop(self.store.all(owner, kind))

    def remove(self, owner: str, kind: str, key: str) -> None:
        on_the_loop(self.store.remove(owner, kind, key))


@frozen
class _StepByStep:
    tenant: Tenant

    def put(self, owner: str, kind: str, key: str, record: Json) -> None:
        with self.tenant.writing() as uow:
            uow.memory.put(owner, kind, key, record)

    def all(self, owner: str, kind: str) -> list[Json]:
        with self.tenant.reading() as uow:
            return uow.memory.all(owner, kind)

    def remove(self, owner: str, kind: str, key: str) -> None:
        with self.tenant.writing() as uow:
            uow.memory.remove(owner, kind, key)
