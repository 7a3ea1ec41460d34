"""What the conversation so far leaves open: the last topic, a question of ours, the calls that wait for a yes."""

from collections.abc import Sequence

from attrs import frozen

from .....contexts.agent import ChatMessage, Json, Situation, ToolCall
from .....shared import words
from ..forms import Form, forms
from ..requests import Request

KEY = "offline"
_MISSED = "missed"
_TURNS_REMEMBERED = 2


@frozen
class Exchange:
    call: ToolCall
    result: Json
    question: str = ""
    """The message that led to it."""

    @property
    def form(self) -> Form:
        return forms()[self.call.name]

    @property
    def args(self) -> Json:
        return {name: value for name, value in self.call.args.items() if name != "replaces"}

    @property
    def proposed(self) -> bool:
        return "waitingForYes" in self.result


@frozen
class Thread:
    recent: tuple[Exchange, ...]
    """The calls of the latest turn that made any, if that was a moment ago."""
    draft: Request | None
    """The request that our last reply asked about."""
    waiting: tuple[Request, ...]
    lost: bool = False
    """The last message began a subject that we did not understand, so what came before it is no longer the topic."""

    @property
    def last(self) -> Exchange | None:
        return self.recent[-1] if self.recent else None

    @classmethod
    def of(cls, history: Sequence[ChatMessage], situation: Situation) -> "Thread":
        starts = [at for at, message in enumerate(history) if message.role == "user"]
        turns = [] if situation.after_silence else [history[at:] for at in reversed(starts[-_TURNS_REMEMBERED:])]
        lost = bool(turns) and _was_missed(history[-1]) and words(turns[0][0].content)[:1] != ["e"]
        turns = turns[:1] if lost and not situation.waiting else turns
        recent = ([each for each in exchanges(turn) if each.call.name in forms()] for turn in turns)
        # A waiting call's arguments were completed by the application; a correction starts from what was said.
        said = {
            each.result["waitingForYes"]: each.args
            for each in exchanges(history if situation.waiting else ())
            if each.proposed
        }
        return cls(
            recent=tuple(next(filter(None, recent), ())),
            draft=carried(history[-1]) if turns else None,
            waiting=tuple(
                Request(call.name, said.get(call.summary, call.args), place)
                for place, call in enumerate(situation.waiting, 1)
                if call.name in forms()
            ),
            lost=lost,
        )


def exchanges(messages: Sequence[ChatMessage]) -> list[Exchange]:
    calls: dict[str | None, ToolCall] = {}
    found, question = [], ""
    for message in messages:
        question = message.content if message.role == "user" else question
        calls |= {call.id: call for call in message.tool_calls}
        if message.role == "tool" and message.tool_call_id in calls:
            found.append(Exchange(calls[message.tool_call_id], message.result, question))
    return found


def is_ours(message: ChatMessage) -> bool:
    return isinstance(message.provider_data, dict) and KEY in message.provider_data


def carried(message: ChatMessage) -> Request | None:
    """The request that we left on one of our own messages. Another model's data is not ours to read."""
    data = message.provider_data[KEY] if is_ours(message) else None
    return Request.from_json(data) if data and data["intent"] in forms() else None


def _was_missed(message: ChatMessage) -> bool:
    return is_ours(message) and _MISSED in message.provider_data


def carrying(request: Request | None, *, understood: bool = True) -> Json:
    return {KEY: request and request.to_json()} | ({} if understood else {_MISSED: True})
