import json
from typing import NamedTuple

import pytest

from cofrinho.adapters.cli.program import run as run_in_process
from tests.support import TODAY


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a command in this process, on 2026-08-10 and at 80 columns."""
    monkeypatch.setenv("COFRINHO_TODAY", str(TODAY))
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(*arguments, db=None):
        status = run_in_process([*(["--db", str(db)] if db else []), *arguments])
        return Outcome(status, *capsys.readouterr())

    return run
