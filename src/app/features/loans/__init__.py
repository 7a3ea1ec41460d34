"""Loans to and from other people."""
