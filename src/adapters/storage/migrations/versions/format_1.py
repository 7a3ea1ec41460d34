"""Format 1."""

from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    import importlib

    importlib.import_module("cofrinho.adapters.storage.schema").metadata.create_all(op.get_bind())
