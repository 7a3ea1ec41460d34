"""The process that runs a command: its streams, its logs and its garbage collector."""

import gc
import logging
import sys

_ALLOCATIONS_BETWEEN_COLLECTIONS = 300_000


def main() -> None:
    # Most of a command's time goes to importing libraries, whose objects live on: collecting as often as usual,
    # and once more at exit, would find nothing and take a fifth of the run. So this comes before any of them.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    from .program import run

    # A terminal has its own encoding. Programs get UTF-8 under any locale, and PowerShell's pipes may start with a BOM.
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(encoding=None if stream.isatty() else encoding, errors="replace")
    for name in ("cofrinho.adapters", "cofrinho.web"):  # their warnings are for whoever runs the command
        logging.getLogger(name).addHandler(logging.StreamHandler())
    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)
