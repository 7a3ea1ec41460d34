"""Accounts, what was stated and moved between them, and loans, as rows."""

from ...contexts.account import (
    Account,
    AccountKind,
    Accounts,
    AccountTransfer,
    LoanEntry,
    LoanKind,
    Loans,
    StatedBalance,
)
from ..ports.tables import Column, Index
from .columns import DAY, FLAG, ID, MONEY, TEXT, EntityTable, account_column, choice
from .generic import mapper_of

_ACCOUNTS = EntityTable(
    "accounts",
    [
        Column("id", ID),
        Column("name", TEXT),
        Column("kind", choice(AccountKind)),
        Column("owner_id", TEXT, optional=True, references="members"),
        Column("archived", FLAG),
    ],
    since=2,
    entity=Account,
)
STATED_BALANCES = EntityTable(
    "stated_balances",
    [
        Column("id", ID),
        Column("account_id", TEXT, references="accounts"),
        Column("amount", MONEY),
        Column("day", DAY, attribute="on"),
    ],
    indexes=[Index("stated_balances_by_account", ["account_id", "day", "id"])],
    since=2,
    entity=StatedBalance,
)
TRANSFERS = EntityTable(
    "transfers",
    [
        Column("id", ID),
        Column("from_id", TEXT, references="accounts"),
        Column("to_id", TEXT, references="accounts"),
        Column("amount", MONEY),
        Column("day", DAY, attribute="on"),
    ],
    indexes=[Index("transfers_by_day", ["day"])],
    since=2,
    entity=AccountTransfer,
)
_LOAN_ENTRIES = EntityTable(
    "loan_entries",
    [
        Column("id", ID),
        Column("person", TEXT),
        Column("kind", choice(LoanKind)),
        Column("amount", MONEY),
        Column("day", DAY, attribute="on"),
        Column("member_id", TEXT, optional=True, references="members"),
        account_column(),
    ],
    since=2,
    entity=LoanEntry,
)

ACCOUNTS = mapper_of(Accounts, all=_ACCOUNTS)
LOANS = mapper_of(Loans, entries=_LOAN_ENTRIES)
