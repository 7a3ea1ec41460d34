"""What this feature's tools take and give."""

from datetime import date

from pydantic import Field

from ....contexts.account import AccountKind
from ....contexts.agent.wire import Arguments, DateIn, IfAny, MoneyOut, Name, Number, Result


class AddAccountArguments(Arguments):
    name: Name
    kind: AccountKind = Field("checking", description="`voucher` is VR or VA")
    owner: str | None = Field(None, description="Leave out for a joint account")
    balance: Number | None = None
    date: DateIn | None = Field(None, description="YYYY-MM-DD of that balance; default: today")


class UpdateAccountArguments(Arguments):
    account: str
    name: Name | None = None
    owner: str | None = Field(None, description="An empty text makes it joint")
    archived: bool | None = None


class SetBalanceArguments(Arguments):
    account: str
    amount: Number
    date: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")


class TransferArguments(Arguments):
    source: str = Field(alias="from")
    target: str = Field(alias="to")
    amount: Number
    date: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")


class BalancesArguments(Arguments):
    account: str | None = None
    member: str | None = Field(None, description="Only their accounts")


class ListedAccount(Result):
    name: str
    kind: AccountKind
    owner: str | None
    balance: MoneyOut | None = Field(description="Null until one is stated")
    stated_on: date | None


class Balances(Result):
    total: MoneyOut = Field(description="Of the accounts listed. The figures after them are the whole household's")
    accounts: list[ListedAccount]
    cash: MoneyOut = Field(description="Without vouchers, and without what goals keep in accounts")
    in_goals: MoneyOut
    card_debt: MoneyOut
    owed_to_us: MoneyOut
    owed_by_us: MoneyOut
    net_worth: MoneyOut
    missing_rates: IfAny[list[str]] = None
    omitted: int
