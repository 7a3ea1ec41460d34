"""Writes docs/tools.md from the tools' declarations: `make docs`."""

from pathlib import Path

from cofrinho.app.tools import DECLARATIONS

PAGE = Path(__file__).with_name("tools.md")
INTRODUCTION = """\
# Tools

Generated from the declarations by `make docs`. The chat, `cofrinho call`, `Cofrinho.call`, the web API and MCP all run
these same tools.

- Money comes out as `{"amount": 2820, "currency": "BRL"}`, a JSON number whose text is exact. It goes in as a number
  `amount`, in the household's currency (for a contribution, the goal's) unless `currency` says otherwise.
- A month is `YYYY-MM` and a date `YYYY-MM-DD`. Left out, they are today's.
- Members, goals, cards and categories go by name, without regard to case or accents. An exact match wins, then whole
  words that fit one name. In a write, a category matches exactly or is created.
- A failure is `{"error": {"code", "message"}}` to a model, and a `CofrinhoError` with that `.code` in Python. The usual
  codes are `invalid_arguments`, `unknown_tool`, `not_found`, `ambiguous`, `conflict`, `missing_rate` and `denied`.
- Lists are capped, and `omitted` says how many items were left out. `*` marks a required argument.
- Every write returns `id` (what was created or changed), `change` (its audit entry, for `undo`), `summary` and `args`
  (the arguments as understood).
"""


def kind(schema):
    if "enum" in schema:
        return ", ".join(f"`{value}`" for value in schema["enum"])
    if schema["type"] == "array":
        return f"list of {kind(schema['items'])}"
    return f"`{{{', '.join(schema['properties'])}}}`" if schema["type"] == "object" else schema["type"]


def section(tool):
    lines = [f"### {tool.name}", "", tool.description, ""]
    if arguments := tool.parameters["properties"]:
        required = tool.parameters.get("required", ())
        lines += ["| argument | type | notes |", "|---|---|---|"]
        for name, schema in arguments.items():
            lines.append(f"| `{name}`{'*' * (name in required)} | {kind(schema)} | {schema.get('description', '')} |")
        lines.append("")
    if not tool.writes:
        fields = tool.result.model_json_schema(mode="serialization")["properties"]
        lines += ["Result: " + ", ".join(f"`{name}`" for name in fields) + ".", ""]
    return "\n".join(lines)


def page():
    reads, writes = ([section(tool) for tool in DECLARATIONS if tool.writes == flag] for flag in (False, True))
    return "\n".join([INTRODUCTION, "## Reads\n", *reads, "## Writes\n", *writes])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
