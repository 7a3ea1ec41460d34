from datetime import date

import pytest
from attrs import evolve

from cofrinho import ExchangeRate, Goal, Month
from cofrinho.contexts.account import Account, Accounts, Loans, StatedBalance
from cofrinho.contexts.account.errors import NothingOwed, Overpaid
from cofrinho.contexts.budget import Card, CardPayment
from cofrinho.contexts.household import Receipt
from cofrinho.contexts.ledger import AccountBalance, Payment, Worth, movements_of
from cofrinho.contexts.ledger.errors import TwoWaysToPay
from cofrinho.shared import Rates
from tests.domain.spending import expense
from tests.support import brl, eur

HERS, HIS = Account("hers", "Itaú", owner_id="ana"), Account("his", "Inter", owner_id="rui")
WALLET, VR = Account("wallet", "Carteira", "cash", "ana"), Account("vr", "VR", "voucher", "ana")
ACCOUNTS, VISA = Accounts((HERS, HIS, WALLET, VR)), Card("visa", "Visa", 25, 5, "rui")
TODAY = date(2026, 12, 6)


def paid(amount=10, day=TODAY, id="5", accounts=ACCOUNTS, **payment):
    bought = evolve(expense(amount, on=day, card=payment.get("card")), id=id)
    return Payment(**payment).applied_to(bought, accounts, "ana")


def test_a_balance_is_the_one_stated_plus_what_moved_after_it():
    stated = StatedBalance("1", "hers", brl(3200), date(2026, 12, 1))
    entries = [
        *paid(180, date(2026, 12, 2), method="pix").charges,
        Receipt(
            id="6", member_id="ana", amount=brl(4080), on=date(2026, 12, 4), month=Month(2026, 12), account_id="hers"
        ),
        CardPayment("7", "visa", Month(2026, 12), brl(1500), date(2026, 12, 5), "hers"),
        *paid(200, card=VISA).charges,
        *paid(99, date(2026, 11, 30), method="pix").charges,
    ]
    assert stated.brought_to(TODAY, movements_of(entries)) == brl(5600)
    assert stated.brought_to(date(2026, 12, 3), movements_of(entries)) == brl(3020)


def test_on_the_day_of_a_balance_only_what_was_entered_later_moves_it():
    stated = StatedBalance("5", "hers", brl(100), TODAY)
    assert stated.brought_to(TODAY, movements_of([*paid(1, id="4").charges, *paid(20, id="6").charges])) == brl(80)


def test_an_entry_takes_the_payers_only_account_of_the_kind_that_its_method_implies():
    by_method = [paid(method=method).account_id for method in (None, "pix", "cash", "voucher", "credit")]
    assert by_method == ["hers", "hers", "wallet", "vr", None]
    assert [paid(payer_id="rui").account_id, paid(payer_id="rui", method="cash").account_id] == ["his", None]
    assert paid(accounts=ACCOUNTS.with_account(Account("2", "Nu", owner_id="ana"))).account_id is None
    assert paid(accounts=ACCOUNTS.with_account(evolve(HERS, archived=True))).account_id is None
    assert paid(joint=True, accounts=ACCOUNTS.with_account(Account("ours", "Conjunta"))).account_id == "ours"


def test_a_card_or_an_account_says_who_paid_and_how():
    ways = [paid(card=VISA), paid(account=HIS), paid(account=VR)]
    assert [(each.payer_id, each.method) for each in ways] == [("rui", "credit"), ("rui", None), ("ana", "voucher")]


@pytest.mark.parametrize(
    "payment",
    [
        {"card": VISA, "account": HIS},
        {"card": VISA, "method": "pix"},
        {"account": VR, "method": "pix"},
        {"account": HIS, "method": "credit"},
    ],
)
def test_two_ways_to_pay_are_refused(payment):
    with pytest.raises(TwoWaysToPay):
        Payment(**payment)


def test_a_correction_keeps_what_can_stand_beside_it():
    fields = {"payer_id", "joint", "card", "account", "method", "goal", "private"}

    def corrected(old, **said):
        new = Payment(**said).correcting(Payment(payer_id="ana", **old), fields - set(said))
        return new.payer_id, new.card, new.account, new.method

    assert corrected({"account": HERS, "method": "pix"}, method="debit") == ("ana", None, HERS, "debit")
    assert corrected({"account": HERS, "method": "pix"}, method="cash") == ("ana", None, None, "cash")
    assert corrected({"account": HERS, "method": "pix"}, card=VISA) == (None, VISA, None, None)
    assert corrected({"account": HERS, "method": "pix"}, payer_id="rui") == ("rui", None, None, "pix")
    assert corrected({"card": VISA, "method": "credit"}, method="pix") == ("ana", None, None, "pix")
    assert corrected({"card": VISA, "method": "credit"}, card=None) == ("ana", None, None, None)


def test_no_real_is_in_two_parts_of_the_net_worth():
    savings = Account("savings", "Poupança", "savings")
    dates = {"started_on": date(2026, 1, 1), "deadline": date(2028, 1, 1)}
    worth = Worth(
        balances=[
            AccountBalance(account, brl(amount), TODAY)
            for account, amount in ((HERS, 1000), (VR, 500), (savings, 7000))
        ],
        goals=[
            Goal("Reserva", brl(9000), opening=brl(6000), account_id="savings", **dates),
            Goal("Lisboa", eur(900), opening=eur(100), **dates),
        ],
        loans=lent(800).lend("2", "Pai", brl(50), TODAY, borrowed=True, member_id=None, account_id=None).by_person(),
        card_debt=brl(300),
        rates=Rates((ExchangeRate("EUR", "BRL", 6),)),
        today=TODAY,
    )
    assert (worth.cash(), worth.in_goals, worth.net) == (brl(2000), brl(6600), brl(2000 + 6600 + 800 - 300 - 50))


def lent(amount):
    return Loans().lend("1", "Rafael", brl(amount), TODAY, borrowed=False, member_id="ana", account_id="hers")


def repaid(loans, amount, forgiven=False):
    return loans.repay("2", loans.find("rafael"), amount, TODAY, forgiven=forgiven, account_id="hers")


def test_800_lent_and_300_repaid_leaves_500_and_no_more_can_come_back():
    loans = repaid(lent(800), brl(300))
    assert loans.find("Rafael").outstanding == brl(500)
    with pytest.raises(Overpaid, match="R\\$ 500,00"):
        repaid(loans, brl("500.01"))
    with pytest.raises(NothingOwed):
        repaid(repaid(loans, None), None)


def test_a_forgiven_debt_moves_no_account():
    assert [each.amount for each in movements_of(repaid(lent(800), None, forgiven=True).entries)] == [brl(-800)]
