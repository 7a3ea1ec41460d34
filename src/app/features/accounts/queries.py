"""Gathering what moved the accounts. Only what came since a balance was stated is read."""

from collections.abc import Collection, Sequence
from datetime import date

from ....contexts.account import Account, Loans, Movement, StatedBalance
from ....contexts.budget import ExpenseQuery
from ....contexts.importing import TYPED_WITHIN, as_the_banks_show
from ....contexts.ledger import AccountBalance, Moving, Vouchers, Worth, movements_of
from ....shared import Month, total
from ...ports.store import Where
from ...repositories.accounts import STATED_BALANCES, TRANSFERS
from ...repositories.budget import CARD_PAYMENTS
from ...repositories.household import RECEIPTS
from ...unit_of_work import UnitOfWork
from ..cards.queries import card_bills


def stated_balance(uow: UnitOfWork, account: Account) -> StatedBalance | None:
    """The latest one up to today."""
    by_today = Where("day", "<=", uow.today.isoformat())
    return uow.repository(STATED_BALANCES).first(by_today, account_id=account.id, order=("-day", "-id"))


def movements(uow: UnitOfWork, account_ids: Collection[str], since: date, until: date) -> list[Movement]:
    first, last = since - TYPED_WITHIN, until + TYPED_WITHIN
    days = Where("day", ">=", first.isoformat()), Where("day", "<=", last.isoformat())
    in_goals = [made for goal in uow.goals for made in goal.contributions if first <= made.on <= last]
    entries: list[Moving] = [
        *uow.repository(RECEIPTS).all(*days, order=()),
        *uow.repository(CARD_PAYMENTS).all(*days, order=()),
        *uow.repository(TRANSFERS).all(*days, order=()),
        *uow.household.settlements,
        *uow.get(Loans).entries,
        *in_goals,
    ]
    recorded = movements_of(each for each in entries if first <= each.on <= last)
    lines = uow.statements.moving(account_ids, first, last, [each.id for each in in_goals if each.kind == "spending"])
    moved = as_the_banks_show([*uow.expenses.movements(account_ids, first, last), *recorded], lines, in_goals)
    return [each for each in moved if each.account_id in account_ids and since <= each.on <= until]


def account_balances(uow: UnitOfWork, accounts: Sequence[Account]) -> list[AccountBalance]:
    stated = {account.id: found for account in accounts if (found := stated_balance(uow, account))}
    moved = movements(uow, stated, min(each.on for each in stated.values()), uow.today) if stated else []
    return [
        AccountBalance(account, its.brought_to(uow.today, moved), its.on)
        if (its := stated.get(account.id))
        else AccountBalance(account, None, None)
        for account in accounts
    ]


def worth(uow: UnitOfWork) -> Worth:
    return Worth(
        balances=account_balances(uow, uow.accounts.active),
        goals=uow.goals,
        loans=uow.get(Loans).by_person(uow.today),
        card_debt=total((card_bills(uow, card).debt for card in uow.budget.cards), uow.currency),
        rates=uow.rates,
        today=uow.today,
    )


def vouchers(uow: UnitOfWork, first: Month, last: Month) -> Vouchers:
    ids = uow.accounts.voucher_ids
    spent = uow.expenses.by_month(ExpenseQuery(account_ids=ids).in_month(first, last)) if ids else {}
    return Vouchers(ids, tuple(spent.items()))
