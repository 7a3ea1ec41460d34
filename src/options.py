"""What a host may choose for a household's chat, and the `Kit` that those choices make."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypedDict

from . import bootstrap
from .app.chat.assistant import Assistant
from .app.features.memory.memories import Memories
from .app.features.review.specialist import MonthlyReview
from .app.settings import read_permissions
from .app.tenant import Tenant
from .contexts.agent import ContextWindow, LanguageModel, Permission, Persona, Tool
from .contexts.agent.memory import MemoryStore
from .contexts.agent.specialists import Specialists


class Options(TypedDict, total=False):
    model: LanguageModel | str
    """`offline` (the default), `PROVIDER:NAME`, or the host's own."""
    tools: Iterable[Tool]
    permissions: Mapping[str, Permission] | str | Path | None
    """Tool name to `allow`, `ask` or `deny`, or the path of a JSON file that says so."""
    persona: Persona | None
    memory: MemoryStore | None
    """Default: the household's database."""
    learn: bool
    """Extract facts, entities and summaries after each reply, with one more model call."""
    specialists: Specialists | None
    """Default: a registry of this household's own, with the monthly review."""


def assistant_for(
    tenant: Tenant,
    *,
    model: LanguageModel | str = "offline",
    tools: Iterable[Tool] = (),
    permissions: Mapping[str, Permission] | str | Path | None = None,
    persona: Persona | None = None,
    memory: MemoryStore | None = None,
    learn: bool = False,
    specialists: Specialists | None = None,
) -> Assistant:
    return Assistant(
        model=_model(model),
        host_tools=tuple(tools),
        permissions=_permissions(permissions),
        persona=persona,
        memories=Memories(tenant, memory),
        learn=learn,
        specialists=specialists or Specialists([MonthlyReview()]),
    )


def reusable(options: Options) -> Options:
    """For a server: with what each request would otherwise connect to, read or use up again."""
    return options | {
        "model": _model(options.get("model", "offline")),
        "tools": tuple(options.get("tools", ())),
        "permissions": _permissions(options.get("permissions")),
    }


def _model(chosen: LanguageModel | str) -> ContextWindow:
    if isinstance(chosen, str):
        return bootstrap.language_model(chosen)
    return chosen if isinstance(chosen, ContextWindow) else ContextWindow(chosen)


def _permissions(chosen: Mapping[str, Permission] | str | Path | None) -> Mapping[str, Permission]:
    return read_permissions(chosen) if isinstance(chosen, str | Path) else chosen or {}
