"""Importing and storing an OFX file, beside ofxtools merely parsing it."""

import shutil

from cofrinho import Cofrinho

from .data import household, ofx
from .measuring import cofrinho, memory_row, output_of, peak_megabytes, ratio_row, side_by_side

_ROWS = 20_000


def run(bench):
    empty, database, file = (
        household(bench.folder / "empty.db", 0),
        bench.folder / "casa.db",
        bench.folder / "extrato.ofx",
    )
    command = cofrinho(database, "import", file, "--yes", "--as", "Ana")

    def ours():
        shutil.copy(empty, database)
        output_of(command)

    def theirs():
        assert int(output_of(bench.peer("ofxtools_parse.py", file))) == _ROWS

    file.write_bytes(ofx(_ROWS))
    stored, parsed = side_by_side(ours, theirs, rounds=7)
    with Cofrinho.open(database) as casa:
        assert casa.call("spending", {"until": "2026-08-31"})["count"] == _ROWS
    yield ratio_row("importing a 20,000-row OFX, whole process, stored", stored, "ofxtools parsing it", parsed, 0.6)

    file.write_bytes(ofx(100_000))
    shutil.copy(empty, database)
    yield memory_row("peak memory of a 100,000-row import", peak_megabytes(command), 400)
