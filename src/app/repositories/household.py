"""The household as rows."""

import json
from decimal import Decimal

from ...contexts.household import Household, Income, Member, Receipt, ReceiptKind, Settlement, Split
from ...shared import fold
from ..ports.tables import Column, ColumnType, Index, Row, Table
from .columns import COUNT, CURRENCY, DAY, FLAG, ID, MONEY, MONTH, NAME, TEXT, EntityTable, account_column, choice
from .generic import mapper_of
from .rows import as_json

HOUSEHOLDS = Table(
    "households",
    [
        Column("id", ID),
        Column("name", TEXT),
        Column("folded_name", TEXT),
        Column("currency", CURRENCY),
        Column("timezone", TEXT),
    ],
)
"""Each household's own row, which a store keeps itself."""

_MEMBERS = EntityTable(
    "members",
    [
        Column("id", ID),
        Column("name", TEXT),
        Column("since", MONTH, optional=True),
        Column("left_in", MONTH, optional=True, since=2),
        Column("full_name", TEXT, optional=True, since=2),
        Column("pix_key", TEXT, optional=True, since=2),
        Column("daily_notices", FLAG, since=2, default=False),
    ],
    entity=Member,
)
_INCOMES = EntityTable(
    "incomes",
    [
        Column("member_id", TEXT, references="members"),
        Column("name", NAME),
        Column("since", MONTH),
        Column("once", FLAG),
        Column("amount", MONEY),
        Column("resumes", FLAG, since=2, default=False),
        Column("pay_day", COUNT, optional=True, since=2),
        Column("pay_business_day", COUNT, optional=True, since=2),
        account_column(since=2),
    ],
    key=["member_id", "name", "since", "once"],
    entity=Income,
)
# In the split's own row, so that no undo can leave half of one split and half of another.
_SHARES = ColumnType(
    str,
    lambda text: tuple((member_id, Decimal(weight)) for member_id, weight in json.loads(text).items()),
    lambda shares: as_json({member_id: str(weight) for member_id, weight in shares}),
)
_SPLITS = EntityTable(
    "splits", [Column("since", MONTH), Column("rule", TEXT), Column("shares", _SHARES)], key=["since"], entity=Split
)
_SETTLEMENTS = EntityTable(
    "settlements",
    [
        Column("id", ID),
        Column("payer_id", TEXT, references="members"),
        Column("payee_id", TEXT, references="members"),
        Column("amount", MONEY),
        Column("day", DAY, attribute="on"),
        account_column("from_account_id", since=2),
        account_column("to_account_id", since=2),
    ],
    entity=Settlement,
)
RECEIPTS = EntityTable(
    "receipts",
    [
        Column("id", ID),
        Column("member_id", TEXT, references="members"),
        Column("amount", MONEY),
        Column("day", DAY, attribute="on"),
        Column("month", MONTH),
        Column("kind", choice(ReceiptKind)),
        Column("name", TEXT, optional=True),
        account_column(),
    ],
    indexes=[Index("receipts_by_day", ["day"]), Index("receipts_by_month", ["month"])],
    since=2,
    entity=Receipt,
)

HOUSEHOLD = mapper_of(
    Household,
    head=("name", "currency", "timezone"),
    members=_MEMBERS,
    incomes=_INCOMES,
    splits=_SPLITS,
    settlements=_SETTLEMENTS,
)


def household_row(id: str, household: Household) -> Row:
    name, currency = household.name, str(household.currency)
    row = {"id": id, "name": name, "folded_name": fold(name), "currency": currency, "timezone": household.timezone}
    return next(HOUSEHOLDS.upgrade([row]))
