"""Uploading a bank's file: a preview, and then the import.

The server keeps nothing in between. The browser sends the file again, with the fingerprint of the preview that
it showed, and another file or other answers get a new preview instead.
"""

import hashlib

from fastapi import APIRouter, Request, Response

from ....app.features.importing.importer import GOVERNING_TOOL, import_statement
from ....app.features.importing.options import ImportOptions
from ....app.features.importing.pt_br import KINDS
from ....app.features.importing.schemas import ImportedLines
from ....bootstrap import statement_formats
from ....contexts.agent.errors import Denied
from ....contexts.agent.tool import Declaration
from ....contexts.agent.wire import Arguments, Count
from ....contexts.importing import kinds_for
from ....shared import CofrinhoError, Month, OutsideError
from ..bodies import Upload, Uploaded
from ..errors import status_of
from ..guard import SignedIn
from ..pt_br import flags_as_fields
from ..rendering import page, redirect
from ..site import Visitor

router = APIRouter()

_LINES_SHOWN = 100


class _Answers(Arguments):
    card: str | None = None
    account: str | None = None
    bill_month: str | None = None
    spending: str | None = None
    year: Count | None = None
    paid_by: str | None = None
    joint: bool = False
    confirm: str | None = None


_ANSWERS = Declaration(name="extrato", description="", arguments=_Answers)


@router.get("/extrato")
def upload_form(request: Request, visitor: SignedIn) -> Response:
    imported = visitor.read("listImported", ImportedLines, limit=_LINES_SHOWN)
    return _page(request, visitor, imported=imported, kinds_for=kinds_for)


@router.post("/extrato")
def upload(request: Request, visitor: SignedIn, sent: Uploaded) -> Response:
    if not visitor.may(GOVERNING_TOOL):
        raise Denied(name=GOVERNING_TOOL)
    visitor.count_as_costly()
    try:
        answers = _ANSWERS.parse(sent.fields).model_dump(exclude={"confirm"}, by_alias=False)
        options = ImportOptions(name=sent.name, member=visitor.member, **answers)
        fingerprint = _fingerprint(sent, options)
        confirmed = sent.fields.get("confirm") == fingerprint
        report = import_statement(
            visitor.tenant.through("page"), statement_formats(), sent.data, options, dry_run=not confirmed
        )
    except OutsideError:
        raise
    except CofrinhoError as error:
        return _page(request, visitor, status_of(error), doubt=flags_as_fields(error.message))
    if report.change:
        latest = max(outcome.entry.counts_on for outcome in report.outcomes)
        return redirect(request, f"mes?m={Month.of(latest)}&feito={report.change}")
    return _page(request, visitor, report=report, fingerprint=fingerprint)


def _fingerprint(sent: Upload, options: ImportOptions) -> str:
    return hashlib.sha256(repr(options).encode() + sent.data).hexdigest()


def _page(request: Request, visitor: Visitor, status: int = 200, **shown: object) -> Response:
    response = page(request, visitor, "statement.html", here="extrato", kinds=KINDS, **shown)
    response.status_code = status
    return response
