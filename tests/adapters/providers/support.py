"""Models aimed at a test's own server, and two tools for them to call."""

import asyncio

from cofrinho import AgentChat, ChatMessage, CofrinhoError, ModelRequest, Tool
from cofrinho.adapters.models.providers import connect
from tests.adapters.providers.server import Raw

PROVIDERS = ["openai", "openrouter", "gemini", "vertex", "ollama", "anthropic", "compatible"]
KEY = "the-secret-key"


def model_at(server, provider, name="m-1:8b", **settings):
    settings = {"base_url": f"{server.url}/v1", "api_key": KEY, "environment": {}} | settings
    return connect(f"{provider}:{name}", **settings)


def double(number: int = 1):
    """Doubles a number."""
    return {"twice": 2 * number}


def broken():
    """Always fails."""
    raise CofrinhoError("Não deu.")


TOOLS = [Tool.from_function(double), Tool.from_function(broken)]
DECLARED = tuple(tool.declaration for tool in TOOLS)


def complete(model, *messages, **fields):
    return asyncio.run(model.complete(ModelRequest(messages=messages or (ChatMessage.user("oi"),), **fields)))


def turn(model, *earlier, text="oi", **options):
    return asyncio.run(AgentChat(model, TOOLS, **options).ask([*earlier, ChatMessage.user(text)]))


def refusal(status, message, headers=None, **fields):
    return Raw({"error": {"message": message} | fields}, status, headers or {})
