"""The web page and its API as an ASGI app, to run alone or to mount in a host's. Needs the `web` extra."""

from .bootstrap import needing_extra

with needing_extra("web"):
    from .adapters.web import create_app

__all__ = ["create_app"]
