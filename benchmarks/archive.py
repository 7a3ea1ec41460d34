"""A very long history, checked, exported, backed up and restored."""

import os
import sys
import time

from .data import household
from .measuring import cofrinho, duration, memory_row, output_of, peak_megabytes, plain_row, ratio_row

_EXPENSES = 240_000
# An export runs most of `check` on what it wrote, so only one that does not shows what `check` costs.
_UNVERIFIED = (
    "from cofrinho.app.features.archive import exporting; exporting.faults = lambda *_: [];"
    "from cofrinho.adapters.cli.main import main; main()"
)


def run(bench):
    database = household(bench.folder / "casa.db", _EXPENSES)
    export, backup = bench.folder / "casa.json", bench.folder / "copy.db"
    commands = (
        cofrinho(database, "check"),
        cofrinho(database, "export", "--output", export),
        [sys.executable, "-c", _UNVERIFIED, "--db", database, "export", "--output", export],
    )
    checked, exported, written = map(_processor_seconds, commands)
    yield ratio_row("`check` of 240,000 expenses, processor time", checked, "its JSON export", exported, 2.0)
    yield ratio_row("the same", checked, "that export without its own verification", written, 2.0)

    started = time.perf_counter()
    output_of(cofrinho(database, "backup", "--output", backup))
    yield plain_row("`backup` of the same, verified", duration(time.perf_counter() - started))

    spending = ("call", "spending", '{"until": "2026-08-31"}')
    for name, file in (("export", export), ("backup", backup)):
        restored, started = bench.folder / f"from-{name}.db", time.perf_counter()
        peak = peak_megabytes(cofrinho(restored, "restore", file))
        about = f"{file.stat().st_size / 1e6:.0f} MB, in {duration(time.perf_counter() - started)}"
        assert output_of(cofrinho(restored, *spending)) == output_of(cofrinho(database, *spending))
        yield memory_row(f"peak memory of `restore` from that {name} ({about})", peak, 300)


def _processor_seconds(command):
    """One run of each is all there is time for, and the clock would mostly measure the disk and the machine's load."""
    before = os.times()
    output_of(command)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system
