"""The subset of JSON Schema that every provider takes: no references, no unions, no formats."""

from functools import lru_cache

from pydantic import BaseModel

from .messages import Json


@lru_cache(maxsize=256)
def portable_schema(arguments: type[BaseModel]) -> Json:
    """Validation stays ours, so dropping a constraint here loosens only what the model is shown."""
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
