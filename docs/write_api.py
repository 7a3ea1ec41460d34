"""Writes docs/api.md from the public modules' docstrings: `make docs`."""

import ast
import inspect
import re
import sys
from collections.abc import Iterator
from functools import cache
from importlib.util import resolve_name
from itertools import pairwise
from pathlib import Path
from types import ModuleType
from typing import Annotated, NamedTuple, get_origin

import cofrinho
import cofrinho.ports
import cofrinho.testing
import cofrinho.web

PAGE = Path(__file__).with_name("api.md")
MODULES = (cofrinho, cofrinho.ports, cofrinho.testing, cofrinho.web)
INTRODUCTION = """# API reference

Generated from the docstrings by `make docs`. [Embedding](embedding.md) is the guide, and [tools](tools.md) has what
`call` takes.
"""


class Definition(NamedTuple):
    name: str
    node: ast.stmt
    about: str
    module: ModuleType


def page() -> str:
    parts = [INTRODUCTION]
    for module in MODULES:
        parts.append(f"## `{module.__name__}`\n\n{inspect.getdoc(module)}\n")
        for found in (definition(module, name) for name in sorted(module.__all__, key=str.lower)):
            parts.append(f"### {found.name}\n\n`{declaration(found)}`\n\n{found.about}\n")
            lines = [f"- `{declaration(each)}` {' '.join(each.about.split())}".strip() for each in members(found)]
            parts += ["\n".join(lines) + "\n"] if lines else []
    return "\n".join(parts)


def definition(module: ModuleType, name: str) -> Definition | None:
    """Where a name of ours is defined, found by following its imports. None for a library's."""
    tree = source_of(module)
    if found := next((each for each in defined(tree.body, module) if each.name == name), None):
        return found
    for node in (each for each in ast.walk(tree) if isinstance(each, ast.ImportFrom) and each.level):
        origin = sys.modules.get(resolve_name("." * node.level + (node.module or ""), module.__package__))
        for alias in node.names:
            if origin and name == (alias.asname or alias.name):
                return definition(origin, alias.name)
            if origin and alias.name == "*":
                return definition(origin, name)
    return None


def members(owner: Definition) -> list[Definition]:
    """A class's fields, properties and methods, with those that it inherits from a private class."""
    if not isinstance(owner.node, ast.ClassDef):
        return []
    bases = [ast.unparse(base) for base in owner.node.bases]
    inherited = [each for base in bases if base.startswith("_") for each in members(definition(owner.module, base))]
    hidden = ("_", "model_") if owner.name == "Cofrinho" else ("model_",)  # which callers do not construct
    own = [each for each in defined(owner.node.body, owner.module) if not each.name.startswith(hidden)]
    return inherited + [each for each in own if each.name == "__init__" or not each.name.startswith("_")]


def defined(body: list[ast.stmt], module: ModuleType) -> Iterator[Definition]:
    for node, following in pairwise([*body, None]):
        if isinstance(node, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            yield Definition(node.name, node, ast.get_docstring(node) or "", module)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            target = node.target if isinstance(node, ast.AnnAssign) else node.targets[0]
            described = isinstance(following, ast.Expr) and isinstance(following.value, ast.Constant)
            about = inspect.cleandoc(following.value.value) if described else ""
            yield Definition(ast.unparse(target), node, about, module)


def declaration(found: Definition) -> str:
    """As it is written, without its body, the quotes of forward references, or what only validates a value."""
    text = re.sub(r"(: |-> )'([^']+)'", r"\1\2", _as_written(found.name, found.node)).replace("bootstrap.", "")
    return re.sub(r"\b[A-Z]\w+", lambda word: _unvalidated(word[0], found.module), text)


def _as_written(name: str, node: ast.stmt) -> str:
    if isinstance(node, ast.ClassDef):
        bases = [base for base in map(ast.unparse, node.bases) if any(base in each.__all__ for each in MODULES)]
        kinds = [base for base in map(ast.unparse, node.bases) if base in ("Protocol", "ABC", "Enum", "TypedDict")]
        return f"class {name}({', '.join(bases + kinds)})".removesuffix("()")
    if isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) != "TypeAlias":
        return f"{name}: {ast.unparse(node.annotation)}{_default(node.value)}"
    if isinstance(node, ast.Assign | ast.AnnAssign):
        return f"{name} = {ast.unparse(node.value)}"
    marks = [ast.unparse(each) for each in node.decorator_list]
    if {"property", "cached_property"} & {*marks}:
        return f"{name}: {ast.unparse(node.returns)}"
    kinds = [f"@{mark}" for mark in marks if mark.endswith("method")] + ["async"] * isinstance(
        node, ast.AsyncFunctionDef
    )
    arguments = re.sub(r"^(self|cls)(, |$)", "", ast.unparse(node.args))
    return " ".join([*kinds, f"{name}({arguments}) -> {ast.unparse(node.returns)}"])


def _default(value: ast.expr | None) -> str:
    if isinstance(value, ast.Call) and ast.unparse(value.func).lower() == "field":
        given = {each.arg: each.value for each in value.keywords}
        value = given.get("default", value if given.keys() & {"factory", "default_factory"} else None)
    if value is None:
        return ""
    return " = ..." if isinstance(value, ast.Call | ast.Lambda) else f" = {ast.unparse(value)}"


def _unvalidated(word: str, module: ModuleType) -> str:
    alias = getattr(module, word, None)
    return alias.__origin__.__name__ if get_origin(alias) is Annotated else word


@cache
def source_of(module: ModuleType) -> ast.Module:
    return ast.parse(inspect.getsource(module))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
