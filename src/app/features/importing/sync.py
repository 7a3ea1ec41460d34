"""Reading the connected banks and the day's rates. All is fetched first and stored at once, as one change."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import count, groupby

from attrs import evolve, frozen

from ....contexts.account import Account, AccountKind
from ....contexts.agent import Json
from ....contexts.budget import Card
from ....contexts.importing import (
    Billing,
    Connection,
    Intake,
    Reconciliation,
    Source,
    Statement,
    banks_in,
    for_a_feed,
    is_joint,
    source_of,
)
from ....shared import fold
from ....shared.names import MAX_TEXT
from ...ports.feeds import AccessRefused, BankFeed, Credentials, FeedAccount, RateFeed
from ...repositories.credentials import CONNECTIONS
from ...tenant import Tenant
from ...unit_of_work import UnitOfWork
from . import preview, pt_br
from .connections import connections
from .errors import NothingToSync
from .rates import LookedUp, look_up, wanted_rates
from .recorded import RecordedIn, store
from .report import ImportReport, report_of

_DAYS_TO_PAY = 7
"""From closing, for a card whose bank tells only its due day."""


@frozen
class Fetched:
    """What the services gave, which a preview and the sync after it share."""

    seen: Sequence[Connection]
    accounts: Sequence[tuple[str, FeedAccount]]
    """Each with the id of its member."""
    rates: LookedUp


@frozen
class SyncReport:
    imported: ImportReport
    added: Sequence[str]
    """The new accounts and cards, and the new rates, in words."""
    refused: bool
    """A member has to connect again, and their banks were left out."""

    def to_json(self) -> Json:
        return self.imported.to_json() | {"added": list(self.added)}

    def text(self) -> str:
        return "\n".join([*self.added, preview.preview(self.imported)])


def fetch(tenant: Tenant, banks: BankFeed, rates: RateFeed | None) -> Fetched:
    """A failure raises. Only credentials that are refused for good do not hold up the other member's."""
    with tenant.reading() as uow:
        connected, today = connections(uow), uow.today
    if not (connected or rates):
        raise NothingToSync
    seen: list[Connection] = []
    accounts: list[tuple[date, str, FeedAccount]] = []
    for member_id, group in groupby(connected, lambda each: each.member_id):
        theirs = list(group)
        try:
            found = banks.read(Credentials(theirs[0].client_id, theirs[0].secret, tuple(e.item for e in theirs)), today)
        except AccessRefused:
            seen += [evolve(each, trouble="refused") for each in theirs]
            continue
        for each, bank in zip(theirs, found, strict=True):
            name = next((_bank(account) or account.name for account in bank.accounts), None)
            state = {"read_on": bank.read_on, "consent_until": bank.consent_until}
            seen.append(each.seen(today, bank=name, needs_login=bank.needs_login, **state))
            accounts += [(bank.read_on or date.min, member_id, account) for account in bank.accounts]
    # A joint account comes through both members, and a bank that was connected again through two items.
    latest = {_number(account): (member_id, account) for _, member_id, account in sorted(accounts, key=lambda e: e[0])}
    lines = (line for _, account in latest.values() for statement in account.statements for line in statement.lines)
    with tenant.reading() as uow:
        wanted = wanted_rates(uow, lines)
    return Fetched(seen, list(latest.values()), look_up(rates, wanted, today))


def sync(tenant: Tenant, fetched: Fetched, *, member: str | None = None, dry_run: bool = False) -> SyncReport:
    """With nothing new, it makes no change."""
    with tenant.writing(member, keep=not dry_run) as uow:
        added, missed = fetched.rates.save(uow)
        before, ids = (uow.accounts.all, uow.budget.cards), (f"{uow.new_id}-{place}" for place in count(1))
        earlier, intakes = uow.statements.sources(), list[Intake]()
        for member_id, account in fetched.accounts:
            intakes += _intakes(uow, member_id, account, ids, [*earlier, *(each.source for each in intakes)])
        added += [pt_br.place_added(each.name, is_card=False) for each in uow.accounts.all if each not in before[0]]
        added += [pt_br.place_added(each.name, is_card=True) for each in uow.budget.cards if each not in before[1]]
        troubles = (pt_br.trouble(each, uow.household.name_of(each.member_id)) for each in fetched.seen)
        work = Reconciliation(RecordedIn(uow), intakes)
        report = report_of(uow, pt_br.SYNC, intakes, work, warnings=[*dict.fromkeys(filter(None, troubles)), *missed])
        report = evolve(report, has_news=report.has_news or bool(added))
        _note(uow, fetched.seen)
        if report.has_news and not dry_run:
            store(uow, work.draft)
            report = evolve(report, change=uow.log("sync", preview.synced(added, report.totals)))
        return SyncReport(report, added, refused=any(each.trouble == "refused" for each in fetched.seen))


def _note(uow: UnitOfWork, seen: Sequence[Connection]) -> None:
    """Unless the member has connected again meanwhile."""
    kept = uow.repository(CONNECTIONS)
    now = {(each.member_id, each.item, each.client_id, each.secret): each for each in seen}
    old = kept.all()
    kept.replace(old, (now.get((each.member_id, each.item, each.client_id, each.secret), each) for each in old))


def _intakes(
    uow: UnitOfWork, member_id: str, account: FeedAccount, ids: Iterator[str], earlier: Sequence[Source]
) -> Iterator[Intake]:
    """None for a card or an account that the couple has archived."""

    def source(statement: Statement, id: str, name: str) -> Source:
        own = source_of(statement, id, name, uow.currency, uow.today)
        return evolve(own, number=_number(account), bank=_bank(account), member_id=member_id)

    bare = source(account.statements[0], "", account.name)
    card = _card(uow, account, bare, ids, earlier) if account.kind == "card" else None
    held = None if account.kind == "card" else _account(uow, account, bare, ids, earlier)
    place, card_id, account_id = card or held, card.id if card else None, held.id if held else None
    if place and place.archived:
        return
    owner_id = place.owner_id if place else None
    payer_id = None if is_joint(evolve(bare, account_id=account_id), earlier) else owner_id or member_id
    for statement in account.statements:
        its = source(statement, next(ids), place.name if place else account.name)
        yield Intake(
            statement, evolve(its, card_id=card_id, account_id=account_id, payer_id=payer_id), _billing(statement, card)
        )


def _billing(statement: Statement, card: Card | None) -> Billing:
    return Billing.of(statement, card, None) if statement.bill else Billing(card, None, None, False)


def _card(
    uow: UnitOfWork, fed: FeedAccount, source: Source, ids: Iterator[str], earlier: Sequence[Source]
) -> Card | None:
    if (known := for_a_feed(source, uow.budget.cards, earlier)) or not fed.due_day:
        return known
    digits = fed.number[-4:]
    card = Card(
        next(ids),
        _free_name(uow, fed, source, [each.name for each in uow.budget.cards]),
        fed.closing_day or (fed.due_day - _DAYS_TO_PAY - 1) % 30 + 1,
        fed.due_day,
        source.member_id,
        limit=fed.limit if fed.limit and fed.limit.minor > 0 and fed.limit.currency == uow.currency else None,
        last_digits=digits if len(digits) == 4 and digits.isascii() and digits.isdigit() else None,
        added_on=uow.today,
    )
    uow.save(uow.budget.with_card(card))
    return card


def _account(
    uow: UnitOfWork, fed: FeedAccount, source: Source, ids: Iterator[str], earlier: Sequence[Source]
) -> Account:
    kind: AccountKind = "savings" if fed.kind == "savings" else "checking"
    if known := for_a_feed(source, [each for each in uow.accounts.all if each.kind == kind], earlier):
        return known
    account = Account(
        next(ids), _free_name(uow, fed, source, [each.name for each in uow.accounts.all]), kind, source.member_id
    )
    uow.save(uow.accounts.with_account(account))
    return account


def _free_name(uow: UnitOfWork, fed: FeedAccount, source: Source, taken: list[str]) -> str:
    """The bank's, with the owner's and then a number where that is taken."""
    name = f"{source.bank or fed.name[: MAX_TEXT // 2]}{' Poupança' * (fed.kind == 'savings')}"
    owned = f"{name} {(uow.member_name(source.member_id) or '')[:40]}"
    names = (name, owned, *(f"{owned} {number}" for number in range(2, len(taken) + 2)))
    return next(each for each in names if fold(each) not in map(fold, taken))


def _bank(account: FeedAccount) -> str | None:
    return account.bank or min(banks_in(account.name), default=None)


def _number(account: FeedAccount) -> str:
    return f"{account.kind}:{_bank(account) or ''}:{account.number}"
