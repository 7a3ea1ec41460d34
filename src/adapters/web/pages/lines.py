"""The imported lines: searching them, and correcting any number at once."""

from urllib.parse import parse_qsl

from attrs import frozen
from fastapi import APIRouter, Request, Response

from ....app.features.importing.errors import SomebodysPrivate, UnknownEntry
from ....app.features.importing.pt_br import KINDS
from ....app.features.importing.schemas import ImportedLine, ImportedLines
from ....app.unit_of_work import UnitOfWork
from ....contexts.agent import ToolCall
from ....contexts.budget import Expense
from ....contexts.importing import Entry, kinds_for
from ..bodies import Posted
from ..errors import BadForm, InField
from ..guard import SignedIn
from ..rendering import address, page
from .actions import carry_out

router = APIRouter()

PER_PAGE = 50
_ARGUMENTS = {"busca": "search", "m": "month", "tipo": "kind", "importacao": "importId"}
_OF_THE_LINE = frozenset({"kind", "member", "card", "separate"})
_OF_ITS_EXPENSE = frozenset({"paidBy", "joint", "personal"})


@frozen
class Shown:
    line: ImportedLine
    expense: Expense | None
    hidden: bool
    """It is another member's private expense."""


@router.get("/linhas")
def lines(
    request: Request,
    visitor: SignedIn,
    busca: str = "",
    m: str = "",
    tipo: str = "",
    importacao: str = "",
    pagina: str = "",
) -> Response:
    filters = {"busca": busca.strip(), "m": m, "tipo": tipo, "importacao": importacao}
    number = max(1, int(pagina)) if pagina.isdecimal() and len(pagina) < 5 else 1
    args = {_ARGUMENTS[name]: value for name, value in filters.items() if value}
    visitor.require("listImported")
    found = visitor.read("listImported", ImportedLines, **args, offset=(number - 1) * PER_PAGE, limit=PER_PAGE)
    with visitor.reading() as uow:
        shown = _shown(uow, found.lines if found else [])
    return page(
        request,
        visitor,
        "lines.html",
        here=address("linhas", **filters, pagina=number if number > 1 else None),
        filters=filters,
        found=found,
        shown=shown,
        number=number,
        per_page=PER_PAGE,
        kinds=KINDS,
    )


@router.post("/linhas")
def correct(request: Request, visitor: SignedIn, form: Posted) -> Response:
    """`change` is arguments as in a query string, such as `kind=income&member=Ana`."""
    fields, change = form.fields, dict(parse_qsl(form.fields.get("change", "")))
    if not 0 < len(form.ids) <= PER_PAGE:
        raise InField("Marque ao menos uma linha.", "")
    if not (change.keys() <= _OF_THE_LINE or change.keys() <= _OF_ITS_EXPENSE):
        raise BadForm
    of_line, of_expense = (dict(change), {}) if change.keys() <= _OF_THE_LINE else ({}, change)
    if "alike" in fields and "kind" in of_line:
        of_line["always"] = "true"
    if category := fields.get("category"):
        of_line |= {"category": category} | ({"sameShop": "true"} if "alike" in fields else {})
    if not (of_line or of_expense):
        raise InField("Escolha o que mudar nas linhas marcadas.", "category")
    needs_expense = bool(of_expense or (category and not change))
    with visitor.reading() as uow:
        entries = [_entry(uow, id, change.get("kind"), needs_expense=needs_expense) for id in form.ids]
    calls = [ToolCall("correctImported", of_line | {"id": each.id}) for each in entries if of_line]
    calls += [ToolCall("updateExpense", of_expense | {"id": each.expense_id}) for each in entries if of_expense]
    return carry_out(request, visitor, fields, calls)


def _shown(uow: UnitOfWork, found: list[ImportedLine]) -> list[Shown]:
    expenses = {each.id: each for each in uow.expenses.among({line.expense for line in found if line.expense})}
    hidden = uow.privacy.hidden()
    return [Shown(line, expenses.get(line.expense or ""), line.expense in hidden) for line in found]


def _entry(uow: UnitOfWork, id: str, kind: str | None, *, needs_expense: bool) -> Entry:
    """Among many, a refusal must say which line it is about."""
    if not (entry := id.isprintable() and uow.statements.get(id)):
        raise UnknownEntry(id=id)
    if entry.expense_id in uow.privacy.hidden():
        raise SomebodysPrivate
    line = f"“{entry.line.description}”, de {entry.line.amount},"
    if kind in KINDS and kind not in kinds_for(entry.line):
        raise InField(f"{line} não pode ser {KINDS[kind]}. Desmarque essa linha.", "change")
    if needs_expense and not uow.expenses.among({entry.expense_id or ""}):
        raise InField(f"{line} não conta como gasto. Desmarque essa linha.", "")
    return entry
