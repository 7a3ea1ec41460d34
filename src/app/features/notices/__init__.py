"""Speaking up before they ask: notices and reminders."""
