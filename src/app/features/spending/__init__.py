"""What was spent: sums, lists and instalments."""
