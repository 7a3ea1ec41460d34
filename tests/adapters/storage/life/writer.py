"""A process that makes one write, and is killed at some point of it."""

import signal
import time
from contextlib import nullcontext, suppress

from cofrinho import Cofrinho, CofrinhoError
from tests.adapters.storage.databases import before_step, is_sqlite, with_pragma


def killed_writing(processes, database, today, write, *, step, delay):
    """The kill comes `delay` seconds after the writer reaches that step of storing, or its end.

    Gives whether it had said by then that the write was saved.
    """
    ours, theirs = processes.Pipe()
    writer = processes.Process(target=_write, args=(theirs, database, today, write, step))
    writer.start()
    theirs.close()
    try:
        assert ours.poll(120)
        said = [ours.recv()]
        time.sleep(delay)
    finally:
        writer.kill()
        writer.join()
    assert writer.exitcode == -signal.SIGKILL
    with ours, suppress(EOFError):
        said.append(ours.recv())
    return "saved" in said


def _write(pipe, database, today, write, step):
    """With almost no cache, SQLite writes into the file itself before it commits, which is the hard case."""
    with (
        with_pragma("cache_size = 1") if is_sqlite(database) else nullcontext(),
        Cofrinho.open(database, today=today) as casa,
        before_step(step, lambda _: pipe.send("storing"), storing_only=True),
    ):
        try:
            pipe.send("saved" if write(casa)["change"] else "nothing new")
        except CofrinhoError:
            pipe.send("refused")
        time.sleep(120)
