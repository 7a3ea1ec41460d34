"""The one place where tools run, and so the one place where each is allowed, asked about, or denied."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any, Literal, TypeAlias, get_args

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from ...shared import CofrinhoError, Money
from ...shared.money import money_json
from .approval import PendingCall
from .errors import BadPermission, Denied, RepeatedTool, ToolFailed, UnknownTool
from .messages import Json, ToolCall
from .pt_br import replies
from .situation import Situation
from .tool import Declaration, Tool

Permission: TypeAlias = Literal["allow", "ask", "deny"]
"""Run the call, wait for a yes, or refuse it."""
Decide: TypeAlias = Callable[[ToolCall, Situation], Permission | Awaitable[Permission | None] | None]
"""Rules on one call, given its arguments and its caller. None leaves the tool's default."""
Permissions: TypeAlias = Mapping[str, Permission | Decide] | Decide
"""A rule for each tool by name, with `"*"` for all others. A function alone rules on every tool."""


def rules_of(permissions: Permissions | None) -> Mapping[str, Permission | Decide]:
    return {"*": permissions} if callable(permissions) else permissions or {}


Watch: TypeAlias = Callable[[str], AbstractContextManager[object]]
"""Entered around each call with the tool's name, so that whoever has a clock can time and log it."""


def unwatched(name: str) -> AbstractContextManager[object]:
    return nullcontext()


class Toolbox:
    def __init__(self, tools: Iterable[Tool], permissions: Permissions | None = None, watch: Watch = unwatched) -> None:
        self._watch = watch
        self._tools: dict[str, Tool] = {}
        for tool in tools:
            if tool.name in self._tools:
                raise RepeatedTool(name=tool.name)
            self._tools[tool.name] = tool
        self.declarations = tuple(tool.declaration for tool in self._tools.values())
        self._rules = rules_of(permissions)
        # A misspelt rule would protect nothing.
        for name, rule in self._rules.items():
            if name != "*" and name not in self._tools:
                raise UnknownTool(name=name, known=", ".join(self._tools))
            if not callable(rule):
                _checked(name, rule)
        self.offered = tuple(each for each in self.declarations if self._rule(each.name) != "deny")

    def declaration(self, name: str) -> Declaration | None:
        return self._tools[name].declaration if name in self._tools else None

    def unattended(self) -> dict[str, Tool]:
        """The reads, for an agent that has nobody to ask. Each runs only where the policy allows it outright."""

        async def run(name: str, args: BaseModel, situation: Situation) -> Any:
            if await self._permission(name, args, situation) != "allow":
                raise Denied(name=name)
            return await _invoke(name, self._tools[name].run, args, situation)

        reads = (tool for tool in self.offered if not tool.writes and self._rule(tool.name) != "ask")
        return {tool.name: Tool(tool, partial(run, tool.name)) for tool in reads}

    async def attempt(self, name: str, args: object, situation: Situation) -> Json | PendingCall:
        """For a call that nobody has approved: under `ask` it is only proposed."""
        with self._watch(name if name in self._tools else "unknown"):
            tool, parsed, permission = await self._admitted(name, args, situation)
            if permission == "allow":
                return await _result(tool, parsed, situation)
            if tool.propose:
                proposal: PendingCall = await _invoke(name, tool.propose, parsed, situation)
                return proposal
            complete = parsed.model_dump(mode="json", by_alias=True)
            if summary := tool.declaration.summary:
                return PendingCall(name, complete, await _invoke(name, summary, parsed))
            return PendingCall(name, complete, replies.plain_call(tool.declaration.title or name, complete))

    async def run(self, name: str, args: object, situation: Situation) -> Json:
        """For a call that a person or the host's own code has approved. A denied one is still refused."""
        with self._watch(name if name in self._tools else "unknown"):
            tool, parsed, _ = await self._admitted(name, args, situation)
            return await _result(tool, parsed, situation)

    def render(self, name: str, args: Json, result: Json) -> str:
        declaration = self.declaration(name)
        return declaration.render(args, result) if declaration else replies.failure(result["error"])

    async def _admitted(self, name: str, args: object, situation: Situation) -> tuple[Tool, BaseModel, Permission]:
        if name not in self._tools:
            raise UnknownTool(name=name, known=", ".join(each.name for each in self.offered))
        if self._rule(name) != "deny":
            parsed = self._tools[name].declaration.parse(args)
            if (permission := await self._permission(name, parsed, situation)) != "deny":
                return self._tools[name], parsed, permission
        raise Denied(name=name)

    async def _permission(self, name: str, args: BaseModel, situation: Situation) -> Permission:
        rule = self._rule(name)
        if not callable(rule):
            return rule
        call = ToolCall(name, args.model_dump(mode="json", by_alias=True, exclude_none=True))
        decided = await _invoke(name, rule, call, situation)
        return self._default(name) if decided is None else _checked(name, decided)

    def _rule(self, name: str) -> Permission | Decide:
        return self._rules.get(name) or self._rules.get("*") or self._default(name)

    def _default(self, name: str) -> Permission:
        return "ask" if self._tools[name].declaration.writes else "allow"


def _checked(name: str, rule: Permission) -> Permission:
    if rule not in get_args(Permission):
        raise BadPermission(name=name, rule=rule)
    return rule


async def _result(tool: Tool, args: BaseModel, situation: Situation) -> Json:
    result = await _invoke(tool.name, _as_json, await _invoke(tool.name, tool.run, args, situation))
    return result if isinstance(result, dict) else {"result": result}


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
