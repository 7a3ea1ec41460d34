"""What this feature says to the couple."""


def undone(summary: str) -> str:
    return f"Reversão de: {summary}"
