"""The two adapters, against their fakes."""

from datetime import date
from decimal import Decimal

import pytest
from attrs import evolve

from cofrinho import CofrinhoError
from cofrinho.adapters.feeds import BancoCentral, Pluggy
from cofrinho.app.ports.feeds import AccessRefused
from cofrinho.contexts.importing import Balance
from cofrinho.shared import OutsideError
from tests.adapters.feeds.fakes import CREDENTIALS, SECRET, FakePluggy, row, serving
from tests.support import TODAY, brl


def accounts(pluggy):
    return Pluggy(pluggy.url).read(CREDENTIALS, TODAY)[0].accounts


def lines(statement):
    return [(str(line.day), line.description, line.amount) for line in statement.lines]


def test_an_account_and_a_card_are_named_by_the_banks_code(pluggy):
    account, card = accounts(pluggy)
    assert (account.bank, account.number, account.statements[0].closing) == (
        "Nubank",
        "0001123456",
        Balance(TODAY, brl("1000.10")),
    )
    assert (card.bank, card.number, card.closing_day, card.due_day, card.limit) == ("Nubank", "4321", 3, 10, brl(5000))


def test_signs_days_and_currencies(pluggy):
    pluggy.rows["conta"] = [row("2026-08-01T01:30:00.000Z", -0.1, "Noite"), row("2026-08-01T00:00:00.000Z", 5, "Pix")]
    abroad = row("2026-08-05", 10, "Site", card={}, currencyCode="USD", amountInAccountCurrency=55.1234)
    pluggy.rows["cartao"] = [abroad, row("2026-08-06", -7, "Estorno", card={}, type=None)]
    account, card = accounts(pluggy)
    assert lines(account.statements[0]) == [("2026-07-31", "Noite", brl("-0.10")), ("2026-08-01", "Pix", brl(5))]
    assert lines(card.statements[0]) == [("2026-08-05", "Site", brl("-55.12")), ("2026-08-06", "Estorno", brl(7))]


def test_every_page_is_read_and_the_key_never_goes_where_next_points(pluggy):
    pluggy.rows["conta"] = [row("2026-08-01", -5, "Café") for _ in range(5)]
    with serving(FakePluggy()) as elsewhere:
        pluggy.next_at = f"{elsewhere.url}/v2/transactions"
        assert (len(accounts(pluggy)[0].statements[0].lines), elsewhere.seen) == (5, [])


def test_a_scheduled_pix_counts_only_once_it_is_made(pluggy):
    pluggy.rows["conta"] = [
        row("2026-08-04", -50, "Pix Escola", status="PENDING"),
        row("2026-08-05", -50, "Pix Escola"),
        row("2026-08-20", -9, "Pix Futuro", status="PENDING"),
        row("2026-08-10", -3, "Padaria", status="PENDING"),
    ]
    assert [day for day, *_ in lines(accounts(pluggy)[0].statements[0])] == ["2026-08-05", "2026-08-10"]


def test_the_other_party_is_named_and_no_cpf_is_kept(pluggy):
    receiver = {"name": "Ana Souza", "documentNumber": {"value": "111.222.333-44"}}
    pluggy.rows["conta"] = [row("2026-08-01", -5, "Pix enviado\x1b", paymentData={"receiver": receiver})]
    (line,) = accounts(pluggy)[0].statements[0].lines
    assert (line.description, "111" in repr(line)) == ("Pix enviado - Ana Souza", False)


def test_unbilled_instalments_dated_at_the_purchase_get_their_own_days(pluggy):
    about = {"totalInstallments": 4, "purchaseDate": "2026-07-05T03:00:00.000Z"}
    pluggy.rows["cartao"] = [row("2026-07-05", 30, "Loja", card=about | {"installmentNumber": k}) for k in (2, 3, 4)]
    (line,) = accounts(pluggy)[1].statements[0].lines
    assert (line.day, line.installment) == (date(2026, 8, 5), (2, 4))


@pytest.mark.parametrize(("total", "fees"), [(112.0001, [brl(-10)]), (102, [])])
def test_a_bills_charges_with_no_row_get_one_if_its_total_has_them(pluggy, total, fees):
    charges = [{"type": "IOF", "amount": 2}, {"type": "LATE_PAYMENT_FEE", "amount": 10}]
    pluggy.bills = [{"id": "b", "dueDate": "2026-08-01T00:00:00.000Z", "totalAmount": total, "financeCharges": charges}]
    pluggy.rows["cartao"] = [row("2026-07-05", n, text, card={"billId": "b"}) for n, text in ((100, "Bar"), (2, "IOF"))]
    bill = accounts(pluggy)[1].statements[0]
    assert (str(bill.bill), [line.amount for line in bill.lines if "Encargos" in line.description]) == ("2026-08", fees)


def test_a_connector_with_no_bills_and_a_rate_limit_stop_nothing(pluggy):
    limited = iter([(429, {})])
    pluggy.trouble = lambda path: (403, {}) if path == "/bills" else next(limited, None)
    assert len(accounts(pluggy)) == 2


@pytest.mark.parametrize(
    "reply",
    [
        (500, {}),
        (429, {}),
        (200, b"<html>"),
        (200, {"results": [{"id": "x"}]}),
        (200, {"results": [], "next": "?after=again"}),
        (200, {"results": [row("2026-08-01", 1, "A", currencyCode="???")]}),
    ],
    ids=["down", "limited", "html", "a row with no amount", "a cursor that repeats", "a currency"],
)
def test_a_bad_answer_fails_the_whole_reading(pluggy, reply):
    pluggy.trouble = lambda path: reply if path == "/v2/transactions" else None
    with pytest.raises(OutsideError, match="Pluggy"):
        accounts(pluggy)


@pytest.mark.parametrize(("wrong", "message"), [({"secret": f"{SECRET}x"}, "Secret"), ({"items": ("../x",)}, "item")])
def test_refused_credentials_are_told_without_the_secret(pluggy, wrong, message):
    with pytest.raises(AccessRefused, match=message) as refusal:
        Pluggy(pluggy.url).check(evolve(CREDENTIALS, **wrong))
    assert SECRET not in f"{refusal.value!r} {CREDENTIALS!r}"


def test_a_lapsed_consent_is_reported_even_if_the_accounts_are_refused(pluggy):
    pluggy.item |= {"status": "LOGIN_ERROR", "consentExpiresAt": "2026-08-01T12:00:00.000Z"}
    pluggy.trouble = lambda path: (403, {}) if path == "/accounts" else None
    (bank,) = Pluggy(pluggy.url).read(CREDENTIALS, TODAY)
    assert (bank.needs_login, bank.consent_until, bank.accounts) == (True, date(2026, 8, 1), [])


def test_only_a_days_close_is_its_rate(bcb):
    rates = BancoCentral(bcb.url).closes("EUR", date(2026, 8, 1), TODAY)
    assert [(rate.on.day, rate.value) for rate in rates] == [(6, Decimal("6.3012")), (7, Decimal("6.3541"))]


def test_the_cdi_is_the_latest_that_is_not_in_the_future(bcb):
    bcb.cdi[date(2026, 8, 20)] = "1.00"
    assert BancoCentral(bcb.url).cdi(TODAY) == (date(2026, 8, 7), Decimal("13.65"))
    assert BancoCentral(bcb.url).cdi(date(2027, 1, 1)) is None


@pytest.mark.parametrize("reply", [(200, b"<html>fora do ar</html>"), (502, b"")])
def test_an_outage_of_the_banco_central_is_an_error(bcb, reply):
    bcb.trouble = lambda path: reply
    with pytest.raises(CofrinhoError, match="Banco Central"):
        BancoCentral(bcb.url).cdi(TODAY)
