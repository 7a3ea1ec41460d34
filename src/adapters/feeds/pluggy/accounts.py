"""Pluggy's accounts and rows as the statements that a file would have given."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from fractions import Fraction

from attrs import evolve

from ....app.ports.feeds import FeedAccount
from ....contexts.budget import MAX_INSTALLMENTS
from ....contexts.importing import (
    FEED,
    Balance,
    Installment,
    Kind,
    Line,
    Statement,
    bank_with_code,
    installment_in,
    is_card_payment,
    pays_a_bill,
)
from ....shared import Currency, Money, Month, Rounding, add_months, fold, printable
from ....shared.names import MAX_TEXT
from . import wire

_BILL_PAID = frozenset(("PAGAMENTO_FATURA", "Credit card payment"))
_TRANSFERS = _BILL_PAID | {
    "APLICACAO_FINANCEIRA",
    "RESGATE_APLIC_FINANCEIRA",
    "Investments",
    "Fixed income",
    "Same person transfer",
}
_CATEGORIES = {
    "Groceries": "Mercado",
    "Eating out": "Restaurante",
    "Food delivery": "Restaurante",
    "Pharmacy": "Saúde",
    "Healthcare": "Saúde",
    "Gas stations": "Transporte",
    "Taxi and ride-hailing": "Transporte",
    "Education": "Educação",
    "Travel": "Viagem",
    "Clothing": "Roupas",
    "Bank fees": "Tarifas",
}
_FEE = re.compile(r"\b(?:juros|multa|iof|encargos?|mora)\b")
_COPY_DAYS = 5
_NO_DESCRIPTION = "(sem descrição)"
_A_BILLS_PAYMENT = "Pagamento de fatura do cartão"
_FEES = "Encargos da fatura"


def bank_of(accounts: Sequence[wire.Account]) -> str | None:
    """An item does not name its bank, but the number of an account there starts with the bank's code."""
    numbers = (each.bank_data.transfer_number for each in accounts if each.bank_data)
    return next((bank_with_code(number.partition("/")[0]) for number in numbers if number), None)


def bank_account(
    account: wire.Account, bank: str | None, rows: Sequence[wire.Transaction], read_on: date, today: date
) -> FeedAccount:
    currency = Currency(account.currency_code or "BRL")
    posted: dict[Decimal, list[date]] = defaultdict(list)
    for row in rows:
        if row.status != "PENDING":
            posted[row.amount].append(row.date)

    def is_only_scheduled(row: wire.Transaction) -> bool:
        """Some banks send a scheduled Pix, and then the same one again once it is made."""
        made = any(abs((day - row.date).days) <= _COPY_DAYS for day in posted[row.amount])
        return row.date > today or (row.status == "PENDING" and (made or "agend" in fold(row.description or "")))

    lines = _in_order([_line(row, currency, on_card=False) for row in rows if not is_only_scheduled(row)])
    day = max([read_on, *(line.day for line in lines)])
    closing = None if account.balance is None else Balance(day, _money(account.balance, currency))
    return FeedAccount(
        name=_text(account.name),
        kind="savings" if account.subtype == "SAVINGS_ACCOUNT" else "checking",
        bank=bank,
        number=_number(account),
        statements=[Statement(lines=lines, layout=FEED, issuer=bank or "", closing=closing)],
    )


def card(
    account: wire.Account, bank: str | None, rows: Sequence[wire.Transaction], bills: Sequence[wire.Bill], today: date
) -> FeedAccount:
    currency, credit = Currency(account.currency_code or "BRL"), account.credit_data or wire.CreditData()
    bills = sorted(bills, key=lambda bill: bill.due_date)
    by_bill: dict[str | None, list[wire.Transaction]] = {bill.id: [] for bill in bills} | {None: []}
    for row in rows:
        bill_id = row.credit_card_metadata.bill_id if row.credit_card_metadata else None
        by_bill[bill_id if bill_id in by_bill else None].append(row)
    statements = [_bill(bill, by_bill[bill.id], currency) for bill in bills]
    unbilled = _in_order(list(_unbilled(by_bill[None], currency, today)))
    statements.append(Statement(lines=unbilled, on_card=True, layout=FEED, purchase_dated=False))
    closes = credit.balance_close_date or (bills[-1].bill_closing_date if bills else None)
    due = credit.balance_due_date or (bills[-1].due_date if bills else None)
    return FeedAccount(
        name=_text(account.name),
        kind="card",
        bank=bank,
        number=_number(account),
        closing_day=closes.day if closes else None,
        due_day=due.day if due else None,
        limit=_money(credit.credit_limit, currency) if credit.credit_limit else None,
        statements=statements,
    )


def _bill(bill: wire.Bill, rows: Sequence[wire.Transaction], currency: Currency) -> Statement:
    """A bill's interest and fines may have no row. They get one if its total leaves room for them."""
    lines = [_line(row, currency, on_card=True) for row in rows]
    shown = sum(
        -line.amount.minor
        for row, line in zip(rows, lines, strict=True)
        if _FEE.search(fold(line.description)) or (row.credit_card_metadata and row.credit_card_metadata.fee_type)
    )
    missing = sum(_money(each.amount, currency).minor for each in bill.finance_charges or ()) - shown
    charged = sum(-line.amount.minor for line in lines if not (line.amount.minor > 0 and _is_payment(line)))
    if lines and 0 < missing <= _money(bill.total_amount, currency).minor - charged:
        day = bill.bill_closing_date or max(line.day for line in lines)
        lines.append(Line(day, _FEES, Money(-missing, currency), category="Tarifas"))
    return Statement(lines=_in_order(lines), on_card=True, layout=FEED, bill=Month.of(bill.due_date), bill_is_sure=True)


def _is_payment(line: Line) -> bool:
    return line.kind == "transfer" or is_card_payment(line.description)


def _unbilled(rows: Sequence[wire.Transaction], currency: Currency, today: date) -> Iterator[Line]:
    """Each instalment on its own day. Those still to come are committed by the one before, and wait for theirs."""
    for row in rows:
        line = _line(row, currency, on_card=True)
        later = line.installment[0] - 1 if line.installment else 0
        if later and row.credit_card_metadata and row.credit_card_metadata.purchase_date == row.date:
            line = evolve(line, day=add_months(line.day, later))
        if not later or line.day <= today:
            yield line


def _line(row: wire.Transaction, currency: Currency, *, on_card: bool) -> Line:
    """`type` gives the direction, since a card's signs are the reverse of an account's."""
    out = row.type == "DEBIT" if row.type in ("DEBIT", "CREDIT") else (row.amount > 0) == on_card
    if row.amount_in_account_currency is None:
        size = _money(abs(row.amount), Currency(row.currency_code or currency))
    else:
        size = _money(abs(row.amount_in_account_currency), currency)
    description, installment = installment_in(_text(row.description), on_card=on_card)
    party = row.payment_data and (row.payment_data.receiver if out else row.payment_data.payer)
    payee = _text(party.name) if party and party.name else None
    if payee and fold(payee) not in fold(description):
        description = _text(f"{description} - {payee}")
    kind, is_worded = _kind(row, out, on_card), is_card_payment if on_card else pays_a_bill
    if kind and _BILL_PAID & {row.operation_type, row.category} and not is_worded(description):
        description = _text(f"{_A_BILLS_PAYMENT} - {description}")
    return Line(
        row.date,
        description,
        -size if out else size,
        _installment(row) or installment,
        reference=(row.provider_id or row.id)[:MAX_TEXT],
        category=_CATEGORIES.get(row.category or ""),
        payee=payee,
        kind=kind,
    )


def _kind(row: wire.Transaction, out: bool, on_card: bool) -> Kind | None:
    if row.operation_type == "ESTORNO" and not out:
        return "refund"
    return "transfer" if not (out and on_card) and _TRANSFERS & {row.operation_type, row.category} else None


def _installment(row: wire.Transaction) -> Installment | None:
    about = row.credit_card_metadata
    number, count = (about.installment_number or 0, about.total_installments or 0) if about else (0, 0)
    return (number, count) if 1 <= number <= count <= MAX_INSTALLMENTS and count > 1 else None


def _in_order(lines: list[Line]) -> tuple[Line, ...]:
    return tuple(sorted((line for line in lines if line.amount), key=lambda line: (line.day, line.description)))


def _money(amount: Decimal, currency: Currency) -> Money:
    """Banks send up to four decimals."""
    return Money(Rounding.HALF_EVEN.apply(Fraction(f"{amount:.6f}") * 10**currency.decimals), currency)


def _number(account: wire.Account) -> str:
    return re.sub(r"\W", "", account.number or "")[-20:] or fold(_text(account.name))


def _text(text: str | None) -> str:
    line = " ".join(printable(text or "").split())[:MAX_TEXT].strip()
    return line if fold(line) else _NO_DESCRIPTION
