"""What this feature's tools take and give."""

from pydantic import Field

from ....contexts.agent.wire import Arguments, Count, CurrencyCode, DateIn, MonthIn, Name, Number
from ....contexts.budget import Method


class ExpenseDetails(Arguments):
    category: Name | None = Field(None, description="Leave out unless the person said it")
    date: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")
    paid_by: str | None = Field(None, description="Default: the card's or account's owner, else the speaker")
    joint: bool | None = Field(None, description="Paid from common money")
    personal: bool | None = Field(None, description="Not shared with the others")
    private: bool | None = Field(None, description="A secret: only the speaker may read it")
    card: str | None = None
    account: str | None = Field(None, description="An empty text is none of theirs")
    method: Method | None = None
    goal: str | None = Field(None, description="The goal whose money paid for it")
    installments: Count | None = None
    installment_amount: Number | None = Field(None, description="In place of `amount`")
    current_installment: Count | None = Field(None, description="For a purchase entered midway")
    currency: CurrencyCode | None = Field(None, description="ISO code, if foreign")
    rate: Number | None = Field(None, description="The exchange rate really paid")


class _Purchase(Arguments):
    amount: Number | None = Field(None, description="The whole purchase; negative is a refund")
    description: Name


class RecordExpenseArguments(ExpenseDetails, _Purchase):
    pass


class ExpenseId(Arguments):
    id: Name = Field(description="From listExpenses")


class UpdateExpenseArguments(ExpenseDetails, ExpenseId):
    amount: Number | None = Field(None, description="The whole purchase")
    description: Name | None = None
    date: DateIn | None = Field(None, description="YYYY-MM-DD")
    card: str | None = Field(None, description="An empty text takes it off its card")
    goal: str | None = Field(None, description="The goal whose money paid for it; an empty text is none")
    bill_month: MonthIn | None = Field(None, description="YYYY-MM of the card bill that it is on")
