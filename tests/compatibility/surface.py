"""The public surface, as a flat list of facts. `python -m tests.compatibility.surface` adds today's to the record."""

import inspect
import re
from enum import EnumType
from pathlib import Path
from tempfile import TemporaryDirectory
from types import GenericAlias
from typing import is_typeddict

import attrs
import typer
from pydantic import BaseModel

import cofrinho
import cofrinho.ports
import cofrinho.testing
import cofrinho.web
from cofrinho.adapters.cli.program import program
from cofrinho.app.features.importing.options import ImportOptions
from cofrinho.app.settings import Settings
from cofrinho.app.tools import DECLARATIONS
from cofrinho.options import Options

RECORD = Path(__file__).with_name("surface.txt")
NOT_BUILT_BY_CALLERS = (cofrinho.Cofrinho, cofrinho.testing.ScriptExhausted)
DEMANDS = re.compile(r" (is required|must be implemented)$")


def facts():
    return {*python(), *commands(), *tools(), *routes()}


def python():
    for module in (cofrinho, cofrinho.ports, cofrinho.testing, cofrinho.web):
        for name in module.__all__:
            yield from described(f"python {module.__name__}.{name}", getattr(module, name))
    yield from (f"python option {name}" for name in Options.__annotations__)
    yield from (f"python import option {name}" for name in inspect.signature(ImportOptions).parameters)
    yield from (f"setting {name}" for name in attrs.fields_dict(Settings))


def described(where, thing):
    yield where
    if not (inspect.isroutine(thing) or isinstance(thing, type)) or isinstance(thing, GenericAlias):  # an alias
        return
    is_port = getattr(thing, "_is_protocol", False)
    if inspect.isclass(thing):
        yield from members(where, thing, is_port)
    if is_port or thing in NOT_BUILT_BY_CALLERS or isinstance(thing, EnumType) or is_typeddict(thing):
        return
    for place, parameter in enumerate(inspect.signature(thing).parameters.values()):
        if parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            yield f"{where}({parameter.name})"
            if parameter.kind is not parameter.KEYWORD_ONLY:
                yield f"{where}({parameter.name}) is in place {place}"
            if parameter.default is parameter.empty:
                yield f"{where}({parameter.name}) is required"


def members(where, kind, is_port):
    if issubclass(kind, BaseModel):
        kind.model_rebuild()  # until it is first used, it has no signature
    for name in (name for name in dir(kind) if not name.startswith(("_", "test_")) and not inherited(kind, name)):
        member = getattr(kind, name)
        yield from described(f"{where}.{name}", member) if inspect.isroutine(member) else [f"{where}.{name}"]
        if is_port or name in getattr(kind, "__abstractmethods__", ()):
            yield f"{where}.{name} must be implemented"


def inherited(thing, name):
    """From a library's base class, whose surface is not ours."""
    return any(issubclass(thing, base) and hasattr(base, name) for base in (Exception, str, tuple, dict, BaseModel))


def commands():
    root = typer.main.get_command(program())
    for name, command in {"": root, **root.commands}.items():
        where = f"command cofrinho {name}".strip()
        yield where
        for parameter in command.params:
            for flag in (*parameter.opts, *parameter.secondary_opts):
                yield f"{where} {flag}"
                if parameter.required:
                    yield f"{where} {flag} is required"


def tools():
    for tool in DECLARATIONS:
        yield f"tool {tool.name} {'writes' if tool.writes else 'only reads'}"
        yield from shape(f"tool {tool.name} args", tool.parameters, {}, "is required")
        result = tool.result.model_json_schema(mode="serialization")
        yield from shape(f"tool {tool.name} result", result, result.get("$defs", {}), "is always there")


def shape(where, schema, definitions, when_required):
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    for choice in schema.get("anyOf", ()):
        yield from shape(where, choice, definitions, when_required)
    if set(schema.get("properties", ())) == {"amount", "currency"}:
        yield f"{where}: money"
        return
    if "type" in schema:
        yield f"{where}: {schema['type']}"
    yield from (f"{where} may be {value}" for value in schema.get("enum", ()))
    yield from (f"{where}.{name} {when_required}" for name in schema.get("required", ()))
    for name, inner in schema.get("properties", {}).items():
        yield from shape(f"{where}.{name}", inner, definitions, when_required)
    if "items" in schema:
        yield from shape(f"{where}[]", schema["items"], definitions, when_required)


def routes():
    with TemporaryDirectory() as folder:
        cofrinho.Cofrinho.create(f"{folder}/casa.db").close()
        paths = cofrinho.web.create_app(f"{folder}/casa.db").openapi()["paths"]
    yield from (f"route {method.upper()} {path}" for path, methods in paths.items() for method in methods)


def recorded():
    return set(RECORD.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    RECORD.write_text("\n".join(sorted(recorded() | facts())) + "\n", encoding="utf-8")
