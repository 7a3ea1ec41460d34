"""Every aggregate and every table. The stores, the history, `check` and the export all follow these two lists."""

from typing import Any

from ..ports.tables import Table, format_of
from .accounts import ACCOUNTS, LOANS, STATED_BALANCES, TRANSFERS
from .backups import BACKUPS
from .budget import BUDGET, CARD_PAYMENTS
from .chats import MEMORIES, TURNS, WAITING_CALLS
from .credentials import CONNECTIONS, PAIRING_CODES, PAIRING_MISSES, PAIRINGS, TOKENS
from .expense_rows import EXPENSES
from .generic import Mapper
from .goals import CDI, GOALS, RATES
from .history import CHANGES, PARTS
from .household import HOUSEHOLD, HOUSEHOLDS, RECEIPTS
from .notices import DISMISSED, REMINDERS, SENT
from .privacy import SECRETS
from .requests import REQUESTS
from .statements import ENTRIES, LESSONS, STATEMENTS, TALLIES
from .upgrades import UPGRADES

MAPPERS: dict[type, Mapper[Any]] = {
    mapper.aggregate: mapper for mapper in (HOUSEHOLD, BUDGET, GOALS, RATES, ACCOUNTS, LOANS, LESSONS)
}

TABLES: dict[str, Table] = {
    table.name: table
    for table in (
        *(table for mapper in MAPPERS.values() for table in mapper.tables),
        *(EXPENSES, SECRETS, RECEIPTS, CARD_PAYMENTS, TRANSFERS, STATED_BALANCES),
        *(STATEMENTS, ENTRIES, TALLIES, CDI, UPGRADES, BACKUPS),
        *(REMINDERS, DISMISSED, SENT),
        *(CHANGES, PARTS, TURNS, WAITING_CALLS, MEMORIES, REQUESTS),
        *(TOKENS, PAIRINGS, PAIRING_CODES, PAIRING_MISSES, CONNECTIONS),
    )
}


def current_format() -> int:
    return format_of([HOUSEHOLDS, *TABLES.values()])
