"""A crash can fall between a write and the storing of its turn. Keys on the changes tell a second delivery so."""

from collections.abc import Iterator
from itertools import count

from ..books import Books
from ..channel import Incoming
from ..errors import AlreadyDone
from ..tools.operation import Once


def already_wrote(books: Books, incoming: Incoming) -> bool:
    return incoming.message_id is not None and books.records.changes.answered(next(_keys(incoming)))


def skipping_repeats(incoming: Incoming) -> Once | None:
    """For writes under `allow`: the n-th write of a message happens once, however often the message comes."""
    if incoming.message_id is None:
        return None
    keys = _keys(incoming)

    def once(books: Books) -> str:
        if books.records.changes.answered(key := next(keys)):
            raise AlreadyDone
        return key

    return once


def unused_key(books: Books, incoming: Incoming) -> str | None:
    """For approved writes, which the waiting list already keeps from repeating."""
    if incoming.message_id is None:
        return None
    return next(key for key in _keys(incoming) if not books.records.changes.answered(key))


def _keys(incoming: Incoming) -> Iterator[str]:
    return (f"{incoming.chat_id}/{incoming.member}/{incoming.message_id}/{number}" for number in count())
