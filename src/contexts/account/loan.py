"""Money lent to and borrowed from other people. It is neither spending nor income, and with each person it nets."""

from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import date
from typing import Literal, get_args

from attrs import field, frozen

from ...shared import Money, clean_text, find, fold, positive, total
from .errors import LOAN, NothingOwed, Overpaid

LoanKind = Literal["loan", "repayment", "forgiven"]


@frozen
class LoanEntry:
    id: str
    person: str = field(converter=clean_text)
    kind: LoanKind
    amount: Money
    """By how much it raises what the person owes the household: negative for borrowing, and for being repaid."""
    on: date
    member_id: str | None = None
    account_id: str | None = None


@frozen
class Loan:
    """All that passed with one person."""

    person: str
    entries: tuple[LoanEntry, ...]

    def sum_of(self, *kinds: LoanKind) -> Money:
        return total((each.amount for each in self.entries if each.kind in kinds), self.entries[0].amount.currency)

    @property
    def outstanding(self) -> Money:
        """Positive when they owe the household."""
        return self.sum_of(*get_args(LoanKind))

    @property
    def member_id(self) -> str | None:
        """Who dealt with them last."""
        return self.entries[-1].member_id


@frozen
class Loans:
    entries: tuple[LoanEntry, ...] = ()
    """In the order in which they were entered."""

    def __attrs_post_init__(self) -> None:
        owed: Counter[str] = Counter()
        for entry in self.entries:
            before, step = owed[fold(entry.person)], entry.amount.minor
            if entry.kind != "loan" and (before * step >= 0 or abs(step) > abs(before)):
                raise Overpaid(person=entry.person, outstanding=Money(abs(before), entry.amount.currency))
            owed[fold(entry.person)] += step

    def by_person(self, until: date = date.max) -> list[Loan]:
        theirs: dict[str, list[LoanEntry]] = defaultdict(list)
        for entry in self.entries:
            if entry.on <= until:
                theirs[fold(entry.person)].append(entry)
        return [Loan(entries[0].person, tuple(entries)) for entries in theirs.values()]

    def find(self, person: str) -> Loan:
        return find(person, self.by_person(), lambda loan: loan.person, kind=LOAN)

    def lend(
        self,
        id: str,
        person: str,
        amount: Money,
        on: date,
        *,
        borrowed: bool,
        member_id: str | None,
        account_id: str | None,
    ) -> "Loans":
        person = next((each.person for each in self.entries if fold(each.person) == fold(person)), person)
        signed = -positive(amount) if borrowed else positive(amount)
        return Loans((*self.entries, LoanEntry(id, person, "loan", signed, on, member_id, account_id)))

    def repay(
        self, id: str, loan: Loan, amount: Money | None, on: date, *, forgiven: bool, account_id: str | None
    ) -> "Loans":
        """Whichever way it is owed. With no amount, all of it."""
        if not loan.outstanding:
            raise NothingOwed(person=loan.person)
        paid = abs(loan.outstanding) if amount is None else positive(amount)
        signed = -paid if loan.outstanding.minor > 0 else paid
        kind: LoanKind = "forgiven" if forgiven else "repayment"
        entry = LoanEntry(id, loan.person, kind, signed, on, loan.member_id, None if forgiven else account_id)
        return Loans((*self.entries, entry))


def owed_each_way(loans: Collection[Loan], currency: str) -> tuple[Money, Money]:
    """To the household, and by it."""
    owed = [loan.outstanding for loan in loans]
    return total((m for m in owed if m.minor > 0), currency), total((-m for m in owed if m.minor < 0), currency)
