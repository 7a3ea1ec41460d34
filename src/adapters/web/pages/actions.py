"""Every form that changes something posts here: its fields are a tool's arguments, as a person types them."""

import re
from collections.abc import Callable
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from ....app.fields import typed_rate, typed_signed_amount
from ....contexts.agent import Json
from ..bodies import Fields
from ..errors import BadForm
from ..guard import SignedIn
from ..rendering import redirect

router = APIRouter()

_OUR_PAGE = re.compile(r"[a-z]*(\?[A-Za-z0-9=&%+_.~/-]*)?")
_READERS: dict[str, Callable[[str], object]] = {
    "amount": typed_signed_amount,
    "saved": typed_signed_amount,
    "value": typed_rate,
}


@router.post("/fazer/{tool}")
def act(request: Request, visitor: SignedIn, tool: str, fields: Fields) -> Response:
    """Then goes back to the page in `back`, which reports the change."""
    back = fields.pop("back", "")
    if not _OUR_PAGE.fullmatch(back):
        raise BadForm
    result = visitor.run(tool, _arguments(fields), way="page")
    return redirect(request, f"{back}{'&' if '?' in back else '?'}{urlencode({'feito': result.get('change', '')})}")


def _arguments(fields: dict[str, str]) -> Json:
    return {name: _READERS[name](text) if name in _READERS else text for name, text in fields.items()}
