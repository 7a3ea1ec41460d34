"""How often a token may come back.

Each process counts by itself, and a restart forgets: this holds back a runaway script, and nothing depends on it.
"""

import math
import threading
from datetime import datetime, timedelta

from .errors import TooManyRequests

_MINUTE = timedelta(minutes=1)


class RateLimit:
    """Up to `per_minute` at once, and then one more each time its share of a minute has passed."""

    def __init__(self, per_minute: int) -> None:
        self._cost = _MINUTE / per_minute
        self._lock = threading.Lock()
        self._paid_off: dict[str, datetime] = {}

    def spend(self, key: str, now: datetime) -> None:
        """Only working tokens get here, so the keys are as few as they are."""
        with self._lock:
            paid_off = max(self._paid_off.get(key, now), now) + self._cost
            if (excess := paid_off - now - _MINUTE) > timedelta(0):
                raise TooManyRequests(math.ceil(excess.total_seconds()))
            self._paid_off[key] = paid_off
