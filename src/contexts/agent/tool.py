"""A tool: one declaration that chat, `call`, the web and MCP all share, and the function that runs it."""

import inspect
import json
import re
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from string import Formatter
from typing import Any

from attrs import field, frozen
from pydantic import BaseModel, ConfigDict, PydanticSchemaGenerationError, create_model

from ...shared import Money, Month, printable
from .errors import BadSummary, BadToolName, UnsupportedParameter
from .messages import Json, failed
from .pt_br import replies
from .schema import portable_schema, validated
from .situation import Situation
from .usage import Source, Usage
from .wire import MoneyIn, MonthIn

_REPLACES = {"replaces": {"type": "integer", "description": "The number of the waiting call corrected; 0 if none"}}


def _tool_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name):
        raise BadToolName(name=name)
    return name


@frozen(kw_only=True)
class Declaration:
    """What a tool is called, takes and gives, and how that reads."""

    name: str = field(converter=_tool_name)
    title: str = ""
    """For the couple, in Portuguese."""
    description: str
    """For a model."""
    cues: str = ""
    """Portuguese words that make it likely, for a model that cannot be shown every tool. "0" is any number."""
    arguments: type[BaseModel]
    result: type[BaseModel] | None = None
    phrase: Callable[[Any, Any], str] | None = None
    """How a result reads in Portuguese, given the arguments and the result as their models."""
    writes: bool = False
    only_adds: bool = False
    """A write that replaces and removes nothing."""
    evidence: Callable[[Json], object] = lambda result: result
    """The part of a result whose amounts may ground a reply."""
    usage: Callable[[Json], Usage] | None = None
    """For a tool that calls a model: the tokens that a result says it took."""
    sources: Callable[[Json], Iterable[Source]] | None = None
    """For a tool that searches the web: the pages that a result names."""
    summary: Callable[[Any], str] | None = None
    """How a call reads in Portuguese, given its parsed arguments: what the person confirms, and then the receipt."""
    correctable: bool = False
    """A call of this tool waits for a yes, so a model may say that a new one replaces it."""

    @property
    def parameters(self) -> Json:
        schema = portable_schema(self.arguments)
        return schema | {"properties": schema["properties"] | _REPLACES} if self.correctable else schema

    @cached_property
    def size(self) -> int:
        """The characters that it takes to describe it to a model."""
        return len(json.dumps([self.name, self.description, self.parameters]))

    def parse(self, args: object) -> BaseModel:
        return validated(self.arguments, args, name=self.name)

    def render(self, args: Json, result: Json) -> str:
        """Our own words for what a call gave, or for why it failed."""
        if failed(result):
            return replies.failure(result["error"])
        if self.phrase is None and self.summary:
            return replies.done(self.summary(self.parse(args)))
        if self.phrase is None or self.result is None:
            return replies.plain_result(self.name, result)
        return self.phrase(self.parse(args), self.result.model_validate(result))


@frozen
class Tool:
    """A declaration and the function that runs it. Make one with `from_function`."""

    declaration: Declaration
    run: Callable[[Any, Situation], Any]
    """Takes the parsed arguments; may be async."""
    propose: Callable[[Any, Situation], Any] | None = None
    """Gives the `PendingCall` to be confirmed, and changes nothing; may be async."""

    @property
    def name(self) -> str:
        return self.declaration.name

    @staticmethod
    def from_function(
        function: Callable[..., Any],
        *,
        name: str | None = None,
        description: str | None = None,
        writes: bool = False,
        title: str = "",
        summary: str | Callable[..., str] | None = None,
        cues: str = "",
    ) -> "Tool":
        """A host's typed function, sync or async, described by its docstring.

        Pass `writes=True` if it changes anything, so that it waits for a yes. A `CofrinhoError` that it raises
        reaches the model whole; of any other exception the model learns only the type, as it may hold a secret.

        A parameter annotated `Situation` is hidden from the model, and gets the caller: member, day, household, chat
        and metadata. `summary` is how a call reads: a template such as "Pix de {amount} para {to}.", or a function
        that takes the arguments by name. `title` and `cues` are as in `Declaration`.
        """
        host = _HostFunction(function)
        declaration = Declaration(
            name=name or host.name,
            description=description or host.description,
            arguments=host.arguments(),
            writes=writes,
            title=title,
            cues=cues,
            summary=host.summarised_by(summary) if summary else None,
        )
        return Tool(declaration, host)


_OURS: dict[object, object] = {
    Money: MoneyIn,
    Month: MonthIn,
    Money | None: MoneyIn | None,
    Month | None: MonthIn | None,
}


class _HostFunction:
    """A function, `partial` or callable object. What a `partial` fixed by keyword is not the model's to change."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        plain, fixed = (function.func, function.keywords) if isinstance(function, partial) else (function, {})
        self.name: str = getattr(plain, "__name__", type(plain).__name__)
        self.description = inspect.getdoc(plain) or ""
        self._parameters = [
            each
            for each in inspect.signature(function, eval_str=True).parameters.values()
            if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD) and each.name not in fixed
        ]

    def arguments(self) -> type[BaseModel]:
        fields: dict[str, Any] = {
            each.name: (_wire_type(each), ... if each.default is each.empty else each.default)
            for each in self._parameters
            if each.annotation is not Situation
        }
        try:
            return create_model("Arguments", __config__=ConfigDict(extra="forbid"), **fields)
        except PydanticSchemaGenerationError:
            raise UnsupportedParameter(name=self.name) from None

    def summarised_by(self, summary: str | Callable[..., str]) -> Callable[[BaseModel], str]:
        """On one line, so that a value cannot add a line of its own to a list of calls."""
        write = summary.format if isinstance(summary, str) else summary
        if isinstance(summary, str):
            used = {re.split(r"[.\[]", name)[0] for _, name, *_ in Formatter().parse(summary) if name is not None}
            if unknown := used - self.arguments().model_fields.keys():
                raise BadSummary(name=self.name, field=min(unknown))
        return lambda args: " ".join(printable(write(**dict(args))).split())

    def __call__(self, args: BaseModel, situation: Situation) -> Any:
        given = dict(args) | {each.name: situation for each in self._parameters if each.annotation is Situation}
        positional = [given.pop(each.name) for each in self._parameters if each.kind is each.POSITIONAL_ONLY]
        return self._function(*positional, **given)


def _wire_type(parameter: inspect.Parameter) -> object:
    if parameter.annotation is parameter.empty:
        return Any
    return next((wire for ours, wire in _OURS.items() if ours == parameter.annotation), parameter.annotation)
