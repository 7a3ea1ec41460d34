"""Telegram: paired members, in private or in their group, with buttons and statement files.

`api` and `channel` need the `telegram` extra. Pairing does not, so nothing is imported here.
"""

CHANNEL = "telegram"
"""Its name in pairings, chat ids and the audit trail."""
