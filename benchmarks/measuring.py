"""Timing two things side by side, and the memory of a process."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from .data import TODAY

PEERS = Path(__file__).with_name("peers")
# Started from a small process, because a child inherits its parent's peak.
_PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, capture_output=True);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


@dataclass
class Bench:
    folder: Path
    peers_python: str

    def peer(self, script, *arguments):
        return [self.peers_python, PEERS / script, *arguments]


def cofrinho(database, *arguments):
    return [sys.executable, "-m", "cofrinho", "--db", database, "--today", TODAY, "--model", "offline", *arguments]


def output_of(command):
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True).stdout


def side_by_side(*works, rounds):
    """The median seconds of each. They alternate, so that a change in the machine's load falls on all alike."""
    times = [[] for _ in works]
    for _ in range(rounds + 1):
        for work, taken in zip(works, times, strict=True):
            started = time.perf_counter()
            work()
            taken.append(time.perf_counter() - started)
    return [median(taken[1:]) for taken in times]


def peak_megabytes(command):
    unit = 1 if os.uname().sysname == "Darwin" else 1024
    return int(output_of([sys.executable, "-c", _PEAK, *command])) * unit / 1e6


def duration(seconds):
    return f"{seconds:.2f} s" if seconds >= 0.5 else f"{seconds * 1000:.3g} ms"


def ratio_row(work, ours, peer_name, theirs, at_most):
    ratio = ours / theirs
    target = f"{at_most}×: {'holds' if ratio <= at_most else 'MISSED'}"
    return f"| {work} | {duration(ours)} | {peer_name}, {duration(theirs)} | {ratio:.2f}× | {target} |"


def memory_row(work, megabytes, under):
    return f"| {work} | {megabytes:.0f} MB | | | {under} MB: {'holds' if megabytes < under else 'MISSED'} |"


def plain_row(work, figure):
    return f"| {work} | {figure} | | | |"
