"""Who can read a group. Figures go there only when that is the paired members and nobody else."""

from collections.abc import Iterable

from .api import BotApi
from .errors import Refused
from .wire import Chat, ChatMember


async def only_members(api: BotApi, chat: Chat, accounts: Iterable[str]) -> bool:
    """A bot cannot list a group, but it can count it, and ask after each account that it knows.

    It fails closed: an account that Telegram will not vouch for counts as a stranger.
    """
    if chat.private:
        return True
    if (await api.call("getChat", Chat, chat_id=chat.id)).public:
        return False
    present = [account for account in accounts if await _present(api, chat, int(account))]
    the_bot = 1
    return await api.call("getChatMemberCount", int, chat_id=chat.id) == len(present) + the_bot


async def _present(api: BotApi, chat: Chat, account: int) -> bool:
    try:
        return (await api.call("getChatMember", ChatMember, chat_id=chat.id, user_id=account)).present
    except Refused:
        return False
