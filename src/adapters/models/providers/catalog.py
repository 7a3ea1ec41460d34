"""The providers, and all that differs between them. No model id is built in, since ids retire."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from attrs import frozen

from .anthropic_messages import AnthropicMessages
from .chat_completions import ChatCompletions
from .dialect import Dialect
from .google_search import GoogleApis
from .openai_apis import OpenAiApis
from .target import Target


@frozen(kw_only=True)
class Provider:
    dialect: Callable[[Target], Dialect]
    sdk: Literal["openai", "anthropic"] = "openai"
    address: str | None = None
    key_variables: tuple[str, ...] = ()
    """Its usual variables. A provider that has any needs a key."""
    key_prefixes: tuple[str, ...] = ()
    """How its keys start, where that tells them from every other provider's."""
    timeout: float = 60


_LOCAL_TIMEOUT = 300

PROVIDERS = {
    "openai": Provider(
        dialect=OpenAiApis,
        address="https://api.openai.com/v1",
        key_variables=("OPENAI_API_KEY",),
        key_prefixes=("sk-proj-", "sk-svcacct-"),
    ),
    "openrouter": Provider(
        dialect=partial(
            ChatCompletions,
            always={"provider": {"data_collection": "deny"}},
            search_tool={"type": "openrouter:web_search"},
        ),
        address="https://openrouter.ai/api/v1",
        key_variables=("OPENROUTER_API_KEY",),
        key_prefixes=("sk-or-",),
    ),
    "gemini": Provider(
        dialect=GoogleApis,
        address="https://generativelanguage.googleapis.com/v1beta/openai",
        key_variables=("GEMINI_API_KEY", "GOOGLE_API_KEY"),
        key_prefixes=("AIza", "AQ."),
    ),
    "vertex": Provider(dialect=GoogleApis, key_prefixes=("ya29.",)),
    "ollama": Provider(
        dialect=partial(ChatCompletions, limit=1024, second_limit=4096, tool_choice=False, opaque=("reasoning",)),
        address="http://127.0.0.1:11434/v1",
        timeout=_LOCAL_TIMEOUT,
    ),
    "anthropic": Provider(
        dialect=AnthropicMessages,
        sdk="anthropic",
        address="https://api.anthropic.com",
        key_variables=("ANTHROPIC_API_KEY",),
        key_prefixes=("sk-ant-",),
    ),
    "compatible": Provider(dialect=partial(ChatCompletions, limit=2048), timeout=_LOCAL_TIMEOUT),
}
