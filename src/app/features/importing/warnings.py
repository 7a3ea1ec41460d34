"""What the couple should check in an import, since the files cannot tell."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from attrs import evolve

from ....contexts.importing import Doubt, Intake, Reason, Reconciliation, Totals
from ...unit_of_work import UnitOfWork
from . import pt_br
from .showing import as_seen


def warnings_of(uow: UnitOfWork, intakes: Sequence[Intake], work: Reconciliation, totals: Totals) -> Iterator[str]:
    yield from (pt_br.gap(source, gap) for source, gap in work.gaps)
    yield from (pt_br.vanished(entry) for entry in as_seen(uow, work.vanished))
    if work.missing:
        yield pt_br.missing(work.missing)
    if work.new_lookalikes * 2 > totals.new:
        yield pt_br.lookalikes(work.new_lookalikes)
    if totals.new or totals.matched:
        yield from dict.fromkeys(filter(None, (_of_its_account(uow, work, each) for each in intakes)))
    yield from _doubts(uow, work)


def _of_its_account(uow: UnitOfWork, work: Reconciliation, intake: Intake) -> str | None:
    source = intake.source
    if source.on_card or source.own_sheet or source.is_feed:
        return None
    if source.account_id is None:
        return pt_br.NO_ACCOUNT if uow.accounts.active and not source.account else None
    account = uow.accounts.with_id(source.account_id)
    is_first = all(each.account_id != account.id for each in work.draft.sources.stored.values())
    is_unsure = is_first and not (account.owner_id or intake.payer_was_said) and len(uow.household.members) > 1
    return pt_br.ownerless(account.name, uow.member_name(source.payer_id)) if is_unsure else None


def _doubts(uow: UnitOfWork, work: Reconciliation) -> Iterator[str]:
    """One for all the lines of each reason."""
    by_reason: dict[Reason, list[Doubt]] = defaultdict(list)
    now = work.draft.entries.now
    seen = as_seen(uow, [now[each.entry.id] for each in work.doubts], work.draft.expenses)
    for doubt, entry in zip(work.doubts, seen, strict=True):
        by_reason[doubt.reason].append(evolve(doubt, entry=entry))
    return map(pt_br.doubted, by_reason.values())
