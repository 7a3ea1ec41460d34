"""A host's function as a tool's argument model, and the call back into it."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic import BaseModel, ConfigDict, PydanticSchemaGenerationError, create_model

from ...shared import Money, Month
from .errors import UnsupportedParameter
from .wire import MoneyIn, MonthIn

_OURS: dict[object, object] = {
    Money: MoneyIn,
    Month: MonthIn,
    Money | None: MoneyIn | None,
    Month | None: MonthIn | None,
}


class HostFunction:
    """Also a `partial` or a callable object. What a `partial` fixed by keyword is not the model's to change."""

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
        }
        try:
            return create_model("Arguments", __config__=ConfigDict(extra="forbid"), **fields)
        except PydanticSchemaGenerationError:
            raise UnsupportedParameter(name=self.name) from None

    def __call__(self, args: BaseModel, situation: object) -> Any:
        given = dict(args)
        positional = [given.pop(each.name) for each in self._parameters if each.kind is each.POSITIONAL_ONLY]
        return self._function(*positional, **given)


def _wire_type(parameter: inspect.Parameter) -> object:
    if parameter.annotation is parameter.empty:
        return Any
    return next((wire for ours, wire in _OURS.items() if ours == parameter.annotation), parameter.annotation)
