"""The household's tools for any assistant that speaks the Model Context Protocol."""

from .server import serve

__all__ = ["serve"]
