"""The use cases, and their declarations as tools."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date

from attrs import evolve

from ....contexts.agent.pt_br.style import sentences
from ....contexts.importing import Draft, Source, amend, correct, recategorise, reconsider, remove, teach_income
from ....shared import Money
from ...errors import NothingToChange
from ...repositories.statements import EntryQuery
from ...unit_of_work import UnitOfWork
from ..operation import Done, omitted, read, write
from . import errors, pt_br, schemas
from .connections import connected_banks
from .recorded import RecordedIn, store
from .showing import as_seen, masked, open_questions, stands_for


def list_imported(uow: UnitOfWork, args: schemas.ListImportedArguments) -> schemas.ImportedLines:
    draft = Draft(RecordedIn(uow))
    query = EntryQuery(
        since=args.since or (args.month.first_day if args.month else date.min),
        until=args.until or (args.month.last_day if args.month else date.max),
        kind=args.kind,
        source_ids=[each.id for each in _sources(draft, args.import_id)] if args.import_id else None,
    )
    page = slice(args.offset, args.offset + args.limit)
    if args.search:
        found = uow.statements.mentioning(query, args.search, uow.privacy.hidden(), page)
    else:
        found = uow.statements.latest(query, page)
    shown = as_seen(uow, found.entries)
    expenses, meanings = draft.expenses_of(shown), stands_for(uow, draft, shown)
    categories = {id: expense.category for id, expense in expenses.items()}
    lines = [schemas.ImportedLine.of(e, categories.get(e.expense_id or ""), meanings.get(e.id)) for e in shown]
    return schemas.ImportedLines(
        lines=lines, count=found.count, totals=found.totals, omitted=omitted(found.count - args.offset, args.limit)
    )


def correct_imported(uow: UnitOfWork, args: schemas.CorrectImportedArguments) -> Done:
    old, draft = uow.statements.get(args.id), Draft(RecordedIn(uow))
    if old is None:
        raise errors.UnknownEntry(id=args.id)
    before = draft.expenses_of([old]).get(old.expense_id or "")
    _refuse_private(uow, [old.expense_id])
    if args.member and args.card:
        raise errors.OneOrTheOther(one=pt_br.MEMBER, other=pt_br.CARD)
    member, card = args.member and uow.household.member(args.member), args.card and uow.budget.card(args.card)
    party_id = member.id if member else card.id if card else None
    kind = args.kind or ("transfer" if party_id else None)
    if kind == "income" and not old.is_out:
        if not (party_id := party_id or old.payer_id) and old.kind == "income":
            raise errors.WhoseIncome
        if args.always is not False:
            teach_income(draft, old, yes=True)
    new = correct(draft, old, kind=kind, party_id=party_id, separate=bool(args.separate), always=args.always)
    others = recategorise(draft, new, args.category, whole_shop=bool(args.same_shop)) if args.category else []
    if kind == "income":
        reconsider(draft)
    if not draft.has_changes:
        raise NothingToChange
    new = draft.entries.now[old.id]
    after = draft.expenses_of([new]).get(new.expense_id or "")
    meaning = stands_for(uow, draft, [new]).get(new.id)
    # The history is everybody's.
    summary = pt_br.corrected(
        old, masked(new) if old.expense_id in draft.recorded.private_ids else new, before, after, meaning
    )
    bared = old.expense_id in draft.recorded.private_ids and new.expense_id != old.expense_id
    store(uow, draft)
    understood = args.completed(
        category=args.category and after and after.category, member=member and member.name, card=card and card.name
    )
    offer = pt_br.same_shop(len(others), moved=bool(args.same_shop)) if others else ""
    return Done(understood, sentences(summary, offer), id=old.id, warning=pt_br.NO_LONGER_HIDDEN if bared else "")


def list_imports(uow: UnitOfWork, args: schemas.ListImportsArguments) -> schemas.Imports:
    draft = Draft(RecordedIn(uow))
    imports: dict[str, list[Source]] = defaultdict(list)
    for source in sorted(draft.sources, key=lambda source: source.id, reverse=True):
        imports[source.import_id].append(source)
    shown = list(imports.values())[: args.limit]
    rows = uow.statements.counts([source.id for sources in shown for source in sources])
    return schemas.Imports(
        imports=[_import(uow, sources[::-1], rows) for sources in shown],
        omitted=omitted(len(imports), args.limit),
        questions=open_questions(uow, draft, reconsider(draft)),
        connections=connected_banks(uow),
    )


def update_import(uow: UnitOfWork, args: schemas.UpdateImportArguments) -> Done:
    if args.paid_by and args.joint:
        raise errors.OneOrTheOther(one=pt_br.PAYER, other=pt_br.JOINT)
    if args.account and (args.card or args.bill_month):
        raise errors.OneOrTheOther(one=pt_br.CARD, other=pt_br.ACCOUNT)
    draft = Draft(RecordedIn(uow))
    sources = _concerned(_sources(draft, args.id), args)
    for old in sources:
        new = _amended(uow, old, args)
        amend(draft, old, new, uow.budget.card_with_id(new.card_id) if new.card_id else None, args.bill_month)
    if not draft.has_changes:
        raise NothingToChange
    _refuse_private(uow, (each.id for each in draft.expenses.replaced() if each.id not in draft.expenses.now))
    store(uow, draft)
    now, was = _names(uow, new), _names(uow, old)
    understood = args.completed(
        card=args.card and now[0], account=args.account and now[1], paid_by=args.paid_by and now[2]
    )
    old_bill = args.bill_month and next((each.bill for each in draft.entries.replaced() if each.source == old), None)
    summary = pt_br.import_updated(_file(sources), pt_br.placed(*now, args.bill_month), pt_br.placed(*was, old_bill))
    return Done(understood, summary, id=args.id)


def remove_import(uow: UnitOfWork, args: schemas.ImportId) -> Done:
    draft = Draft(RecordedIn(uow))
    sources = _sources(draft, args.id)
    entries = remove(draft, sources)
    _refuse_private(uow, (each.id for each in draft.expenses.replaced()))
    before, after = (
        sum(part.minor for each in found for part in each.parts)
        for found in (draft.expenses.replaced(), draft.expenses.written())
    )
    store(uow, draft)
    return Done(
        args, pt_br.import_removed(_file(sources), len(entries), Money(before - after, uow.currency)), id=args.id
    )


def answer_import(uow: UnitOfWork, args: schemas.AnswerImportArguments) -> Done:
    unanswered, draft = Draft(RecordedIn(uow)), Draft(RecordedIn(uow))
    asked = (each for each in reconsider(unanswered) if each.id == args.question)
    text = next((each.text for each in open_questions(uow, unanswered, asked)), None)
    if text is None and all(each.question != args.question for each in draft.lessons.answers):
        raise errors.BadAnswer(question=args.question)
    draft.lessons = draft.lessons.answered(args.question, args.yes)
    reconsider(draft)
    if not draft.has_changes:
        raise NothingToChange
    store(uow, draft)
    return Done(args, pt_br.answered(text, args.yes, len(draft.entries.written())))


def _sources(draft: Draft, import_id: str) -> list[Source]:
    if sources := [source for source in draft.sources if source.import_id == import_id]:
        return sources
    raise errors.UnknownImport(id=import_id)


def _concerned(sources: list[Source], args: schemas.UpdateImportArguments) -> list[Source]:
    """A card is for its bills, and an account for the rest. A list of purchases may turn out to be a bill."""
    if args.card is not None or args.bill_month:
        sources, what = [each for each in sources if each.on_card or each.own_sheet], pt_br.A_BILL
    elif args.account is not None:
        sources, what = [each for each in sources if not each.on_card], pt_br.AN_ACCOUNT
    else:
        return sources
    if not sources:
        raise errors.NotOfThatKind(what=what)
    if len({each.number for each in sources}) > 1 or (args.bill_month and len(sources) > 1):
        raise errors.SeveralAccounts
    return sources


def _amended(uow: UnitOfWork, old: Source, args: schemas.UpdateImportArguments) -> Source:
    """A new card or account brings its owner as the payer. With none, the payer is whoever imported it."""
    new, owner_id = old, None
    if args.card:
        card = uow.budget.card(args.card)
        new = evolve(old, on_card=True, own_sheet=False, card_id=card.id, account=None, account_id=None)
        owner_id = card.owner_id if card.id != old.card_id else None
    elif args.card is not None:
        new, owner_id = evolve(old, card_id=None), old.member_id if old.card_id else None
    elif args.account:
        account = uow.accounts.usable(args.account)
        new = evolve(old, account=account.name, account_id=account.id)
        owner_id = account.owner_id if account.id != old.account_id else None
    elif args.account is not None:
        new = evolve(old, account=None, account_id=None)
    named = uow.household.member(args.paid_by).id if args.paid_by else None
    no_longer_joint = (old.member_id or uow.speaker_id) if args.joint is False else None
    return evolve(new, payer_id=None if args.joint else named or owner_id or old.payer_id or no_longer_joint)


def _import(uow: UnitOfWork, sources: Sequence[Source], rows: dict[str, int]) -> schemas.Import:
    first = sources[0]
    change = uow.history.get(first.import_id)
    card, account, payer = _names(uow, first)
    return schemas.Import(
        id=first.import_id,
        file=_file(sources),
        date=change.at.astimezone(uow.zone).date() if change else uow.today,
        member=uow.member_name(first.member_id),
        rows=sum(rows.get(source.id, 0) for source in sources),
        on_card=first.on_card,
        card=card,
        account=account,
        paid_by=payer,
    )


def _file(sources: Sequence[Source]) -> str:
    return ", ".join(dict.fromkeys(source.file for source in sources))


def _names(uow: UnitOfWork, source: Source) -> tuple[str | None, str | None, str | None]:
    """Of its card, its account and its payer."""
    card = uow.budget.card_with_id(source.card_id).name if source.card_id else None
    account = uow.account_name(source.account_id) or source.account
    return card, account, uow.member_name(source.payer_id)


def _refuse_private(uow: UnitOfWork, expense_ids: Iterable[str | None]) -> None:
    if not uow.privacy.hidden().isdisjoint(expense_ids):
        raise errors.SomebodysPrivate


OPERATIONS = (
    read(
        "listImported",
        "Linhas importadas",
        "Lines imported from bank statements (extrato), newest first, with incomes and transfers.",
        list_imported,
        pt_br.listed,
        cues="importado importação extrato transferência",
    ),
    write(
        "correctImported",
        "Corrigir uma linha importada",
        "Change what an imported line was taken for.",
        correct_imported,
        cues="importado transferência classificou",
    ),
    read(
        "listImports",
        "Importações",
        "Imported files and syncs, their open questions, and the connected banks.",
        list_imports,
        pt_br.imports,
        cues="importações importamos arquivos sincronização",
    ),
    write(
        "updateImport",
        "Alterar uma importação",
        "Change a whole import's payer, card, account or bill.",
        update_import,
        cues="importação arquivo importei",
    ),
    write(
        "removeImport",
        "Apagar uma importação",
        "Remove an import and what it brought.",
        remove_import,
        cues="importação arquivo importei",
    ),
    write(
        "answerImport",
        "Responder a uma pergunta de importação",
        "Answer an import's open question.",
        answer_import,
        cues="importação pergunta",
    ),
)
