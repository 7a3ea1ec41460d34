"""What the conversation so far leaves open: the last topic, a question of ours, the calls that wait for a yes."""

from collections.abc import Sequence

from attrs import frozen

from .....contexts.agent import ChatMessage, Json, PendingCall, ToolCall
from ..filling import FORMS
from ..requests import Request

KEY = "offline"
_TURNS_REMEMBERED = 3


@frozen
class Exchange:
    call: ToolCall
    result: Json

    @property
    def args(self) -> Json:
        return {name: value for name, value in self.call.args.items() if name != "replaces"}

    @property
    def proposed(self) -> bool:
        return "waitingForYes" in self.result


@frozen
class Thread:
    last: Exchange | None
    """The latest call of the last few turns."""
    draft: Request | None
    """The request that our last reply asked about."""
    waiting: tuple[Request, ...]

    @classmethod
    def of(cls, history: Sequence[ChatMessage], waiting: Sequence[PendingCall]) -> "Thread":
        turns = [at for at, message in enumerate(history) if message.role == "user"][-_TURNS_REMEMBERED:]
        recent = [each for each in exchanges(history[turns[0] if turns else 0 :]) if each.call.name in FORMS]
        # A waiting call's arguments were completed by the application; a correction starts from what was said.
        said = (
            {each.result["waitingForYes"]: each.args for each in exchanges(history) if each.proposed} if waiting else {}
        )
        return cls(
            last=recent[-1] if recent else None,
            draft=carried(history[-1]) if history else None,
            waiting=tuple(
                Request(call.name, said.get(call.summary, call.args), place)
                for place, call in enumerate(waiting, 1)
                if call.name in FORMS
            ),
        )


def exchanges(messages: Sequence[ChatMessage]) -> list[Exchange]:
    calls: dict[str | None, ToolCall] = {}
    found = []
    for message in messages:
        calls |= {call.id: call for call in message.tool_calls}
        if message.role == "tool" and message.tool_call_id in calls:
            found.append(Exchange(calls[message.tool_call_id], message.result))
    return found


def carried(message: ChatMessage) -> Request | None:
    """The request that we left on one of our own messages. Another model's data is not ours to read."""
    data = message.provider_data
    return Request.from_json(data[KEY]) if isinstance(data, dict) and KEY in data else None


def carrying(request: Request) -> Json:
    return {KEY: request.to_json()}
