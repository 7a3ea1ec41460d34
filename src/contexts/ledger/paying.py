"""How an expense was paid: by whom, with what, and so whose money it took."""

from collections.abc import Collection
from datetime import date
from decimal import Decimal
from operator import attrgetter

from attrs import evolve, frozen

from ...shared import ExchangeRate, MissingRate, Money, Rates
from ...shared.errors import TooLarge
from ..account import Account, AccountKind, Accounts
from ..budget import PRIVATE_CATEGORY, Budget, Card, Expense, Method, payer_of
from ..budget.errors import NotPrivate, SecretOnAnothersCard
from ..goal import Contribution, Goal, Goals
from .errors import METHODS, RateOfNothing, TwoWaysToPay, VoucherHoldsNoGoal

_KINDS: dict[Method | None, AccountKind] = {"cash": "cash", "voucher": "voucher"}
_METHODS: dict[AccountKind, Method] = {"cash": "cash", "voucher": "voucher"}


@frozen(kw_only=True)
class Payment:
    """What was said of it. All that was left unsaid follows from the rest."""

    payer_id: str | None = None
    joint: bool = False
    card: Card | None = None
    account: Account | None = None
    no_account: bool = False
    """It moved none of the accounts, not even the payer's usual one."""
    method: Method | None = None
    goal: Goal | None = None
    private: bool = False

    def __attrs_post_init__(self) -> None:
        card, account, method = self.card, self.account, self.method
        if card and account:
            raise TwoWaysToPay(one=card.name, other=account.name)
        if card and method not in (None, "credit"):
            raise TwoWaysToPay(one=f"{card.name} ({METHODS['credit']})", other=METHODS[method])
        if account and method and (method == "credit" or (method == "voucher") != (account.kind == "voucher")):
            raise TwoWaysToPay(one=account.name, other=METHODS[method])
        if account and self.goal and account.id != self.goal.account_id:
            raise TwoWaysToPay(one=account.name, other=self.goal.name)

    @classmethod
    def of(cls, expense: Expense, budget: Budget, accounts: Accounts, goals: Goals) -> "Payment":
        return cls(
            payer_id=expense.payer_id,
            joint=expense.payer_id is None,
            card=budget.card_with_id(expense.card_id) if expense.card_id else None,
            account=accounts.with_id(expense.account_id) if expense.account_id else None,
            method=expense.method,
            goal=goals.with_id(expense.goal_id) if expense.goal_id else None,
            private=expense.private,
        )

    def as_said(self, expense: Expense) -> Expense:
        """With no more than was said, to be compared with one that a bank has shown."""
        account_id = self.account.id if self.account else None
        return evolve(expense, payer_id=self.payer_id, method=self.method, account_id=account_id)

    def applied_to(self, expense: Expense, accounts: Accounts, speaker_id: str | None) -> Expense:
        """With its payer, method, account and goal. A goal's money is common money, and lowers no account."""
        named = self.payer_id or (self.account.owner_id if self.account else None)
        payer_id = payer_of(named, self.card, speaker_id, joint=self.joint or bool(self.goal))
        if self.private and (payer_id is None or speaker_id not in (None, payer_id)):
            raise SecretOnAnothersCard(card=self.card.name) if self.card and payer_id and not named else NotPrivate
        method = "credit" if self.card else self.method or (_METHODS.get(self.account.kind) if self.account else None)
        account = self.account or accounts.usual(payer_id, _KINDS.get(method, "checking"))
        return evolve(
            expense,
            payer_id=payer_id,
            method=method,
            account_id=account.id if account and method != "credit" and not (self.goal or self.no_account) else None,
            goal_id=self.goal.id if self.goal else None,
            private=self.private,
            personal=expense.personal or self.private,
            category=PRIVATE_CATEGORY if self.private else expense.category,
            pays=None if self.private else expense.pays,
        )

    def correcting(self, old: "Payment", unsaid: Collection[str]) -> "Payment":
        """Each of the `unsaid` fields stays as it was, unless it cannot stand beside what was said."""
        new_means = [each for each in (self.card, self.account) if each and each not in (old.card, old.account)]
        new_payer = self.payer_id or self.joint or any(each.owner_id for each in new_means)
        other_money = self.goal or self.joint or self.payer_id not in (None, old.payer_id)
        gives_way = {
            "card": self.account or self.method not in (None, "credit"),
            "method": self.card or (old.card and "card" not in unsaid) or not _fits(self.account, old.method),
            "account": self.card or other_money or not _fits(old.account, self.method),
            "payer_id": new_payer,
            "joint": new_payer or "goal" not in unsaid,
        }
        return evolve(self, **{name: getattr(old, name) for name in unsaid if not gives_way.get(name)})


def _fits(account: Account | None, method: Method | None) -> bool:
    return not (account and method) or (method != "credit" and _KINDS.get(method) == _METHODS.get(account.kind))


def rates_with(rates: Rates, paid: Decimal | None, currency: str, home: str, day: date) -> Rates:
    """The stored rates, or for one entry, the rate that was really paid for `currency`."""
    if paid is None:
        return rates
    if currency == home:
        raise RateOfNothing
    return Rates((ExchangeRate(currency, home, paid, day),))


def goals_after(
    goals: Goals, old: Expense | None, new: Expense | None, rates: Rates, budget: Budget, accounts: Accounts
) -> Goals:
    """Once an expense is recorded, corrected or removed. What a goal gave stays while the money is the same."""
    same = attrgetter("goal_id", "amount", "original", "date", "card_id")
    if old and new and same(old) == same(new):
        return goals
    goals = goals.without_contribution(old.id) if old else goals
    if not (new and new.goal_id):
        return goals
    goal, card = goals.with_id(new.goal_id), budget.card_with_id(new.card_id) if new.card_id else None
    return goals.with_goal(goal.with_contribution(_taken(new, goal, rates, card, accounts)))


def _taken(expense: Expense, goal: Goal, rates: Rates, card: Card | None, accounts: Accounts) -> Contribution:
    """What an expense takes from its goal. On a card, that goes to the owner's account, to pay the bill."""
    price = expense.original if expense.original and expense.original.currency == goal.currency else expense.amount
    owners = accounts.usual(card.owner_id) if card else None
    return Contribution(
        expense.id,
        -rates.convert(price, goal.currency, expense.date),
        expense.date,
        kind="spending",
        cost=-expense.amount,
        account_id=owners.id if owners else None,
    )


def for_a_goal(account: Account) -> Account:
    if account.kind == "voucher":
        raise VoucherHoldsNoGoal(account=account.name)
    return account


def deposit(
    id: str,
    goal: Goal,
    given: Money,
    on: date,
    rates: Rates,
    home: str,
    *,
    is_yield: bool = False,
    member_id: str | None = None,
    named: Account | None = None,
    usual: Account | None = None,
) -> Contribution:
    """Money put into a goal or taken out. Yield comes from no account, nor does a deposit that no rate can price."""
    amount, cost = rates.convert(given, goal.currency, on), None
    try:
        cost = rates.convert(given if given.currency == home else amount, home, on)
    except (MissingRate, TooLarge):
        if named:
            raise
    account = None if is_yield or cost is None else for_a_goal(named) if named else usual
    return Contribution(
        id,
        amount,
        on,
        member_id,
        original=None if given == amount else given,
        kind="yield" if is_yield else "deposit",
        cost=cost,
        account_id=account.id if account else None,
    )
