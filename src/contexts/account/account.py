"""The household's accounts: checking, savings, cash, and vouchers such as VR and VA."""

from typing import Literal

from attrs import field, frozen

from ...shared import UnknownId, clean_text, ensure_distinct, find_active, words
from .errors import ACCOUNT, ArchivedAccount

AccountKind = Literal["checking", "savings", "cash", "voucher"]

_VOUCHER_NAMES = ({"vr"}, {"va"}, {"vale", "refeicao"}, {"vale", "alimentacao"})


@frozen
class Account:
    id: str
    name: str = field(converter=clean_text)
    kind: AccountKind = "checking"
    owner_id: str | None = None
    """None when it is everybody's."""
    archived: bool = False


@frozen
class Accounts:
    all: tuple[Account, ...] = ()

    def __attrs_post_init__(self) -> None:
        ensure_distinct((account.name for account in self.all), kind=ACCOUNT)

    @property
    def active(self) -> list[Account]:
        return [account for account in self.all if not account.archived]

    @property
    def voucher_ids(self) -> frozenset[str]:
        return frozenset(account.id for account in self.all if account.kind == "voucher")

    def find(self, name: str) -> Account:
        return find_active(name, self.all, kind=ACCOUNT)

    def usable(self, name: str) -> Account:
        """For something new, which an archived account does not take."""
        if (account := self.find(name)).archived:
            raise ArchivedAccount(account=account.name)
        return account

    def with_id(self, id: str) -> Account:
        for account in self.all:
            if account.id == id:
                return account
        raise UnknownId(kind=ACCOUNT, id=id)

    def usual(self, member_id: str | None, kind: AccountKind = "checking") -> Account | None:
        """The member's only account of that kind, or if they have none, the only one that is everybody's."""
        for owner_id in (member_id, None):
            if theirs := [each for each in self.active if (each.owner_id, each.kind) == (owner_id, kind)]:
                return theirs[0] if len(theirs) == 1 else None
        return None

    def voucher_for(self, member_id: str, income: str | None) -> Account | None:
        """The member's usual voucher, for an income that is named as one."""
        said = set(words(income or ""))
        return self.usual(member_id, "voucher") if any(name <= said for name in _VOUCHER_NAMES) else None

    def named_or_usual(self, name: str | None, member_id: str | None) -> Account | None:
        """The account that an entry moves. With none, it moves nothing."""
        return self.usable(name) if name else self.usual(member_id)

    def with_account(self, account: Account) -> "Accounts":
        """Add an account, or replace the one with its id."""
        return Accounts(tuple(({old.id: old for old in self.all} | {account.id: account}).values()))
