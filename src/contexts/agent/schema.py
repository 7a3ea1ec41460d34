"""A tool's arguments: the JSON Schema that every provider takes, and the validation of what is sent."""

from functools import lru_cache
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from ...shared import CofrinhoError
from .errors import OTHER_PROBLEM, PROBLEMS, UNQUOTABLE, BadArguments
from .messages import Json

M = TypeVar("M", bound=BaseModel)

_PROBLEMS_SHOWN = 5


@lru_cache(maxsize=256)
def portable_schema(arguments: type[BaseModel]) -> Json:
    """No references, unions or formats. Validation stays ours, so this loosens only what the model is shown."""
    schema = arguments.model_json_schema()
    portable = _portable(schema, schema.get("$defs", {}))
    portable.pop("description", None)
    return portable


def _portable(node: Json, definitions: Json) -> Json:
    if "anyOf" in node:
        node = next(choice for choice in node["anyOf"] if choice.get("type") != "null") | node
    if "$ref" in node:
        name = node["$ref"].rpartition("/")[2]
        node = definitions.get(name, {"type": "object"}) | node
        definitions = {key: value for key, value in definitions.items() if key != name}  # ends a recursion
    kept: Json = {"type": node.get("type", "string")}
    notes = [node.get("description"), node.get("format") and f"Format: {node['format']}"]
    if any(notes):
        kept["description"] = ". ".join(filter(None, notes))
    if kept["type"] == "string" and ("enum" in node or "const" in node):
        kept["enum"] = node.get("enum") or [node["const"]]
    if kept["type"] == "array":
        kept["items"] = _portable(node.get("items", {}), definitions)
    if kept["type"] == "object":
        properties = node.get("properties", {})
        kept["properties"] = {key: _portable(value, definitions) for key, value in properties.items()}
    if node.get("required"):
        kept["required"] = node["required"]
    return kept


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
