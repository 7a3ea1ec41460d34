"""Which tools an MCP client is offered, and what it is told about each."""

from collections.abc import Iterable

from mcp import types

from ...app.features.memory.tools import FORGET, RECALL, REMEMBER
from ...contexts.agent import Declaration
from ...contexts.agent.specialists import DELEGATE_TASK

# A client brings its own model, and delegating would run ours.
_LEFT_OUT = frozenset({DELEGATE_TASK.name})
_NEED_A_MEMBER = frozenset({REMEMBER.name, RECALL.name, FORGET.name})


def offered(tools: Iterable[Declaration], *, member: str | None, allow_writes: bool) -> dict[str, Declaration]:
    left_out = _LEFT_OUT if member else _LEFT_OUT | _NEED_A_MEMBER
    return {tool.name: tool for tool in tools if tool.name not in left_out and (allow_writes or not tool.writes)}


def described(tool: Declaration) -> types.Tool:
    """No write is called idempotent: even one that changes nothing adds an audit entry for `undo` to find."""
    return types.Tool(
        name=tool.name,
        title=tool.title or None,
        description=tool.description,
        input_schema=tool.parameters | {"additionalProperties": False},
        output_schema=tool.result.model_json_schema(mode="serialization") if tool.result else None,
        annotations=types.ToolAnnotations(
            read_only_hint=not tool.writes,
            destructive_hint=tool.writes and not tool.only_adds,
            idempotent_hint=not tool.writes,
            open_world_hint=False,
        ),
    )
