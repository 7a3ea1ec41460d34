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
    Scheduled,
    UnknownId,
    clean_text,
    ensure_distinct,
    find,
    fold,
    in_force,
    reschedule,
    total,
)
from .errors import MEMBER, UNNAMED, BadSettlement, NoSuchIncome
from .split import Split, SplitRule

DEFAULT_TIMEZONE = "America/Sao_Paulo"


@frozen
class Member:
    id: str
    name: str = field(converter=clean_text)
    since: Month | None = None
    """The first month in which they share expenses; None is from the start."""


@frozen(kw_only=True)
class Income(Scheduled):
    member_id: str

    @property
    def key(self) -> tuple[str, ...]:
        return (self.member_id, fold(self.name or ""))


@frozen
class Settlement:
    """Money that one member handed another to even things out."""

    id: str
    payer_id: str
    payee_id: str
    amount: Money
    on: date

    def __attrs_post_init__(self) -> None:
        if self.payer_id == self.payee_id or self.amount.minor <= 0:
            raise BadSettlement


@frozen
class Household:
    name: str = field(converter=clean_text)
    currency: Currency = field(converter=Currency)
    members: tuple[Member, ...] = field(default=(), kw_only=True)
    incomes: tuple[Income, ...] = field(default=(), kw_only=True)
    splits: tuple[Split, ...] = field(default=(), kw_only=True)
    settlements: tuple[Settlement, ...] = field(default=(), kw_only=True)
    timezone: str = field(default=DEFAULT_TIMEZONE, kw_only=True)

    def __attrs_post_init__(self) -> None:
        ensure_distinct((member.name for member in self.members), kind=MEMBER)

    def member(self, name: str) -> Member:
        return find(name, self.members, lambda member: member.name, kind=MEMBER)

    def name_of(self, member_id: str) -> str:
        for member in self.members:
            if member.id == member_id:
                return member.name
        raise UnknownId(kind=MEMBER, id=member_id)

    def add_member(self, name: str, *, since: Month | None = None, id: str | None = None) -> "Household":
        return evolve(self, members=(*self.members, Member(id or fold(name), name, since)))

    def set_income(
        self, member: str, amount: Money, *, since: Month, name: str | None = None, once: bool = False
    ) -> "Household":
        """Zero ends an income. It is refused when it names none of those that the member has."""
        earner = self.member(member)
        income = Income(
            member_id=earner.id,
            amount=amount.expect(self.currency),
            since=since,
            name=clean_text(name) if name else None,
            once=once,
        )
        current = [old for old in self.incomes_in(since, earner.id) if old.once == once]
        if not amount and current and income.key not in {old.key for old in current}:
            names = ", ".join(old.name or UNNAMED for old in current)
            raise NoSuchIncome(member=earner.name, month=since, incomes=names)
        return evolve(self, incomes=reschedule(self.incomes, income))

    def incomes_in(self, month: Month, member_id: str | None = None) -> list[Income]:
        return [income for income in in_force(self.incomes, month) if member_id in (None, income.member_id)]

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
        sharing = [member for member in self.members if (member.since or month) <= month] or self.members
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

    def settle(self, payer: str, payee: str, amount: Money, *, on: date, id: str) -> "Household":
        paid = Settlement(id, self.member(payer).id, self.member(payee).id, amount.expect(self.currency), on)
        return evolve(self, settlements=(*self.settlements, paid))
