"""Credit cards and their bills."""
