"""What a host may choose for a household's chat, and the `Assistant` that those choices make."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypedDict

from . import bootstrap
from .app.chat.assistant import Assistant
from .app.chat.events import logged
from .app.features.memory.memories import Memories, blocking_store
from .app.features.review.specialist import MonthlyReview
from .app.settings import read_permissions
from .app.tenant import OnChange, Tenant
from .contexts.agent import ContextWindow, LanguageModel, Permission, Permissions, Persona, Tool
from .contexts.agent.memory import AsyncMemoryStore, MemoryStore
from .contexts.agent.specialists import Specialists
from .contexts.agent.toolbox import Decide, rules_of


class Options(TypedDict, total=False):
    """The keyword arguments of whatever opens a household."""

    model: LanguageModel | str
    """`offline` (the default), `PROVIDER:NAME`, or the host's own."""
    tools: Iterable[Tool]
    """The host's own, beside the household's."""
    permissions: Permissions | str | Path | None
    """Tool name to `allow`, `ask`, `deny` or a function; a function for all tools; or the path of a JSON file."""
    persona: Persona | None
    memory: MemoryStore | AsyncMemoryStore | None
    """Default: the household's database."""
    learn: bool
    """Extract facts, entities and summaries after each reply, with one more model call."""
    specialists: Specialists | None
    """Default: a registry of this household's own, with the monthly review."""
    on_change: OnChange | None
    """Called after each change made through this `Cofrinho`. If it fails, that is logged, and the change stands."""
    timeout: float | None
    """Seconds that a turn may take. Default: the model's, if `load_model` made it."""


def assistant_for(
    tenant: Tenant,
    *,
    model: LanguageModel | str = "offline",
    tools: Iterable[Tool] = (),
    permissions: Permissions | str | Path | None = None,
    persona: Persona | None = None,
    memory: MemoryStore | AsyncMemoryStore | None = None,
    learn: bool = False,
    specialists: Specialists | None = None,
    timeout: float | None = None,
    on_change: OnChange | None = None,  # the tenant's to call
) -> Assistant:
    return Assistant(
        model=logged(_model(model)),
        timeout=timeout,
        host_tools=tuple(tools),
        permissions=_permissions(permissions),
        persona=persona,
        memories=Memories(tenant, None if memory is None else blocking_store(memory)),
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
        return bootstrap.load_model(chosen)
    return chosen if isinstance(chosen, ContextWindow) else ContextWindow(chosen)


def _permissions(chosen: Permissions | str | Path | None) -> Mapping[str, Permission | Decide]:
    return read_permissions(chosen) if isinstance(chosen, str | Path) else rules_of(chosen)
