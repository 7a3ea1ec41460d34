import subprocess
import sys

import pytest
import typer

import cofrinho
from cofrinho.adapters.cli.program import COMMANDS, program


def commands(only=None):
    return list(typer.main.get_command(program(only)).commands)


def test_every_command_is_listed():
    assert sorted(commands()) == sorted(name for names in COMMANDS.values() for name in names)


@pytest.mark.parametrize("names", COMMANDS.values(), ids=COMMANDS)
def test_a_command_brings_only_those_of_its_module(names):
    assert commands(names[0]) == names


def test_importing_a_file_loads_neither_the_tools_nor_the_chat():
    code = "import sys; from cofrinho.adapters.cli.program import program; program('import'); print(*sys.modules)"
    loaded = set(
        subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, text=True).stdout.split()
    )
    assert "cofrinho.app.features.importing.importer" in loaded
    assert not loaded & {"cofrinho.app.tools", "cofrinho.facade"}


def test_the_public_names_are_there_though_loaded_on_first_use():
    assert set(cofrinho.__all__) <= set(dir(cofrinho))
    with pytest.raises(AttributeError, match="'cofrinho' has no attribute 'Piggy'"):
        _ = cofrinho.Piggy
