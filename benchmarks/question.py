"""A question about one month in a long history: cold beside ledger, and warm beside a shorter history."""

import shutil
import sys

from cofrinho import Cofrinho

from .data import TODAY, household
from .measuring import cofrinho, memory_row, output_of, peak_megabytes, ratio_row, side_by_side

QUESTION = "quanto gastamos em junho?"


def run(bench):
    if not shutil.which("ledger"):
        sys.exit("This benchmark needs ledger: apt-get install ledger")
    large, small = (household(bench.folder / f"{count}.db", count) for count in (100_000, 10_000))
    journal = bench.folder / "casa.journal"
    journal.write_text(output_of(cofrinho(large, "export", "--format", "hledger")), encoding="utf-8")
    ours = cofrinho(large, "ask", QUESTION)
    theirs = ["ledger", "--file", journal, "bal", "^expenses", "--begin", "2026-06-01", "--end", "2026-07-01"]

    with Cofrinho.open(large, today=TODAY) as long, Cofrinho.open(small, today=TODAY) as short:
        total = str(long.call("spending", {"month": "2026-06"})["total"]["amount"])
        for command in (ours, theirs):
            assert _digits(total) in _digits(output_of(command)), "both must give June's total"

        cold = side_by_side(lambda: output_of(ours), lambda: output_of(theirs), rounds=15)
        yield ratio_row(f'`ask "{QUESTION}"`, whole process, 100,000 expenses', cold[0], "`ledger bal`", cold[1], 0.6)
        warm = side_by_side(lambda: long.ask_sync(QUESTION), lambda: short.ask_sync(QUESTION), rounds=200)
        yield ratio_row("that question, warm, at 100,000 expenses", warm[0], "at 10,000", warm[1], 1.2)
        yield memory_row("peak memory of that question", peak_megabytes(ours), 150)


def _digits(text):
    return text.replace(".", "").replace(",", "")
