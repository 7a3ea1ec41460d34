"""Alembic's entry point. It runs on the connection, and in the transaction, that the store hands it."""

from alembic import context

context.configure(**context.config.attributes)
context.run_migrations()
