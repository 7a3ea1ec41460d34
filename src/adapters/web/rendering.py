"""Templates. Everything put into one is escaped: no template marks anything as safe."""

import secrets
from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from urllib.parse import urlencode

import segno
from attrs import frozen
from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ...app.ports.store import Where
from ...app.repositories.history import Change
from ...app.requests import results_of
from ...app.unit_of_work import UnitOfWork
from ...contexts.agent.pt_br import style
from ...contexts.budget import PRIVATE_CATEGORY, STARTER_CATEGORIES, existing_category
from ...shared import Money, Month, fold, printable
from . import pt_br
from .chart import Scale, percent
from .guard import prefix_of
from .prose import markdown, prose, unbroken
from .site import Visitor
from .tabs import TABS

_USUAL_CURRENCIES = ("BRL", "USD", "EUR", "GBP")


@frozen
class Receipt:
    """What a form has just done."""

    change: Change
    count: int
    """Of the rows that were ticked."""
    warnings: list[str]
    repeated: bool


def render(request: Request, template: str, status: int = 200, /, **shown: object) -> Response:
    return HTMLResponse(printable(_TEMPLATES.get_template(template).render(base=prefix_of(request), **shown)), status)


def page(request: Request, visitor: Visitor, template: str, /, **shown: object) -> Response:
    """Inside the frame that all signed-in pages share.

    Each page gives `here`, the address to which its forms come back.
    """
    with visitor.reading() as uow:
        frame = {
            "member": visitor.member,
            "member_id": visitor.holder.member_id,
            "household": uow.household,
            "members": [each.name for each in uow.household.members],
            "cards": [each.name for each in uow.budget.cards if not each.archived],
            "accounts": [each.name for each in uow.accounts.active],
            "goal_names": [each.name for each in uow.goals if not each.archived],
            "account_names": {each.id: each.name for each in uow.accounts.all},
            "categories": _categories(uow.categories),
            "currencies": list(dict.fromkeys([uow.currency, *_USUAL_CURRENCIES])),
            "today": uow.today,
            "this_month": uow.this_month,
            "receipt": _receipt(request, uow),
        }
    return render(request, template, may=visitor.may, **frame | shown)


def redirect(request: Request, path: str, *, leaving: bool = False) -> Response:
    """htmx follows a redirect without changing the address, so `leaving` for another page tells it to go there."""
    target = f"{prefix_of(request)}/{path}"
    if leaving and "hx-request" in request.headers:
        return Response(status_code=204, headers={"HX-Redirect": target})
    return RedirectResponse(target, 303)


def address(path: str, **query: object) -> str:
    """With those of the parameters that have a value."""
    asked = urlencode({name: value for name, value in query.items() if value})
    return f"{path}{'&' if '?' in path else '?'}{asked}" if asked else path


def made_by(uow: UnitOfWork, ids: Iterable[str]) -> dict[str, str]:
    """The tool that made each entry, where one change made it alone: undoing that change then removes it."""
    wanted = list(ids)
    return {each.id: each.tool for each in uow.history.latest(len(wanted), Where("id", "in", wanted))} if wanted else {}


def _receipt(request: Request, uow: UnitOfWork) -> Receipt | None:
    """`?feito=` names the change, and `chave` the request that made it."""
    asked = request.query_params
    change = uow.history.get(printable(asked["feito"])) if "feito" in asked else None
    if change is None:
        return None
    results = results_of(uow, asked.get("chave", ""))
    warnings = [each["warning"] for each in results if each.get("warning")]
    rows = [each for each in results if "id" in each["args"]]
    return Receipt(change, len(rows), warnings, repeated="repetido" in asked)


def _categories(theirs: set[str]) -> list[str]:
    """The couple's own first, and then the usual ones that they do not have."""
    usual = {existing_category(name, theirs) for name in STARTER_CATEGORIES} - theirs
    return [*sorted(theirs - {PRIVATE_CATEGORY}, key=fold), *sorted(usual, key=fold)]


def _typed(value: object) -> str:
    """As it goes in a form's field."""
    if isinstance(value, Money):
        return str(abs(value)).replace(f"{value.currency.symbol} ", "")
    if isinstance(value, Decimal):
        return f"{value.normalize():f}".replace(".", ",")
    return "" if value is None or value is False else "true" if value is True else str(value)


def _months_around(month: Month, before: int, after: int) -> dict[Month, str]:
    return {month + step: f"{_short_month(month + step)}/{(month + step).year}" for step in range(-before, after + 1)}


def _qr_code(text: str, title: str) -> Markup:
    """Dark on light in either theme, as cameras expect."""
    code = segno.make(text, error="m", micro=False)
    drawn = code.svg_inline(light="#fff", omitsize=True, svgclass=None, lineclass=None)
    return Markup('<div class="qr" role="img" aria-label="{}">{}</div>').format(title, Markup(drawn))


def _short_month(when: Month | date) -> str:
    return style.month(when)[:3]


_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    finalize=lambda value: unbroken(value) if isinstance(value, Money) else value,
)
_TEMPLATES.filters |= {"day": style.day, "month": style.month, "rate": style.rate, "number": style.number}
_TEMPLATES.filters |= {"counted": style.counted, "short_month": _short_month, "percent": percent}
_TEMPLATES.filters |= {"prose": prose, "markdown": markdown, "qr_code": _qr_code, "typed": _typed}
_TEMPLATES.globals |= {"address": address, "new_key": lambda: secrets.token_hex(12), "words": pt_br}
_TEMPLATES.globals |= {"tabs": TABS, "months_around": _months_around, "scale_of": Scale.of}
