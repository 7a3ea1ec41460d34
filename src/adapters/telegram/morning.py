"""Each morning, the new notices go to the members who asked for them, in private."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from ...app.features.notices.morning import mark_sent, unsent
from ...app.features.notices.pt_br import good_morning
from ...app.pairing import Pairing
from ...app.tenant import Tenant
from ...shared import CofrinhoError, OutsideError
from . import pt_br
from .outbox import Outbox

_log = logging.getLogger(__name__)
_SECONDS_BETWEEN_LOOKS = 600


async def send_notices_daily(
    tenant: Tenant, pairing: Pairing, outbox: Outbox, wait: Callable[[int], Awaitable[None]] = asyncio.sleep
) -> None:
    """One is marked once it was delivered, so a failure only puts it off until the next look."""
    while True:
        for account, member in (await _members(pairing)).items():
            try:
                if notices := await asyncio.to_thread(unsent, tenant, member):
                    await outbox.tell(int(account), good_morning(notices))
                    await asyncio.to_thread(mark_sent, tenant, member, notices)
            except CofrinhoError as error:
                _log.warning(pt_br.notices_not_sent(error.code))
        await wait(_SECONDS_BETWEEN_LOOKS)


async def _members(pairing: Pairing) -> dict[str, str]:
    with suppress(OutsideError):
        return await asyncio.to_thread(pairing.members)
    return {}
