"""The store's side of memory is the agent's own port, for one household."""

from ...contexts.agent.memory import MemoryStore

MemoryBook = MemoryStore
