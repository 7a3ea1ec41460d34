"""One member's memory, over any `MemoryStore`, with a ranked search that ignores case and accents."""

import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from fractions import Fraction
from typing import Any, TypeVar

from attrs import frozen
from pydantic import TypeAdapter, ValidationError

from ....shared import fold, words
from ..errors import BadEntities, MemoryFull, UnknownMemory
from ..messages import Json
from ..pt_br.vocabulary import COMMON_WORDS
from ..schema import validated
from .extraction import Extraction
from .records import Entity, Fact, Note, NoteKind, Record, Summary
from .store import MemoryStore

R = TypeVar("R", bound=Record)

_PROMPT_CHARACTERS = 1500
_STEM = 5


@frozen
class Memory:
    """What is remembered about one owner: notes, facts, summaries and entities."""

    store: MemoryStore
    owner: str
    clock: Callable[[], datetime]

    def save(self, text: str, kind: NoteKind = "fact", *, metadata: Mapping[str, Any] | None = None) -> Note:
        """The same words saved again are one note."""
        return self._put(self._new(Note, text=text, kind=kind, at=self.clock(), metadata=dict(metadata or {})))

    def recent(self, limit: int = 10) -> list[Note]:
        return self._newest_first(Note)[:limit]

    def search(self, query: str, limit: int = 10) -> list[Note]:
        return _ranked(self._newest_first(Note), query)[:limit]

    def recall(self, query: str | None = None) -> list[Record]:
        """Notes, facts and entities: those that fit the query, or all."""
        known: list[Record] = [*self._newest_first(Note), *self._newest_first(Fact), *self._newest_first(Entity)]
        return _ranked(known, query) if query and _stems(query) else known

    def find(self, id: str) -> Record:
        for record in self.recall():
            if record.id == id:
                return record
        raise UnknownMemory(id=id)

    def forget(self, id: str) -> None:
        """A hard delete, which takes along whatever a model derived that repeats most of its words."""
        gone = self.find(id)
        telling = _stems(gone.substance)
        derived: list[Record] = [*self._all(Summary)]
        derived += [each for each in self._all(Fact) if not each.by_hand]
        derived += [each for each in self._all(Entity) if not each.by_hand]
        for record in (gone, *(each for each in derived if 2 * len(_stems(each.wording) & telling) > len(telling))):
            self._remove(record)

    def set_fact(self, key: str, value: str) -> None:
        self._put(self._new(Fact, key=key, value=value))

    def fact(self, key: str) -> str | None:
        return next((fact.value for fact in self._all(Fact) if fold(fact.key) == fold(key)), None)

    def facts(self) -> dict[str, str]:
        return {fact.key: fact.value for fact in self._all(Fact)}

    def add_summary(self, text: str, chat_id: str = "") -> None:
        summary = self._new(Summary, text=text, chat_id=chat_id, at=self.clock())
        kept = self._all(Summary)
        if len(kept) >= Summary.limit:
            self._remove(next((old for old in kept if old.chat_id == chat_id), kept[0]))
        self._put(summary)

    def summaries(self, chat_id: str = "") -> list[Summary]:
        """Oldest first."""
        return [summary for summary in self._all(Summary) if summary.chat_id == chat_id]

    def latest_summary(self, chat_id: str = "") -> Summary | None:
        return next(reversed(self.summaries(chat_id)), None)

    def drop_summaries(self, chat_id: str) -> None:
        for summary in self.summaries(chat_id):
            self._remove(summary)

    def mention(
        self, name: str, type: str = "thing", description: str = "", attributes: Mapping[str, str] | None = None
    ) -> Entity:
        """Add an entity, or merge this mention into the one of that name."""
        return self._mention(name=name, type=type, description=description, attributes=dict(attributes or {}))

    def entities(self) -> list[Entity]:
        return self._all(Entity)

    def dump_entities(self) -> str:
        return json.dumps([entity.model_dump(mode="json") for entity in self.entities()], ensure_ascii=False)

    def load_entities(self, dumped: str) -> None:
        """Each replaces the one of its name. Nothing is loaded unless all are valid and fit."""
        try:
            loaded = TypeAdapter(list[Entity]).validate_json(dumped)
        except ValidationError:
            raise BadEntities from None
        if len({entity.id for entity in (*self.entities(), *loaded)}) > Entity.limit:
            raise MemoryFull(limit=Entity.limit)
        for entity in loaded:
            self._put(entity)

    def absorb(self, learnt: Extraction, chat_id: str = "") -> None:
        """Keep what a model extracted. It never overwrites what was set by hand."""
        if learnt.summary:
            self.add_summary(learnt.summary, chat_id)
        by_hand = {fact.id for fact in self._all(Fact) if fact.by_hand}
        for fact in (Fact(key=key, value=value, by_hand=False) for key, value in learnt.facts.items()):
            if fact.id not in by_hand:
                self._put_making_room(fact, [old for old in self._all(Fact) if not old.by_hand])
        for mention in learnt.entities:
            self._mention(**dict(mention), by_hand=False)

    def for_prompt(self, message: str, chat_id: str = "") -> Json:
        """The chat's summary, then what fits the message, then the newest, within a fixed number of characters."""
        summary = self.latest_summary(chat_id)
        chosen: Json = {"earlierInThisChat": summary.text[: _PROMPT_CHARACTERS // 2]} if summary else {}
        known, room = self.recall(), _PROMPT_CHARACTERS - len(json.dumps(chosen))
        for wording in dict.fromkeys(record.wording for record in (*_ranked(known, message), *known)):
            if (size := len(json.dumps(wording)) + 2) <= room:
                chosen.setdefault("aboutTheSpeaker", []).append(wording)
                room -= size
        return chosen

    def _mention(self, **fields: Any) -> Entity:
        new = self._new(Entity, **fields, first_seen=self.clock(), last_seen=self.clock())
        known = self.entities()
        old = next((entity for entity in known if entity.id == new.id), None)
        return self._put_making_room(old.merged(new) if old else new, [each for each in known if not each.by_hand])

    def _put_making_room(self, record: R, expendable: list[R]) -> R:
        """What a model derived gives way, oldest first, when its shelf is full."""
        if expendable and self._is_full_for(record):
            self._remove(expendable[0])
        return self._put(record)

    def _put(self, record: R) -> R:
        if self._is_full_for(record):
            raise MemoryFull(limit=record.limit)
        self.store.put(self.owner, record.shelf, record.id, record.model_dump(mode="json"))
        return record

    def _is_full_for(self, record: Record) -> bool:
        kept = self._all(type(record))
        return len(kept) >= record.limit and all(old.id != record.id for old in kept)

    def _remove(self, record: Record) -> None:
        self.store.remove(self.owner, record.shelf, record.id)

    def _new(self, model: type[R], /, **fields: Any) -> R:
        return validated(model, fields, name=model.shelf)

    def _all(self, kind: type[R]) -> list[R]:
        return [kind.model_validate(record) for record in self.store.all(self.owner, kind.shelf)]

    def _newest_first(self, kind: type[R]) -> list[R]:
        return self._all(kind)[::-1]


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s")[:_STEM] or word for word in words(text) if word not in COMMON_WORDS}


def _ranked(records: Sequence[R], query: str) -> list[R]:
    """Those that share a word with the query. A rarer word counts for more; ties keep their order."""
    wanted = _stems(query)
    shared = [_stems(record.wording) & wanted for record in records]
    spread = Counter(stem for found in shared for stem in found)
    scores = [sum(Fraction(1, spread[stem]) for stem in found) for found in shared]
    return [records[index] for index in sorted(range(len(records)), key=lambda i: -scores[i]) if scores[index]]
