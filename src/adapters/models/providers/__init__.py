"""Language models behind HTTP, hosted or local. No SDK is imported before the first request."""

from .connecting import connect

__all__ = ["connect"]
