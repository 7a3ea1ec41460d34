"""What this feature's tools take and give."""

from pydantic import Field

from ....contexts.agent.wire import Arguments, Count, CurrencyCode, DateIn, MonthIn, Name, Number


class _ExpenseDetails(Arguments):
    category: Name | None = Field(None, description="Leave out unless the person said it")
    date: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")
    paid_by: str | None = Field(None, description="Default: the card's owner, else the speaker")
    joint: bool | None = Field(None, description="Paid from common money")
    personal: bool | None = Field(None, description="Not shared with the others")
    card: str | None = None
    installments: Count | None = None
    current_installment: Count | None = Field(None, description="For a purchase entered midway")
    currency: CurrencyCode | None = Field(None, description="ISO code, if foreign")


class _Purchase(Arguments):
    amount: Number = Field(description="The whole purchase; negative is a refund")
    description: Name


class RecordExpenseArguments(_ExpenseDetails, _Purchase):
    pass


class ExpenseId(Arguments):
    id: Name = Field(description="From listExpenses")


class UpdateExpenseArguments(_ExpenseDetails, ExpenseId):
    amount: Number | None = Field(None, description="The whole purchase")
    description: Name | None = None
    card: str | None = Field(None, description="An empty text takes it off its card")
    bill_month: MonthIn | None = Field(None, description="YYYY-MM of the card bill that it is on")
