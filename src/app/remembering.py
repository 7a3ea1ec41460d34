"""Where a member's memory is kept: in the household's database, or in a store of the host's."""

from attrs import frozen

from ..contexts.agent import Json
from ..contexts.agent.memory import Memory, MemoryStore
from .books import Books
from .home import Home


@frozen
class Memories:
    home: Home
    host_store: MemoryStore | None = None

    def of_speaker(self, books: Books) -> Memory:
        """Within a transaction. With no speaker it is a memory of its own, apart from every member's."""
        return self._of(books.speaker_id, books.records.memory)

    def of(self, member: str | None) -> Memory:
        """For a host to hold on to: each step is a transaction."""
        with self.home.reading(member) as books:
            return self._of(books.speaker_id, _StepByStep(self.home))

    def _of(self, member_id: str | None, ours: MemoryStore) -> Memory:
        if self.host_store is None:
            return Memory(ours, member_id or "", self.home.clock)
        return Memory(self.host_store, f"{self.home.household_id}/{member_id or ''}", self.home.clock)


@frozen
class _StepByStep:
    home: Home

    def put(self, owner: str, kind: str, key: str, record: Json) -> None:
        with self.home.writing() as books:
            books.records.memory.put(owner, kind, key, record)

    def all(self, owner: str, kind: str) -> list[Json]:
        with self.home.reading() as books:
            return books.records.memory.all(owner, kind)

    def remove(self, owner: str, kind: str, key: str) -> None:
        with self.home.writing() as books:
            books.records.memory.remove(owner, kind, key)
