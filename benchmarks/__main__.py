"""Runs the speed benchmarks and prints a Markdown table: `make bench`, or `make bench ONLY="turn import"`."""

import argparse
import os
import platform
from pathlib import Path
from tempfile import TemporaryDirectory

from . import archive, history, importing, load, pages, question, turn
from .measuring import Bench

BENCHMARKS = {
    "turn": turn.run,
    "question": question.run,
    "history": history.run,
    "import": importing.run,
    "archive": archive.run,
    "pages": pages.run,
    "load": load.run,
}

parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("--peers", required=True, help="the Python of the environment that has the peers")
parser.add_argument("only", nargs="*", help=f"some of: {', '.join(BENCHMARKS)}")
arguments = parser.parse_args()

print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
print("| work | Cofrinho | beside | ratio | target |\n|---|---|---|---|---|")
for name in arguments.only or BENCHMARKS:
    with TemporaryDirectory(prefix="cofrinho-bench-") as folder:
        for row in BENCHMARKS[name](Bench(Path(folder), arguments.peers)):
            print(row, flush=True)
