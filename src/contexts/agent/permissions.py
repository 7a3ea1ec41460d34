"""The policy: each tool is allowed, asked about, or denied."""

from collections.abc import Mapping, Sequence
from typing import Literal, get_args

from .errors import BadPermission, UnknownTool
from .tool import Declaration

Permission = Literal["allow", "ask", "deny"]


def policy(tools: Sequence[Declaration], chosen: Mapping[str, Permission]) -> dict[str, Permission]:
    """Reads default to `allow` and all else to `ask`. A misspelt rule would protect nothing, so it is an error."""
    defaults: dict[str, Permission] = {tool.name: "ask" if tool.writes else "allow" for tool in tools}
    for name, rule in chosen.items():
        if name not in defaults:
            raise UnknownTool(name=name, known=", ".join(defaults))
        if rule not in get_args(Permission):
            raise BadPermission(name=name, rule=rule)
    return defaults | dict(chosen)
