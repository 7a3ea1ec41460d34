"""The household: its members, their dated incomes, the split rule and the settlements made."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from decimal import Decimal

from attrs import evolve, field, frozen

from ...shared import (
    Currency,
    Money,
    Month,
    UnknownId,
    change,
    clean_text,
    ensure_distinct,
    find,
    fold,
    in_force,
    total,
)
from .errors import (
    INCOME,
    MEMBER,
    UNNAMED,
    BadSettlement,
    LeftBeforeJoining,
    LoanWithAMember,
    NoIncomeToChange,
    NoSuchIncome,
)
from .income import Income
from .split import Split, SplitRule

DEFAULT_TIMEZONE = "America/Sao_Paulo"


@frozen
class Member:
    """One person of a household."""

    id: str
    name: str = field(converter=clean_text)
    since: Month | None = None
    """The first month in which they share expenses; None is from the start."""
    left_in: Month | None = None
    """The last month in which they share expenses and their incomes count."""
    full_name: str | None = None
    """As banks write it."""
    pix_key: str | None = None
    daily_notices: bool = False

    def __attrs_post_init__(self) -> None:
        if self.since and self.left_in and self.left_in < self.since:
            raise LeftBeforeJoining(member=self.name, since=self.since)

    def shares_in(self, month: Month) -> bool:
        """Whether they had joined by then, and had not left."""
        return (self.since or month) <= month <= (self.left_in or month)


@frozen
class Settlement:
    """Money that one member handed another to even things out."""

    id: str
    payer_id: str
    payee_id: str
    amount: Money
    on: date
    from_account_id: str | None = None
    to_account_id: str | None = None

    def __attrs_post_init__(self) -> None:
        if self.payer_id == self.payee_id or self.amount.minor <= 0:
            raise BadSettlement


@frozen
class Household:
    """The people who share their money: what they earn, how they split, and what they have settled."""

    name: str = field(converter=clean_text)
    currency: Currency = field(converter=Currency)
    members: tuple[Member, ...] = field(default=(), kw_only=True)
    incomes: tuple[Income, ...] = field(default=(), kw_only=True)
    splits: tuple[Split, ...] = field(default=(), kw_only=True)
    settlements: tuple[Settlement, ...] = field(default=(), kw_only=True)
    timezone: str = field(default=DEFAULT_TIMEZONE, kw_only=True)

    def __attrs_post_init__(self) -> None:
        ensure_distinct((member.name for member in self.members), kind=MEMBER)

    def member(self, name: str | None) -> Member:
        return find(name, self.members, lambda member: member.name, kind=MEMBER)

    def name_of(self, member_id: str) -> str:
        for member in self.members:
            if member.id == member_id:
                return member.name
        raise UnknownId(kind=MEMBER, id=member_id)

    def add_member(self, name: str, *, since: Month | None = None, id: str | None = None) -> "Household":
        return evolve(self, members=(*self.members, Member(id or fold(name), name, since)))

    def refuse_loan_with(self, person: str) -> None:
        """Money between members is settled up, not lent."""
        if any(fold(person) in (fold(member.name), fold(member.full_name or "")) for member in self.members):
            raise LoanWithAMember(member=person)

    def with_member(self, member: Member) -> "Household":
        """Replace the member who has that id."""
        return evolve(self, members=tuple(member if old.id == member.id else old for old in self.members))

    def set_income(
        self,
        member: str,
        amount: Money,
        *,
        since: Month,
        name: str | None = None,
        once: bool = False,
        until: Month | None = None,
        pay_day: int | None = None,
        pay_business_day: int | None = None,
        account_id: str | None = None,
    ) -> "Household":
        """Change an income from `since` on, keeping what is not given. After `until`, what held before returns.

        Zero ends an income. It is refused when it names none of those that the member has.
        """
        earner = self.member(member)
        income = Income(
            member_id=earner.id,
            amount=amount.expect(self.currency),
            since=since,
            name=clean_text(name) if name else None,
            once=once,
            pay_day=pay_day,
            pay_business_day=pay_business_day,
        )
        current = [old for old in self.incomes_in(since, earner.id) if old.once == once]
        old = next((each for each in current if each.key == income.key), None)
        if not amount and current and old is None:
            names = ", ".join(each.name or UNNAMED for each in current)
            raise NoSuchIncome(member=earner.name, month=since, incomes=names)
        if old and not (pay_day or pay_business_day):
            income = evolve(income, pay_day=old.pay_day, pay_business_day=old.pay_business_day)
        income = evolve(income, account_id=old.account_id if old and account_id is None else account_id or None)
        return evolve(self, incomes=change(self.incomes, income, until, ends_if_same=False))

    def income_named(self, member: Member, name: str | None, month: Month) -> Income:
        """The recurring income that a change with no amount is about. By default the unnamed one, or the only one."""
        lines = [line for line in self.incomes_in(month, member.id) if not line.once]
        if not lines:
            raise NoIncomeToChange(member=member.name, month=month)
        unnamed = [] if name else [line for line in lines if not line.name]
        return find(name, unnamed or lines, lambda line: line.name or UNNAMED, kind=INCOME)

    def incomes_in(self, month: Month, member_id: str | None = None) -> list[Income]:
        """The incomes planned for a month: everybody's who has not left, or one member's."""
        gone = {member.id for member in self.members if (member.left_in or month) < month}
        planned = (income for income in in_force(self.incomes, month) if income.member_id not in gone)
        return [income for income in planned if member_id in (None, income.member_id)]

    def income(self, month: Month, member_id: str | None = None) -> Money:
        return total((income.amount for income in self.incomes_in(month, member_id)), self.currency)

    def set_split(self, rule: SplitRule, *, since: Month, shares: tuple[tuple[str, Decimal], ...] = ()) -> "Household":
        """`shares` pairs a member's name with their weight."""
        split = Split(rule, since, tuple((self.member(name).id, weight) for name, weight in shares))
        return evolve(self, splits=(*(old for old in self.splits if old.since != since), split))

    def split_in(self, month: Month) -> Split:
        earlier = (split for split in self.splits if split.since <= month)
        return max(earlier, key=lambda split: split.since, default=Split("equal", month))

    def shares_of(self, amount: Money, month: Month) -> dict[str, Money]:
        """Divide a month's shared total by the rule in force; equally, if that gives nobody a weight."""
        sharing = [member for member in self.members if member.shares_in(month)] or self.members
        by_member = self._weights(month)
        weights = [by_member.get(member.id, 0) for member in sharing]
        shares = amount.allocate(weights if any(weights) else [1] * len(sharing))
        return {member.id: share for member, share in zip(sharing, shares, strict=True)}

    def _weights(self, month: Month) -> Mapping[str, int | Decimal]:
        split = self.split_in(month)
        if split.rule != "income":
            return dict(split.shares)
        recurring: Counter[str] = Counter()
        for income in self.incomes_in(month):
            recurring[income.member_id] += 0 if income.once else income.amount.minor
        return recurring

    def settle(
        self,
        payer: str,
        payee: str,
        amount: Money,
        *,
        on: date,
        id: str,
        from_account_id: str | None = None,
        to_account_id: str | None = None,
    ) -> "Household":
        """Record money that one member handed another."""
        payer_id, payee_id = self.member(payer).id, self.member(payee).id
        paid = Settlement(id, payer_id, payee_id, amount.expect(self.currency), on, from_account_id, to_account_id)
        return evolve(self, settlements=(*self.settlements, paid))
