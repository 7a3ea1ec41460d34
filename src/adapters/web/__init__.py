"""The phone-first page and the JSON API, over the same tools and chats as every other way in."""

from .asgi import create_app

__all__ = ["create_app"]
