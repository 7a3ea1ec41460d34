"""Pluggy's replies, as far as they are used. The CPFs that they hold are never read."""

from datetime import UTC, date, datetime, time
from decimal import Decimal
from typing import Annotated, Generic, TypeVar
from zoneinfo import ZoneInfo

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

T = TypeVar("T")

_BRASILIA = ZoneInfo("America/Sao_Paulo")


def _day(text: object) -> date:
    """Midnight UTC, or no zone, stands for a plain date. Any other instant is of its day in Brasília."""
    instant = datetime.fromisoformat(str(text))
    plain = instant.tzinfo is None or instant.astimezone(UTC).time() == time.min
    return instant.date() if plain else instant.astimezone(_BRASILIA).date()


Day = Annotated[date, BeforeValidator(_day), Field(ge=date(1990, 1, 1), le=date(2150, 1, 1))]
Amount = Annotated[Decimal, Field(gt=-(10**11), lt=10**11)]


class Reply(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True)


class Key(Reply):
    api_key: str = Field(pattern=r"^[!-~]+$", repr=False)


class Item(Reply):
    status: str | None = None
    last_updated_at: Day | None = None
    consent_expires_at: Day | None = None


class Page(Reply, Generic[T]):
    results: list[T]
    total_pages: int = 1
    next: str | None = None


class BankData(Reply):
    transfer_number: str | None = None


class CreditData(Reply):
    balance_close_date: Day | None = None
    balance_due_date: Day | None = None
    credit_limit: Amount | None = None


class Account(Reply):
    id: str
    type: str
    subtype: str | None = None
    number: str | None = None
    name: str | None = None
    balance: Amount | None = None
    currency_code: str | None = None
    bank_data: BankData | None = None
    credit_data: CreditData | None = None


class Party(Reply):
    name: str | None = None


class PaymentData(Reply):
    payer: Party | None = None
    receiver: Party | None = None


class CardData(Reply):
    installment_number: int | None = None
    total_installments: int | None = None
    purchase_date: Day | None = None
    bill_id: str | None = None
    fee_type: str | None = None


class Transaction(Reply):
    id: str
    provider_id: str | None = None
    description: str | None = None
    amount: Amount
    amount_in_account_currency: Amount | None = None
    currency_code: str | None = None
    date: Day
    type: str | None = None
    status: str | None = None
    category: str | None = None
    operation_type: str | None = None
    payment_data: PaymentData | None = None
    credit_card_metadata: CardData | None = None


class Charge(Reply):
    amount: Amount


class Bill(Reply):
    id: str
    due_date: Day
    bill_closing_date: Day | None = None
    total_amount: Amount
    finance_charges: list[Charge] | None = None
