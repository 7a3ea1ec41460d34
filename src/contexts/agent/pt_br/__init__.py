"""The agent's Portuguese: what it says, and the few words that it listens for."""
