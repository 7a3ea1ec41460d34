"""What one turn gives back."""

from typing import Literal

from attrs import field, frozen

from ...shared import CofrinhoError
from .approval import PendingCall
from .messages import ChatMessage, Json, failed
from .usage import Source, Usage, WindowUse


@frozen
class ToolRun:
    """A call that ran, or was refused."""

    name: str
    args: Json
    result: Json
    """What the tool gave, or `{"error": {"code", "message"}}`."""
    exception: BaseException | None = field(default=None, eq=False, repr=False, kw_only=True)
    """What a host's tool raised, with its traceback. The model learns only its type."""

    @property
    def failed(self) -> bool:
        return failed(self.result)


def failed_run(name: str, args: Json, error: CofrinhoError) -> ToolRun:
    return ToolRun(name, args, error.to_json(), exception=error.__cause__)


@frozen
class Grounding:
    """What the check of the reply's figures found.

    `passed`: all were confirmed. `corrected`: the model's second try was. `replaced`: neither was, so the
    reply is ours. `unchecked`: the check is off, or the reply was ours from the start.
    """

    outcome: Literal["passed", "corrected", "replaced", "unchecked"] = "unchecked"
    unconfirmed: tuple[str, ...] = ()


@frozen(kw_only=True)
class Answer:
    """One turn's reply, with the calls that ran and those that wait."""

    messages: tuple[ChatMessage, ...]
    """The turn's new messages, ending with the reply. Append them to the history."""
    tool_calls: tuple[ToolRun, ...] = ()
    pending: tuple[PendingCall, ...] = ()
    """Every call that now waits for this member's yes."""
    grounding: Grounding = field(default=Grounding())
    usage: Usage = field(default=Usage())
    """Summed over the turn's model calls, those of specialists too."""
    window: WindowUse | None = None
    """How the last request filled the context window, if there is one."""
    chat_id: str | None = None
    sources: tuple[Source, ...] = ()
    """The pages behind a web search of this turn. The reply lists them too."""

    @property
    def reply(self) -> ChatMessage:
        return self.messages[-1]

    def to_json(self) -> Json:
        return {
            "reply": self.reply.content,
            "toolCalls": [{"name": run.name, "args": run.args, "result": run.result} for run in self.tool_calls],
            "pending": [{"name": call.name, "args": call.args} for call in self.pending],
        }
