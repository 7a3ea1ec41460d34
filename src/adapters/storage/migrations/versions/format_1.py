"""Format 1: the first schema. A released revision never changes, so it shares no code with the live tables."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.schema import SchemaItem

revision = "1"
down_revision = None

TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "households",
        _text("id"),
        _text("name"),
        _text("folded_name"),
        _text("currency"),
        _text("timezone"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("folded_name"),
    )
    _table(
        "changes",
        _text("id"),
        _text("at"),
        sa.Column("member_id", TEXT),
        _text("via"),
        _text("tool"),
        _text("summary"),
        sa.Column("reversible", sa.Boolean(), nullable=False),
        sa.Column("undoes", TEXT),
        sa.Column("undone_by", TEXT),
        sa.Column("request_key", TEXT),
        key=["id"],
    )
    op.create_index("changes_by_request", "changes", ["household_id", "request_key"], unique=True)
    _table(
        "goals",
        _text("id"),
        _text("name"),
        _text("currency"),
        sa.Column("target", sa.BigInteger(), nullable=False),
        sa.Column("opening", sa.BigInteger(), nullable=False),
        _text("started_on"),
        _text("deadline"),
        sa.Column("archived", sa.Boolean(), nullable=False),
        key=["id"],
    )
    _table("members", _text("id"), _text("name"), sa.Column("since", TEXT), key=["id"])
    _table(
        "memories",
        _text("owner"),
        _text("kind"),
        _text("key"),
        sa.Column("place", sa.BigInteger(), nullable=False),
        _text("record"),
        key=["owner", "kind", "key"],
    )
    _table(
        "pairing_codes",
        _text("channel"),
        _text("member_id"),
        _text("digest"),
        _text("expires_at"),
        key=["channel", "member_id"],
    )
    _table(
        "pairing_misses",
        _text("channel"),
        _text("account"),
        sa.Column("misses", sa.Integer(), nullable=False),
        key=["channel", "account"],
    )
    _table("pairings", _text("channel"), _text("account"), _text("member_id"), _text("at"), key=["channel", "account"])
    _table(
        "planned_lines",
        _text("category"),
        _text("name"),
        _text("since"),
        sa.Column("once", sa.Boolean(), nullable=False),
        sa.Column("amount", sa.BigInteger(), nullable=False),
        sa.Column("due_day", sa.Integer()),
        key=["category", "name", "since", "once"],
    )
    _table("rates", _text("pair"), _text("day"), _text("source"), _text("target"), _text("value"), key=["pair", "day"])
    _table("rules", _text("contains"), _text("category"), key=["contains"])
    _table("splits", _text("since"), _text("rule"), _text("shares"), key=["since"])
    _table(
        "tokens", _text("digest"), _text("member_id"), _text("issued_at"), sa.Column("revoked_at", TEXT), key=["digest"]
    )
    _table(
        "turns",
        _text("chat_id"),
        _text("member_id"),
        sa.Column("number", sa.Integer(), nullable=False),
        _text("at"),
        sa.Column("message_id", TEXT),
        _text("messages"),
        key=["chat_id", "member_id", "number"],
    )
    op.create_index("turns_by_message", "turns", ["household_id", "message_id"])
    _table(
        "waiting_calls",
        _text("id"),
        _text("chat_id"),
        _text("member_id"),
        sa.Column("place", sa.Integer(), nullable=False),
        _text("tool"),
        _text("args"),
        _text("summary"),
        key=["id"],
    )
    _table(
        "cards",
        _text("id"),
        _text("name"),
        sa.Column("closing_day", sa.Integer(), nullable=False),
        sa.Column("due_day", sa.Integer(), nullable=False),
        sa.Column("owner_id", TEXT),
        _reference("owner_id", "members"),
        key=["id"],
    )
    _table(
        "change_parts",
        _text("change_id"),
        sa.Column("part", sa.Integer(), nullable=False),
        _text("kind"),
        _text("edits"),
        _reference("change_id", "changes"),
        key=["change_id", "part"],
    )
    _table(
        "contributions",
        _text("id"),
        _text("goal_id"),
        sa.Column("amount", sa.BigInteger(), nullable=False),
        _text("day"),
        sa.Column("member_id", TEXT),
        sa.Column("original_amount", sa.BigInteger()),
        sa.Column("original_currency", TEXT),
        _reference("goal_id", "goals"),
        _reference("member_id", "members"),
        key=["id"],
    )
    _table(
        "incomes",
        _text("member_id"),
        _text("name"),
        _text("since"),
        sa.Column("once", sa.Boolean(), nullable=False),
        sa.Column("amount", sa.BigInteger(), nullable=False),
        _reference("member_id", "members"),
        key=["member_id", "name", "since", "once"],
    )
    _table(
        "settlements",
        _text("id"),
        _text("payer_id"),
        _text("payee_id"),
        sa.Column("amount", sa.BigInteger(), nullable=False),
        _text("day"),
        _reference("payee_id", "members"),
        _reference("payer_id", "members"),
        key=["id"],
    )
    _table(
        "expenses",
        _text("id"),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("installments", sa.Integer(), nullable=False),
        _text("description"),
        _text("search_text"),
        _text("shop"),
        _text("category"),
        _text("day"),
        _text("counts_on"),
        sa.Column("amount", sa.BigInteger(), nullable=False),
        sa.Column("purchase", sa.BigInteger(), nullable=False),
        sa.Column("original_amount", sa.BigInteger()),
        sa.Column("original_currency", TEXT),
        sa.Column("payer_id", TEXT),
        sa.Column("personal", sa.Boolean(), nullable=False),
        sa.Column("card_id", TEXT),
        sa.Column("bill", TEXT),
        _reference("card_id", "cards"),
        _reference("payer_id", "members"),
        key=["id", "number"],
    )
    op.create_index("expenses_by_bill", "expenses", ["household_id", "bill", "card_id"])
    op.create_index("expenses_by_category", "expenses", ["household_id", "category", "counts_on"])
    op.create_index("expenses_by_day", "expenses", ["household_id", "counts_on", "payer_id", "personal", "amount"])
    op.create_index("expenses_by_shop", "expenses", ["household_id", "shop", "id"])
    _table("paid_bills", _text("card_id"), _text("month"), _reference("card_id", "cards"), key=["card_id", "month"])
    _table(
        "statements",
        _text("id"),
        _text("file"),
        sa.Column("on_card", sa.Boolean(), nullable=False),
        sa.Column("number", TEXT),
        sa.Column("layout", TEXT),
        sa.Column("account", TEXT),
        sa.Column("card_id", TEXT),
        sa.Column("member_id", TEXT),
        sa.Column("payer_id", TEXT),
        _reference("card_id", "cards"),
        _reference("member_id", "members"),
        _reference("payer_id", "members"),
        key=["id"],
    )
    _table(
        "statement_entries",
        _text("id"),
        _text("statement_id"),
        _text("day"),
        _text("description"),
        sa.Column("amount", sa.BigInteger(), nullable=False),
        _text("currency"),
        sa.Column("number", sa.Integer()),
        sa.Column("installments", sa.Integer()),
        sa.Column("reference", TEXT),
        _text("kind"),
        _text("counts_on"),
        sa.Column("bill", TEXT),
        sa.Column("expense_id", TEXT),
        sa.Column("typed", sa.Boolean(), nullable=False),
        sa.Column("rests_on", TEXT),
        sa.Column("always", sa.Boolean(), nullable=False),
        _reference("rests_on", "statements"),
        _reference("statement_id", "statements"),
        key=["id"],
    )
    op.create_index("statement_entries_by_day", "statement_entries", ["household_id", "day"])
    op.create_index("statement_entries_by_expense", "statement_entries", ["household_id", "expense_id"])


def _table(name: str, *items: SchemaItem, key: list[str]) -> None:
    owner = sa.Column("household_id", TEXT, sa.ForeignKey("households.id"), nullable=False)
    op.create_table(name, owner, *items, sa.PrimaryKeyConstraint("household_id", *key))


def _text(name: str) -> sa.Column[str]:
    return sa.Column(name, TEXT, nullable=False)


def _reference(column: str, table: str) -> sa.ForeignKeyConstraint:
    targets = [f"{table}.household_id", f"{table}.id"]
    return sa.ForeignKeyConstraint(["household_id", column], targets, deferrable=True, initially="DEFERRED")
