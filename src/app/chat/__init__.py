"""Stored conversations: the history, the calls that wait for a yes, and the turns in their order."""
