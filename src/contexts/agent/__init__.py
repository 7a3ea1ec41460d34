"""A chat that lets a language model call tools, and lets no unconfirmed amount or write through."""

from .answer import Answer, Grounding, ToolRun
from .approval import PendingCall, consent_in
from .chat import AgentChat
from .founding import BudgetTool, FeasibilityTool, GoalTool
from .messages import ChatMessage, Json, ToolCall
from .model import FinishReason, LanguageModel, ModelRequest, ModelResponse, Usage
from .permissions import Permission
from .situation import KnownCard, KnownGoal, KnownLine, Situation
from .tool import Declaration, Tool
from .toolbox import Toolbox

__all__ = [
    "AgentChat",
    "Answer",
    "BudgetTool",
    "ChatMessage",
    "Declaration",
    "FeasibilityTool",
    "FinishReason",
    "GoalTool",
    "Grounding",
    "Json",
    "KnownCard",
    "KnownGoal",
    "KnownLine",
    "LanguageModel",
    "ModelRequest",
    "ModelResponse",
    "PendingCall",
    "Permission",
    "Situation",
    "Tool",
    "ToolCall",
    "ToolRun",
    "Toolbox",
    "Usage",
    "consent_in",
]
