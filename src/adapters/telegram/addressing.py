"""Whether a message is meant for the bot, and what it says once the commands and mentions are taken off."""

import re

from attrs import frozen

from .wire import Message, User

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?:\s+|$)")
_ASKING = "cofrinho"


@frozen
class Addressed:
    text: str
    command: str | None = None


def addressed(message: Message, bot: User) -> Addressed | None:
    """None for what a group's members say to each other, or to another bot."""
    said = (message.text or message.caption).strip()
    if command := _COMMAND.match(said):
        name, rest = command[1].lower(), said[command.end() :]
        if (command[2] or bot.username).lower() != bot.username.lower():
            return None
        return Addressed(rest, None if name == _ASKING else name)
    text, mentions = re.subn(rf"@{re.escape(bot.username)}\b[,:]?", "", said, flags=re.IGNORECASE)
    if message.chat.private or mentions or not (said.startswith("@") or _answers_a_person(message, bot)):
        return Addressed(text.strip())
    return None


def _answers_a_person(message: Message, bot: User) -> bool:
    quoted = message.reply_to_message
    # In a group with topics, every message quotes the one that opened its topic.
    if quoted is None or quoted.forum_topic_created is not None:
        return False
    return quoted.sender is None or quoted.sender.id != bot.id
