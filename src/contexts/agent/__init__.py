"""A chat that lets a language model call tools, and lets no unconfirmed amount or write through.

These are the names that the whole application uses. `chat` and `finance` are imported by those who need them.
"""

from .answer import Answer, Grounding, ToolRun
from .approval import PendingCall, consent_in
from .messages import ChatMessage, Json, ToolCall
from .model import FinishReason, LanguageModel, ModelRequest, ModelResponse
from .prompt import Persona
from .situation import KnownAccount, KnownCard, KnownGoal, KnownIncome, KnownLine, KnownLoan, KnownShop, Situation
from .streaming import Progress, Text
from .tool import Declaration, Tool
from .toolbox import Permission, Permissions, Toolbox
from .usage import Source, Usage
from .window import ContextWindow

__all__ = [
    "Answer",
    "ChatMessage",
    "ContextWindow",
    "Declaration",
    "FinishReason",
    "Grounding",
    "Json",
    "KnownAccount",
    "KnownCard",
    "KnownGoal",
    "KnownIncome",
    "KnownLine",
    "KnownLoan",
    "KnownShop",
    "LanguageModel",
    "ModelRequest",
    "ModelResponse",
    "PendingCall",
    "Permission",
    "Permissions",
    "Persona",
    "Progress",
    "Situation",
    "Source",
    "Text",
    "Tool",
    "ToolCall",
    "ToolRun",
    "Toolbox",
    "Usage",
    "consent_in",
]
