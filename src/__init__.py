"""A Brazilian couple's budget, goals and plans, asked about in Portuguese and answered to the cent."""

from .app.channel import Channel, Incoming
from .bootstrap import load_model
from .contexts.agent import (
    AgentChat,
    Answer,
    BudgetTool,
    ChatMessage,
    ContextWindow,
    FeasibilityTool,
    GoalTool,
    Json,
    LanguageModel,
    ModelRequest,
    ModelResponse,
    Permission,
    Persona,
    Progress,
    Situation,
    Source,
    Text,
    Tool,
    ToolCall,
    Usage,
)
from .contexts.agent.memory import InMemoryStore, Memory, MemoryStore
from .contexts.agent.specialists import Manager, Pipeline, Specialist, Specialists, Team
from .contexts.budget import Budget
from .contexts.goal import Goal
from .contexts.household import Household
from .contexts.planning import FeasibilityCheck, Finances
from .database import Database
from .facade import Cofrinho
from .shared import CofrinhoError, ExchangeRate, Money, Month, Rounding

__all__ = [
    "AgentChat",
    "Answer",
    "Budget",
    "BudgetTool",
    "Channel",
    "ChatMessage",
    "Cofrinho",
    "CofrinhoError",
    "ContextWindow",
    "Database",
    "ExchangeRate",
    "FeasibilityCheck",
    "FeasibilityTool",
    "Finances",
    "Goal",
    "GoalTool",
    "Household",
    "InMemoryStore",
    "Incoming",
    "Json",
    "LanguageModel",
    "Manager",
    "Memory",
    "MemoryStore",
    "ModelRequest",
    "ModelResponse",
    "Money",
    "Month",
    "Permission",
    "Persona",
    "Pipeline",
    "Progress",
    "Rounding",
    "Situation",
    "Source",
    "Specialist",
    "Specialists",
    "Team",
    "Text",
    "Tool",
    "ToolCall",
    "Usage",
    "load_model",
]
