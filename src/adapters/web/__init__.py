"""The phone-first page and the JSON API, over the same tools and chats as every other way in."""

from .asgi import create_app, create_first_app
from .site import SetUp

__all__ = ["SetUp", "create_app", "create_first_app"]
