"""Outside services that bring money's news: Pluggy for the banks, and the Banco Central for rates."""

from .bcb import BancoCentral
from .pluggy import Pluggy

__all__ = ["BancoCentral", "Pluggy"]
