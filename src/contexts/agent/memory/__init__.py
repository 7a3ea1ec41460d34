"""What is remembered about a member between turns: notes, facts, summaries and entities."""

from .extraction import Extraction, extract
from .memory import Memory
from .records import Entity, Fact, Note, NoteKind, Summary
from .store import AsyncMemoryStore, InMemoryStore, MemoryStore

__all__ = [
    "AsyncMemoryStore",
    "Entity",
    "Extraction",
    "Fact",
    "InMemoryStore",
    "Memory",
    "MemoryStore",
    "Note",
    "NoteKind",
    "Summary",
    "extract",
]
