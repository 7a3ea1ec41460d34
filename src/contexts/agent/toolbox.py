"""The one place where tools run, and so the one place where each is allowed, asked about, or denied."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Literal, TypeAlias, get_args

from pydantic_core import to_jsonable_python

from ...shared import CofrinhoError, Money
from .approval import PendingCall
from .errors import BadPermission, Denied, RepeatedTool, ToolFailed, UnknownTool
from .messages import Json
from .pt_br import replies
from .situation import Situation
from .tool import Declaration, Tool
from .wire import money_json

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


Watch: TypeAlias = Callable[[str], AbstractContextManager[object]]
"""Entered around each call with the tool's name, so that whoever has a clock can time and log it."""


def unwatched(name: str) -> AbstractContextManager[object]:
    return nullcontext()


class Toolbox:
    def __init__(
        self, tools: Iterable[Tool], permissions: Mapping[str, Permission] | None = None, watch: Watch = unwatched
    ) -> None:
        self._watch = watch
        self._tools: dict[str, Tool] = {}
        for tool in tools:
            if tool.name in self._tools:
                raise RepeatedTool(name=tool.name)
            self._tools[tool.name] = tool
        declarations = [tool.declaration for tool in self._tools.values()]
        self.policy = policy(declarations, permissions or {})
        self.offered = tuple(each for each in declarations if self.policy[each.name] != "deny")

    def declaration(self, name: str) -> Declaration | None:
        return self._tools[name].declaration if name in self._tools else None

    async def attempt(self, name: str, args: object, situation: Situation) -> Json | PendingCall:
        """For a call that nobody has approved: under `ask` it is only proposed."""
        if self.policy.get(name) != "ask":
            return await self.run(name, args, situation)
        tool = self._tools[name]
        with self._watch(name):
            parsed = tool.declaration.parse(args)
            if tool.propose:
                proposal: PendingCall = await _invoke(name, tool.propose, parsed, situation)
                return proposal
        complete = parsed.model_dump(mode="json", by_alias=True)
        return PendingCall(name, complete, replies.plain_call(name, complete))

    async def run(self, name: str, args: object, situation: Situation) -> Json:
        """For a call that a person or the host's own code has approved. A denied tool is still refused."""
        with self._watch(name if name in self._tools else "unknown"):
            if name not in self._tools:
                raise UnknownTool(name=name, known=", ".join(each.name for each in self.offered))
            if self.policy[name] == "deny":
                raise Denied(name=name)
            tool = self._tools[name]
            value = await _invoke(name, tool.run, tool.declaration.parse(args), situation)
            result = await _invoke(name, _as_json, value)
        return result if isinstance(result, dict) else {"result": result}

    def render(self, name: str, args: Json, result: Json) -> str:
        declaration = self.declaration(name)
        return declaration.render(args, result) if declaration else replies.failure(result["error"])


async def _invoke(name: str, function: Callable[..., Any], *arguments: object) -> Any:
    try:
        value = function(*arguments)
        return await value if inspect.isawaitable(value) else value
    except CofrinhoError:
        raise
    except Exception as error:
        raise ToolFailed(name=name, cause=type(error).__name__) from error


def _as_json(value: object) -> object:
    return to_jsonable_python(value, fallback=_jsonable, inf_nan_mode="null")


def _jsonable(value: object) -> object:
    return money_json(value) if isinstance(value, Money) else str(value)
