"""The month's plan: setting it, and how the month stands against it."""
