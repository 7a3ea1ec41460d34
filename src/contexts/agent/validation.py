"""Checking what a model or a caller sent against a pydantic model."""

from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from ...shared import CofrinhoError
from .errors import OTHER_PROBLEM, PROBLEMS, UNQUOTABLE, BadArguments

M = TypeVar("M", bound=BaseModel)

_PROBLEMS_SHOWN = 5


def validated(model: type[M], given: object, *, name: str) -> M:
    """Refuses in Portuguese, naming each field at fault."""
    try:
        repr(given)  # any refusal may quote a value, and Python will not write an int of over 4,300 digits
    except (ValueError, RecursionError):
        raise BadArguments(name=name, problems=UNQUOTABLE) from None
    try:
        return model.model_validate(given)
    except ValidationError as error:
        problems = "; ".join(map(_problem, error.errors()[:_PROBLEMS_SHOWN]))
        raise BadArguments(name=name, problems=problems) from None


def json_reply(model: type[M], reply: str) -> M | None:
    """The JSON object in a model's reply, whatever fences or remarks stand around it; None if it is not valid."""
    try:
        return model.model_validate_json(reply[reply.find("{") : reply.rfind("}") + 1])
    except (ValidationError, CofrinhoError):
        return None


def _problem(error: ErrorDetails) -> str:
    kind = error["type"]
    template = PROBLEMS.get(kind) or PROBLEMS.get(kind.partition("_")[0], OTHER_PROBLEM)
    facts = {key: str(value).replace(" or ", " ou ") for key, value in error.get("ctx", {}).items()}
    where = ".".join(map(str, error["loc"])) or "args"
    return template.format(**facts | {"field": where, "value": repr(error["input"])[:60]})
