"""Rules that file new expenses, and renaming a category."""
