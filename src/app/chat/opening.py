"""What is loaded before a turn: the thread's history, what waits in it, and the household's names."""

from datetime import timedelta

from attrs import frozen

from ...contexts.agent import ChatMessage, KnownCard, KnownGoal, KnownLine, PendingCall, Situation
from ..books import Books
from ..ports.chats import StoredTurn, Thread

SILENCE = timedelta(hours=1)
_TURNS_LOADED = 30


@frozen
class Opening:
    thread: Thread
    history: tuple[ChatMessage, ...]
    situation: Situation
    expired: tuple[PendingCall, ...]
    """Calls that waited through an hour's silence. They are not in `situation.waiting`."""
    answered: StoredTurn | None
    """The turn that this very message already had, if it is being delivered again."""
    interrupted: bool = False
    """This message wrote something before, but its turn was never stored."""


def open_turn(books: Books, chat_id: str, message_id: str | None = None) -> Opening:
    chats = books.records.chats
    thread = Thread(chat_id, books.speaker_id)
    turns, held = chats.turns(thread, _TURNS_LOADED), chats.waiting(thread)
    silent = bool(turns) and books.now - turns[-1].at >= SILENCE
    return Opening(
        thread=thread,
        history=tuple(message for turn in turns for message in turn.messages),
        situation=_situation(books, () if silent else held),
        expired=held if silent else (),
        answered=chats.turn_for(thread, message_id) if message_id else None,
    )


def _situation(books: Books, waiting: tuple[PendingCall, ...]) -> Situation:
    lines = books.budget.lines_in(books.this_month)
    return Situation(
        today=books.today,
        member=books.speaker_name,
        currency=books.currency,
        members=tuple(member.name for member in books.household.members),
        categories=tuple(sorted(books.categories)),
        lines=tuple(KnownLine(line.category, line.amount, line.name, line.due_day) for line in lines),
        cards=tuple(KnownCard(card.name, books.member_name(card.owner_id)) for card in books.budget.cards),
        goals=tuple(KnownGoal(goal.name, goal.currency, goal.deadline, goal.archived) for goal in books.goals),
        waiting=waiting,
    )
