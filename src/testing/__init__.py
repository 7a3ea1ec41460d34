"""For a host's tests: a scripted model, Hypothesis strategies, and the contract that a store must meet."""

from .mock import MockLanguageModel, ScriptExhausted, call_tool, call_tools, say
from .store_contract import StoreContract
from .strategies import currencies, monies, months

__all__ = [
    "MockLanguageModel",
    "ScriptExhausted",
    "StoreContract",
    "call_tool",
    "call_tools",
    "currencies",
    "monies",
    "months",
    "say",
]
