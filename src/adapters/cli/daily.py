"""What `serve` and `telegram` do once a day, beside answering."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from typing import TypeAlias

from ...app.settings import Settings
from ...shared import CofrinhoError
from .archive import back_up_today
from .sync import sync_all

Job: TypeAlias = Callable[[Settings], object]

_log = logging.getLogger(__name__)
_PAUSE_SECONDS, _GRACE_SECONDS = 3600, 5


@contextmanager
def running_daily(settings: Settings, jobs: Sequence[Job] = (back_up_today, sync_all)) -> Iterator[None]:
    """In order, at once and then on each new day. One that raises is tried again in an hour.

    It looks at the calendar each hour, since a timer stands still while a laptop sleeps.
    """
    stop, done = threading.Event(), dict.fromkeys(jobs, date.min)

    def run() -> None:
        while not stop.is_set():
            today = _today()
            done.update((job, today) for job in jobs if done[job] != today and _succeeds(job, settings))
            stop.wait(_PAUSE_SECONDS)

    thread = threading.Thread(target=run, name="daily", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(_GRACE_SECONDS)


def _today() -> date:
    return datetime.now().astimezone().date()


def _succeeds(job: Job, settings: Settings) -> bool:
    """Only an error's kind is logged: its text may hold an amount."""
    try:
        job(settings)
    except Exception as error:
        kind = error.code if isinstance(error, CofrinhoError) else type(error).__name__
        _log.warning("event=daily_failed job=%s error=%s", job.__name__, kind, extra={"event": "daily_failed"})
        return False
    return True
