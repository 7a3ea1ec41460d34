"""Accounts: their balances, transfers between them, and net worth."""
