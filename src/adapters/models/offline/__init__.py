"""The default model: a deterministic reader of Portuguese that needs no key, download or server.

A message goes through five steps: `spotting` normalises it and marks its values, `choosing` picks the intent,
`arguments` gives the tool's arguments, `dialogue` joins it to what came before, and `model` phrases the results.
"""

from .model import OfflineModel

__all__ = ["OfflineModel"]
