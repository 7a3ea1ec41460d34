"""Uploading a bank's file, and the imports so far.

The server keeps nothing between a preview and its import. The browser sends the file again, with the fingerprint of
the preview that it showed, and another file or other answers get a new preview instead.
"""

import hashlib
from functools import partial

from fastapi import APIRouter, Request, Response

from ....app.access import digest_of
from ....app.features.importing.importer import GOVERNING_TOOL, import_statement
from ....app.features.importing.options import ImportOptions
from ....app.features.importing.pt_br import KINDS
from ....app.features.importing.schemas import Imports
from ....app.ports.statements import PasswordNeeded, WhichColumns
from ....app.ports.store import Where
from ....app.unit_of_work import UnitOfWork
from ....bootstrap import statement_formats
from ....contexts.agent.tool import Declaration
from ....contexts.agent.wire import Arguments, Count
from ....shared import CofrinhoError, OutsideError
from ..bodies import Upload, Uploaded
from ..errors import status_of
from ..guard import SignedIn
from ..refusals import in_their_words
from ..rendering import address, page, redirect
from ..site import Visitor
from .actions import refuse_anothers_page

router = APIRouter()

_IMPORTS_SHOWN, _IMPORTS_SHOWN_ON_REQUEST = 6, 200


class _Adjustments(Arguments):
    card: str | None = None
    no_card: bool = False
    account: str | None = None
    bill_month: str | None = None
    spending: str | None = None
    year: Count | None = None
    paid_by: str | None = None
    joint: bool = False
    password: str | None = None


_ADJUSTMENTS = Declaration(name="extrato", description="", arguments=_Adjustments)


class _AlreadyImported(Exception):
    def __init__(self, change: str) -> None:
        self.change = change


@router.get("/extrato")
def imports(request: Request, visitor: SignedIn, todas: str = "") -> Response:
    listed = visitor.read("listImports", Imports, limit=_IMPORTS_SHOWN_ON_REQUEST if todas else _IMPORTS_SHOWN)
    return page(request, visitor, "statement.html", here=address("extrato", todas=bool(todas)), listed=listed)


@router.post("/extrato")
def upload(request: Request, visitor: SignedIn, sent: Uploaded) -> Response:
    """A preview repeats the answers and the columns that it was sent, since the next request needs them again."""
    visitor.require(GOVERNING_TOOL)
    refuse_anothers_page(visitor, sent.fields)
    visitor.count_as_costly()
    preview = partial(_preview, request, visitor, sent)
    try:
        options = _options(sent, visitor.member)
        fingerprint = hashlib.sha256(repr(options).encode() + sent.data).hexdigest()
        confirmed, key = sent.fields.get("confirm") == fingerprint, sent.fields.get("_key")
        once = partial(_once, digest_of(f"{key} {fingerprint}")) if key and confirmed else None
        tenant = visitor.tenant.through("page")
        report = import_statement(tenant, statement_formats(), sent.data, options, dry_run=not confirmed, once=once)
    except _AlreadyImported as earlier:
        return _imported(request, earlier.change, repeated=True)
    except OutsideError:
        raise
    except WhichColumns as error:
        return preview(status_of(error), header=[" ".join(name.split()) for name in error.columns], doubt="")
    except CofrinhoError as error:
        return preview(status_of(error), doubt=in_their_words(error), needs_password=isinstance(error, PasswordNeeded))
    if report.change:
        return _imported(request, report.change, repeated=False)
    return preview(200, report=report, fingerprint=fingerprint)


def _options(sent: Upload, member: str) -> ImportOptions:
    """`pick.ANY` is one choice among different options, such as `paidBy=Ana` or `joint=true`."""
    plain = {name: value for name, value in sent.fields.items() if name.isalpha() and name not in ("confirm", "header")}
    picked = dict(value.partition("=")[::2] for value in _group(sent, "pick").values())
    return ImportOptions(
        name=sent.name,
        member=member,
        columns=_group(sent, "column"),
        answers={question: said == "sim" for question, said in _group(sent, "answer").items()},
        **_ADJUSTMENTS.parse(plain | picked).model_dump(by_alias=False),
    )


def _group(sent: Upload, prefix: str) -> dict[str, str]:
    """The fields named `PREFIX.NAME`, in an order that is not the form's."""
    named = ((*name.partition(".")[::2], value) for name, value in sorted(sent.fields.items()))
    return {name: value for group, name, value in named if group == prefix}


def _once(key: str, uow: UnitOfWork) -> str:
    for change in uow.history.latest(1, Where("request_key", "=", key)):
        raise _AlreadyImported(change.id)
    return key


def _preview(request: Request, visitor: Visitor, sent: Upload, status: int, **shown: object) -> Response:
    repeated = {
        "header": sent.fields.get("header", "").splitlines(),
        "columns": _group(sent, "column"),
        "answers": _group(sent, "answer"),
        "asked": _group(sent, "asked"),
    }
    response = page(request, visitor, "preview.html", kinds=KINDS, **repeated | shown)
    response.status_code = status
    return response


def _imported(request: Request, change: str, *, repeated: bool) -> Response:
    return redirect(request, address("linhas", importacao=change, feito=change, repetido=repeated), leaving=True)
