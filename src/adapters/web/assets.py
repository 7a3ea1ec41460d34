"""The page's scripts, styles and images."""

from mimetypes import MimeTypes
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope


class Assets(StaticFiles):
    """Typed by Python's own table: the Windows registry may call a script plain text, which no browser runs."""

    def __init__(self) -> None:
        super().__init__(directory=Path(__file__).with_name("static"))
        self._types = MimeTypes()

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if kind := self._types.guess_type(path)[0]:
            response.headers["content-type"] = f"{kind}; charset=utf-8" if kind.startswith("text/") else kind
        return response
