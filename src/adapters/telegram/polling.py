"""Long polling that loses nothing: an update is confirmed only after it has been handled.

Telegram delivers an update until a poll names a higher offset. An offset is named once and then forgotten,
because ids restart at random after a silent week, and an old offset would discard the new updates unseen.
"""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from typing import TypeVar

from pydantic import ValidationError

from . import pt_br
from .api import POLL_SECONDS, BotApi
from .errors import Refused, TelegramFailed, Unreachable
from .wire import Numbered, Update

T = TypeVar("T")

_MAX_DELIVERIES = 5
_MAX_PAUSE = 60
_BATCH = 100
_log = logging.getLogger(__name__)


async def persist(work: Callable[[], Awaitable[T]]) -> T:
    """Tries until Telegram is back, pausing twice as long each time, up to a minute."""
    pause = 1
    while True:
        try:
            return await work()
        except TelegramFailed as error:
            _log.warning(pt_br.trying_again(error.message, pause))
        await asyncio.sleep(pause)
        pause = min(2 * pause, _MAX_PAUSE)


class Poller:
    def __init__(self, api: BotApi, handle: Callable[[Update], Awaitable[None]]) -> None:
        self._api = api
        self._handle = handle
        self._offset: int | None = None
        self._handled: deque[int] = deque(maxlen=_BATCH)
        self._failures: Counter[int] = Counter()

    async def run(self) -> None:
        """Outlasts any outage. Ends only on what waiting cannot mend, such as a revoked token or a full disk."""
        while True:
            await persist(self._round)

    async def _round(self) -> None:
        offset, self._offset = self._offset, None
        updates = await self._api.call(
            "getUpdates",
            list[Numbered],
            offset=offset,
            limit=_BATCH,
            timeout=POLL_SECONDS,
            allowed_updates=list(Update.model_fields),
        )
        for update in updates:
            if update.update_id not in self._handled:
                await self._deliver(update)
                self._handled.append(update.update_id)
        self._offset = updates[-1].update_id + 1 if updates else None

    async def _deliver(self, numbered: Numbered) -> None:
        """An update whose reply can never be sent is given up, or it would block all that come after it."""
        try:
            update = Update.model_validate(numbered.model_extra)
        except ValidationError:
            return
        try:
            await self._handle(update)
        except Refused as error:
            _log.warning(pt_br.unanswered(error.message))
        except Unreachable as error:
            self._failures[numbered.update_id] += 1
            if self._failures[numbered.update_id] < _MAX_DELIVERIES:
                raise
            _log.warning(pt_br.unanswered(error.message))
        del self._failures[numbered.update_id]
