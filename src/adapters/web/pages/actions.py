"""Every form that changes something posts here. Its fields are a tool's arguments (see `forms`), but for these:

- `back` is the page that reports the change, and with `_leave` it is another than the form's own;
- `_key` makes a second delivery harmless, and `_member` says whose page it was;
- `_was` has the values that the form started with, so that only what was changed is sent on;
- `_shown` is the figure that the form was about (see `staleness`);
- `_replaces` is an entry's own change, which is undone first;
- `_clears` first sets the amount to zero, since the plan's extras in one month add up.

With several values of `id`, the tool runs for each, as one change to undo.
"""

import re
import secrets
from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter, ValidationError

from ....app.errors import KeyReused, LaterChangeInTheWay
from ....app.requests import Keyed, results_of
from ....app.unit_of_work import UnitOfWork
from ....contexts.agent import Declaration, ToolCall
from .. import forms
from ..bodies import Form, Posted
from ..errors import AlreadySent, BadForm, CannotCorrect, InField, OtherMember
from ..guard import SignedIn
from ..rendering import address, redirect
from ..site import Visitor
from ..staleness import refuse_if_stale

router = APIRouter()

OUR_PAGE = re.compile(r"[a-z]*(\?[A-Za-z0-9=&%+_.~/-]*)?")
_MOST_ROWS = 100
_TEXTS = TypeAdapter(dict[str, str])


@router.post("/fazer/{tool}")
def act(request: Request, visitor: SignedIn, tool: str, form: Posted) -> Response:
    visitor.require(tool)
    fields = form.fields
    if not visitor.requests("page").is_ours(tool):
        raise BadForm
    calls, check = _calls(visitor, visitor.tools[tool], form), None
    if "_shown" in fields:
        check = partial(refuse_if_stale, tool, visitor.tools[tool].parse(calls[-1].args), fields["_shown"])
    try:
        return carry_out(request, visitor, fields, calls, check)
    except LaterChangeInTheWay as error:
        raise (CannotCorrect if "_replaces" in fields else error) from None


def carry_out(
    request: Request,
    visitor: Visitor,
    fields: dict[str, str],
    calls: list[ToolCall],
    check: Callable[[UnitOfWork], None] | None = None,
) -> Response:
    """Once, however often the form comes."""
    if not OUR_PAGE.fullmatch(back := fields.get("back", "")):
        raise BadForm
    refuse_anothers_page(visitor, fields)
    key = fields.get("_key") or secrets.token_hex(12)
    try:
        outcome = visitor.requests("page").write(calls, Keyed(key, [(call.name, call.args) for call in calls]), check)
    except KeyReused:
        with visitor.reading() as uow:
            raise AlreadySent(saved=" ".join(each["summary"] for each in results_of(uow, key)[-1:])) from None
    done = address(back, feito=outcome.results[-1]["change"], chave=key, repetido=outcome.repeated)
    return redirect(request, done, leaving="_leave" in fields)


def refuse_anothers_page(visitor: Visitor, fields: dict[str, str]) -> None:
    """In a shared browser, a tab may outlive its member's sign-in."""
    if fields.get("_member", visitor.holder.member_id) != visitor.holder.member_id:
        raise OtherMember(member=visitor.member)


def _calls(visitor: Visitor, tool: Declaration, form: Form) -> list[ToolCall]:
    with visitor.reading() as uow:
        currency = uow.currency
    typed = {name: text for name, text in form.fields.items() if name != "back" and not name.startswith("_")}
    if "_was" in form.fields:
        args = forms.changes(tool, _texts(form.fields["_was"]), typed, currency)
    else:
        args = forms.arguments(tool, typed, currency)
    if "id" in tool.arguments.model_fields and not 0 < len(form.ids) <= _MOST_ROWS:
        raise InField(f"Marque de 1 a {_MOST_ROWS} linhas.", "")
    calls = [ToolCall(tool.name, args | {"id": id}) for id in form.ids] or [ToolCall(tool.name, args)]
    if "_clears" in form.fields:
        return [ToolCall(tool.name, args | {"amount": 0}), *calls]
    return [ToolCall("undo", {"change": old}), *calls] if (old := form.fields.get("_replaces")) else calls


def _texts(packed: str) -> dict[str, str]:
    try:
        return _TEXTS.validate_json(packed)
    except ValidationError:
        raise BadForm from None
