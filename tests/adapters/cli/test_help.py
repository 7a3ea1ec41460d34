import re

import pytest
import typer

from cofrinho.adapters.cli.program import program

ENGLISH = re.compile(
    r"(?<![-\w])(usage|options|arguments|commands?|args|show|default|required|str|int|range|list|text|member|month|tool)\b",
    re.IGNORECASE,
)


def paths(command, path=()):
    yield path
    for name, each in getattr(command, "commands", {}).items():
        yield from paths(each, (*path, name))


@pytest.mark.parametrize("path", list(paths(typer.main.get_command(program()))), ids=" ".join)
def test_the_help_is_in_portuguese(run, path):
    shown = run(*path, "--help")
    assert (shown.status, shown.out.startswith("Uso: cofrinho"), "\nOpções:\n" in shown.out) == (0, True, True)
    assert ENGLISH.findall(shown.out) == []
