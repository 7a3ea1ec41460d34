"""Templates. Everything put into one is escaped: no template marks anything as safe."""

import re
from datetime import date

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ...contexts.agent.pt_br import style
from ...contexts.budget import STARTER_CATEGORIES, existing_category
from ...shared import Money, Month, fold, printable
from .guard import prefix_of
from .site import Visitor

_AMOUNT = re.compile(r"(-?(?:\b[A-Z]{0,3}\$|[€£¥]) [0-9][0-9.]*(?:,[0-9]+)?(?<!\.))")


def render(request: Request, template: str, status: int = 200, /, **shown: object) -> Response:
    return HTMLResponse(printable(_TEMPLATES.get_template(template).render(base=prefix_of(request), **shown)), status)


def page(request: Request, visitor: Visitor, template: str, /, **shown: object) -> Response:
    """Inside the frame that all signed-in pages share. `?feito=` names a change to report, with its Desfazer.

    Each page gives `here`, the address to which its forms come back.
    """
    done = request.query_params.get("feito", "")
    with visitor.tenant.reading() as uow:
        frame = {
            "member": visitor.member,
            "household": uow.household,
            "cards": uow.budget.cards,
            "categories": _categories(uow.categories),
            "today": uow.today,
            "this_month": uow.this_month,
            "done": uow.history.get(done) if done and done.isprintable() else None,
        }
    return render(request, template, may=visitor.may, **frame | shown)


def redirect(request: Request, path: str) -> Response:
    return RedirectResponse(f"{prefix_of(request)}/{path}", 303)


def percent(part: Money, whole: Money) -> int:
    """For the length of a bar: from 0 to 100."""
    return 100 * max(0, part.minor) // max(whole.minor, part.minor, 1)


def _categories(theirs: set[str]) -> list[str]:
    """The couple's own first, and then the usual ones that they do not have."""
    usual = {existing_category(name, theirs) for name in STARTER_CATEGORIES} - theirs
    return [*sorted(theirs, key=fold), *sorted(usual, key=fold)]


def _unbroken(amount: Money | str) -> Markup:
    """So that a line never ends between "R$" and its digits."""
    return Markup('<span class="amount">{}</span>').format(str(amount))


def _prose(text: str) -> Markup:
    """A text with its amounts set off. `join` and `format` escape every piece."""
    return Markup().join(_unbroken(piece) if place % 2 else piece for place, piece in enumerate(_AMOUNT.split(text)))


def _typed(money: Money) -> str:
    """As it goes in a form's field."""
    return str(money).replace(f"{money.currency.symbol} ", "")


def _short_month(when: Month | date) -> str:
    return style.month(when)[:3]


_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    finalize=lambda value: _unbroken(value) if isinstance(value, Money) else value,
)
_TEMPLATES.filters |= {"day": style.day, "month": style.month, "rate": style.rate, "prose": _prose}
_TEMPLATES.filters |= {"counted": style.counted, "short_month": _short_month, "typed": _typed, "percent": percent}
