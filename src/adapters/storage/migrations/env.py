"""Alembic's entry point. It runs on the connection, and in the transaction, that the store hands it."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
