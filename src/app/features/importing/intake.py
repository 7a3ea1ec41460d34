"""How a file's statement is taken: on which card or account, and paid by whom."""

from collections.abc import Sequence
from contextlib import suppress

from attrs import evolve

from ....contexts.account import Account
from ....contexts.budget import Card, payer_of
from ....contexts.importing import (
    Billing,
    Intake,
    Source,
    Statement,
    account_of,
    card_of,
    is_common,
    is_joint,
    source_of,
)
from ....shared import NotFound
from ...unit_of_work import UnitOfWork
from .options import ImportOptions


def file_intake(
    uow: UnitOfWork, statement: Statement, id: str, file: str, options: ImportOptions, earlier: Sequence[Source]
) -> Intake:
    named = uow.household.member(options.paid_by).id if options.paid_by else None
    source = source_of(statement, id, file, uow.currency, uow.today)
    source = evolve(source, account=options.account, member_id=uow.speaker_id, payer_id=named or uow.speaker_id)
    card: Card | None = None
    account: Account | None = None
    if options.card:
        card = uow.budget.card(options.card)
    elif options.account:
        with suppress(NotFound):  # any name will do to tell two accounts apart
            account = uow.accounts.find(options.account)
    elif not statement.on_card:
        account = account_of(
            evolve(source, payer_id=None) if options.joint else source, statement.issuer, uow.accounts, earlier
        )
    elif not options.no_card:
        card = card_of(source, statement.issuer, uow.budget.cards, earlier)
    source = evolve(source, card_id=card.id if card else None, account_id=account.id if account else None)
    joint = options.joint or (not named and (is_joint(source, earlier) or is_common(account, uow.accounts)))
    payer_id = payer_of(named or (account.owner_id if account else None), card, uow.speaker_id, joint=joint)
    billing = Billing.of(statement, card, options.bill_month)
    return Intake(statement, evolve(source, payer_id=payer_id), billing, payer_was_said=bool(named or options.joint))
