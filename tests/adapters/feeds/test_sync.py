"""Syncing a household with the fake services."""

import io
import json
from datetime import date
from pathlib import Path

import pytest

from cofrinho import Cofrinho, CofrinhoError
from cofrinho.adapters.cli import daily
from cofrinho.app.settings import Settings
from tests.adapters.feeds.fakes import SECRET, row
from tests.adapters.statements.files import account, balance, billed, column, nubank_bill, total
from tests.support import MEMBERS, TODAY, amount, eventually


def connected(casa):
    casa.connect_pluggy("Ana", client_id="client", secret=SECRET, items=["item"])
    return casa


@pytest.fixture
def casa(pluggy):
    pluggy.rows["conta"] = [
        row("2026-08-01", -20, "Padaria Sol"),
        row("2026-08-05", -5, "Café"),
        row("2026-08-05", -5, "Café"),
    ]
    pluggy.rows["cartao"] = [row("2026-08-02", 100, "Loja Azul", card={})]
    return connected(Cofrinho.create(":memory:", members=MEMBERS, today=TODAY))


def renew_ids(pluggy):
    for each in (*pluggy.rows["conta"], *pluggy.rows["cartao"]):
        each["id"] += "-new"


def test_a_sync_adds_the_account_and_the_card_and_a_second_writes_nothing(casa):
    assert (casa.sync(dry_run=True)["totals"]["new"], casa.history()) == (4, [])
    assert casa.sync()["added"] == ["Conta nova: Nubank.", "Cartão novo: Nubank."]
    assert (total(casa), balance(casa, "Nubank"), billed(casa, "2026-08")) == ("130.00", "1000.10", "100.00")
    assert (casa.sync()["change"], len(casa.history())) == (None, 1)


def test_changed_ids_words_and_days_double_nothing_and_a_late_row_comes_in(casa, pluggy):
    casa.sync()
    renew_ids(pluggy)
    pluggy.accounts["outra"], pluggy.rows["outra"] = pluggy.accounts.pop("conta"), pluggy.rows["conta"]
    pluggy.rows["cartao"][0] |= {"description": "LOJA AZUL LTDA CAMPINAS", "date": "2026-08-04T03:00:00Z"}
    assert casa.sync()["change"] is None
    pluggy.rows["outra"].append(row("2026-07-02", -20, "Padaria Sol"))
    assert (casa.sync()["totals"]["new"], total(casa)) == (1, "150.00")


def test_a_pending_row_takes_its_final_amount_and_the_bill_that_the_bank_put_it_on(casa, pluggy):
    casa.sync()
    pluggy.bills = [{"id": "b", "dueDate": "2026-09-10T00:00:00.000Z", "totalAmount": 104}]
    pluggy.rows["cartao"][0] |= {"amount": 104, "status": "POSTED", "creditCardMetadata": {"billId": "b"}}
    casa.sync()
    assert (total(casa), billed(casa, "2026-08"), billed(casa, "2026-09")) == ("134.00", "0.00", "104.00")


def test_instalments_count_once_as_they_are_billed_under_new_ids(casa, pluggy):
    about = {"totalInstallments": 3, "purchaseDate": "2026-07-05T03:00:00.000Z"}
    pluggy.rows["cartao"] = [row("2026-07-05", 30, "Sofá", card=about | {"installmentNumber": k}) for k in (1, 2, 3)]
    casa.sync()
    renew_ids(pluggy)
    for each, month in zip(pluggy.rows["cartao"], ("08", "09"), strict=False):
        each["creditCardMetadata"]["billId"] = month
        pluggy.bills.append({"id": month, "dueDate": f"2026-{month}-10T00:00:00Z", "totalAmount": 30})
    assert casa.sync()["change"] is None
    assert [billed(casa, f"2026-{month:02}") for month in range(8, 12)] == ["30.00"] * 3 + ["0.00"]


@pytest.mark.parametrize("sync_first", [True, False])
@pytest.mark.parametrize("registered", [True, False])
def test_files_of_the_same_period_double_nothing(casa, sync_first, registered):
    if registered:
        casa.call("addAccount", {"name": "Minha conta", "owner": "Ana"})
        casa.call("addCard", {"name": "Roxinho", "closingDay": 3, "dueDay": 10, "owner": "Ana"})
    lines = ("01/08/2026;Compra no débito - PADARIA SOL;-20,00;", *["05/08/2026;Compra no débito - Cafe;-5,00;"] * 2)
    files = (account(*lines), nubank_bill("2026-08-02,Loja Azul*123,100.00"))
    for step in (casa.sync, lambda: [casa.import_statement(each, member="Ana") for each in files])[
        :: 1 if sync_first else -1
    ]:
        step()
    assert (total(casa), len(casa.call("balances")["accounts"]), len(casa.call("listCards")["cards"])) == (
        "130.00",
        1,
        1,
    )


def test_a_bills_payment_is_on_both_sides_and_pays_it_once(casa, pluggy):
    pluggy.rows["conta"].append(row("2026-08-08", -100, "Débito 0042", operationType="PAGAMENTO_FATURA"))
    pluggy.rows["cartao"].append(row("2026-08-08", -100, "Crédito", card={}, category="Credit card payment"))
    casa.sync()
    bill = casa.call("cardBill", {"month": "2026-08"})
    assert (total(casa), amount(bill["paidAmount"]), amount(bill["debt"])) == ("130.00", "100.00", "0.00")


def test_a_row_that_vanished_is_reported_until_it_is_removed(casa, pluggy):
    first = casa.sync()
    pluggy.rows["conta"].pop()
    assert "não mostra mais 05/08/2026 Café" in casa.sync()["warnings"][0]
    casa.call("removeExpense", {"id": column(first, "id")[2]})
    assert casa.sync()["warnings"] == []


def test_a_failure_part_way_stores_nothing(casa, pluggy):
    pluggy.trouble = lambda path: (500, {}) if path == "/bills" else None
    with pytest.raises(CofrinhoError, match="Nada foi gravado"):
        casa.sync()
    assert (casa.history(), casa.call("balances")["accounts"]) == ([], [])


def test_a_joint_account_that_both_connect_counts_once(casa):
    casa.connect_pluggy("Gabriel", client_id="client", secret=SECRET, items=["item"])
    casa.sync()
    assert total(casa) == "130.00"


@pytest.mark.parametrize(
    ("item", "said"),
    [
        ({"consentExpiresAt": "2026-08-01T12:00:00Z"}, "venceu em 01/08/2026"),
        ({"lastUpdatedAt": "2026-08-02T12:00:00Z"}, "desde 02/08/2026"),
        ({"status": "LOGIN_ERROR"}, "autorizar de novo"),
        (None, "recusa a conexão"),
    ],
)
def test_a_bank_in_trouble_is_told_of_until_it_is_well(casa, pluggy, item, said):
    well = dict(pluggy.item)
    pluggy.item |= item or {}
    pluggy.trouble = lambda path: None if item else (401, {})
    assert said in casa.sync()["warnings"][0]
    assert said in casa.call("listImports")["connections"][0]["trouble"]
    assert [said in each["text"] for each in casa.call("notices")["notices"] if "bank" in each["kind"]] == [True]
    pluggy.item, pluggy.trouble = well, lambda path: None
    casa.sync()
    assert casa.call("listImports")["connections"][0]["trouble"] is None


def test_the_secret_is_in_no_history_export_or_result_and_can_be_forgotten(casa):
    seen = [casa.sync(), casa.history(), casa.call("listImports")]
    casa.export(out := io.BytesIO())
    assert SECRET not in json.dumps(seen) + out.getvalue().decode()
    casa.disconnect_pluggy("Ana")
    with pytest.raises(CofrinhoError, match="connect pluggy"):
        casa.sync()


def euro(casa, day):
    args = {"amount": 100, "currency": "EUR", "description": "Museu", "date": day}
    before = float(total(casa))
    casa.call("recordExpense", args)
    return round(float(total(casa)) - before, 2)


def test_a_typed_rate_wins_its_day_and_a_failed_look_up_leaves_the_last_in_force(bcb):
    casa = Cofrinho.create(":memory:", members=MEMBERS, today=TODAY)
    assert "1 EUR = R$ 6,3541, em 07/08/2026" in casa.sync(rates=True)["added"][0]
    assert casa.sync(rates=True)["change"] is None
    bcb.trouble = lambda path: (502, b"")
    assert any("EUR" in each and "07/08/2026" in each for each in casa.sync(rates=True)["warnings"])
    assert euro(casa, "2026-08-10") == 635.41
    casa.call("setRate", {"from": "EUR", "to": "BRL", "value": 6.5})
    bcb.trouble, bcb.closes["EUR"][TODAY] = lambda path: None, 6.4
    casa.sync(rates=True)
    assert euro(casa, "2026-08-10") == 650


def test_the_cdi_is_the_yield_that_offers_are_compared_at(bcb):
    casa = Cofrinho.create(":memory:", members=MEMBERS, today=TODAY)
    casa.sync(rates=True)
    compared = casa.call("compareOffers", {"cash": 3420, "installments": 10, "installmentAmount": 379.9})
    assert (compared["monthlyYield"], compared["better"]) == (1.072, "cash")


def test_a_foreign_row_gets_the_rate_of_its_day_and_no_rate_is_looked_up_unasked(casa, pluggy, bcb):
    casa.sync()
    assert bcb.seen == []
    bcb.closes["EUR"][date(2026, 7, 3)] = 6
    pluggy.rows["cartao"].append(row("2026-07-04", 10, "Museu", card={}, currencyCode="EUR"))
    casa.sync(rates=True)
    assert total(casa) == "190.00"


def test_the_commands(cli, empty_db, pluggy):
    pluggy.rows["conta"] = [row("2026-08-01", -20, "Padaria Sol")]
    connect = ("connect", "pluggy", "--as", "Ana", "--client-id", "client", "--item", "item")
    refused = cli(*connect, db=empty_db, COFRINHO_PLUGGY_SECRET="errado")
    assert (refused.returncode, "errado" in refused.stderr) == (2, False)
    assert cli(*connect, db=empty_db, COFRINHO_PLUGGY_SECRET=SECRET).returncode == 0
    assert "--yes" in cli("sync", db=empty_db).stderr
    assert column(json.loads(cli("sync", "--yes", "--json", db=empty_db).stdout), "status") == ["new"]
    assert Path(empty_db).stat().st_mode & 0o077 == 0


def test_serving_syncs_at_once_and_outlives_a_failure(empty, empty_db, pluggy, monkeypatch, caplog):
    connected(empty)
    pluggy.rows["conta"] = [row("2026-08-01", -20, "Padaria Sol")]
    failures = iter([(500, {})])
    pluggy.trouble = lambda path: next(failures, None)
    monkeypatch.setattr(daily, "_PAUSE_SECONDS", 0.01)
    with daily.running_daily(Settings(db=empty_db, today="2026-08-10", pluggy_url=pluggy.url)):
        eventually(empty.history)
    assert (total(empty), "job=sync_all error=unavailable" in caplog.text) == ("20.00", True)
