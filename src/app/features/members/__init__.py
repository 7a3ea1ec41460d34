"""Who lives in the household."""
