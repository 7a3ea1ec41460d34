"""Meu Pluggy, which reads a person's banks through Open Finance, free of charge for their own use."""

from .client import Pluggy

__all__ = ["Pluggy"]
