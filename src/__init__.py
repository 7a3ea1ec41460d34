"""A Brazilian couple's budget, goals and plans, asked about in Portuguese and answered to the cent."""

from .app.channel import Channel, Incoming
from .app.facade import Cofrinho
from .contexts.agent import (
    AgentChat,
    Answer,
    BudgetTool,
    ChatMessage,
    FeasibilityTool,
    GoalTool,
    LanguageModel,
    ModelRequest,
    ModelResponse,
    Tool,
    ToolCall,
    Usage,
)
from .contexts.budget import Budget
from .contexts.goal import Goal
from .contexts.household import Household
from .contexts.planning import FeasibilityCheck, Finances
from .shared import CofrinhoError, ExchangeRate, Money, Month

__all__ = [
    "AgentChat",
    "Answer",
    "Budget",
    "BudgetTool",
    "Channel",
    "ChatMessage",
    "Cofrinho",
    "CofrinhoError",
    "ExchangeRate",
    "FeasibilityCheck",
    "FeasibilityTool",
    "Finances",
    "Goal",
    "GoalTool",
    "Household",
    "Incoming",
    "LanguageModel",
    "ModelRequest",
    "ModelResponse",
    "Money",
    "Month",
    "Tool",
    "ToolCall",
    "Usage",
]
