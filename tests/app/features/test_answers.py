"""The questions that people ask, and what is said before they ask."""

import re
from decimal import Decimal

import pytest

from tests.app.features.calls import figures, on, spend
from tests.support import amount

NOVEMBER = {"month": "2026-11"}


def said(casa, tool, args=None):
    return next(each for each in casa.tools if each.name == tool).render(args or {}, casa.call(tool, args))


def kinds(casa):
    return [each["kind"] for each in casa.call("notices")["notices"]]


@pytest.mark.parametrize("by", ["category", "member", "month", "shop", "card", "method", "weekday"])
def test_any_grouping_adds_up_to_the_total_with_the_largest_first(shared_life, by):
    found = shared_life.call("spending", {"month": "2026-09", "toMonth": "2026-12", "groupBy": by})
    totals = [Decimal(amount(each["total"])) for each in found["groups"]]
    assert (sum(totals), sum(x["count"] for x in found["groups"])) == (Decimal(amount(found["total"])), found["count"])
    assert totals == sorted(totals, reverse=True)
    assert len(totals) > 1


def test_filters_mix_and_give_shares(shared_life):
    def total(**filters):
        return amount(shared_life.call("spending", NOVEMBER | filters)["total"])

    assert total(method="pix", exclude=["aluguel"]) == "662.00"
    assert total(categories=["Luz", "Internet"], minAmount=119.9, maxAmount=119.9) == "119.90"
    assert (total(account="VR"), total(goal="Portugal")) == ("45.90", "4032.00")
    rent = shared_life.call("spending", NOVEMBER | {"category": "Aluguel"})
    assert (rent["percentOfIncome"], rent["groups"][0]["percent"]) == (19.3, 100)


def test_one_shop_is_one_group_however_the_bank_wrote_it(empty):
    for description in ("IFD*SUSHI DO ZE", "iFood", "Padaria 12/08", "PADARIA"):
        spend(empty, 10, description)
    assert [(x["key"], x["count"]) for x in empty.call("spending", {"groupBy": "shop"})["groups"]] == [
        ("PADARIA", 2),
        ("iFood", 2),
    ]
    assert empty.call("spending", {"search": "ifood"})["count"] == 2


def test_the_answers_for_the_invented_couple(shared_life):
    call = shared_life.call
    assert figures(call("cashFlow", NOVEMBER), "income", "spent", "left", "saved") == [
        "11595.90",
        "7326.16",
        "4269.74",
        "3090.00",
    ]
    assert call("compareMonths", NOVEMBER)["categories"][0]["expenses"][0]["description"] == "Passagens"
    assert [each["name"] for each in call("subscriptions")["items"]] == ["Smart Fit", "Netflix", "Spotify"]
    assert (call("runway")["months"], call("runway", {"without": "Thiago"})["months"]) == (2.4, None)
    assert call("whatIf", {"goal": "Reserva", "monthlyDeposit": 1500})["readyIn"] == "2027-09"
    assert amount(call("whatIf", {"incomeLoss": {"member": "Thiago", "months": 2}})["surplusChange"]) == "-9000.00"
    assert amount(call("convert", {"amount": 630, "from": "BRL", "to": "EUR"})["amount"]) == "100.00"


def test_the_forecast_starts_from_cash_and_says_what_it_could_not_place(shared_life):
    ahead = shared_life.call("dailyForecast")
    moved = sum(Decimal(amount(day["in"])) - Decimal(amount(day["out"])) for day in ahead["days"])
    assert ahead["opening"] == shared_life.call("balances")["cash"]
    assert Decimal(amount(ahead["closing"])) == Decimal(amount(ahead["opening"])) + moved
    assert (len(ahead["days"]), ahead["lowest"]["date"]) == (31, "2027-01-06")
    assert "cujo dia já passou: Renda de Thiago" in said(shared_life, "dailyForecast")


@pytest.mark.parametrize(
    "tool",
    [
        "balances",
        "cashFlow",
        "dailyForecast",
        "income",
        "listCards",
        "loans",
        "runway",
        "subscriptions",
        "suggestBudget",
    ],
)
def test_with_no_data_a_tool_says_so_and_names_the_message_that_would_supply_it(empty, tool):
    assert re.search(r'(?i)não (sei|há|encontrei).*"[^"]+"', said(empty, tool))


def test_settling_up_gives_a_pix_code_for_the_exact_amount(life):
    assert "pix" not in life.call("settlement")["transfers"][0]
    life.call("updateMember", {"member": "Marina", "pixKey": "(11) 98765-4321"})
    code = life.call("settlement")["transfers"][0]["pix"]
    assert ("+5511987654321" in code, "54071991.76" in code, code in said(life, "settlement")) == (True, True, True)


def test_changes_are_found_by_who_and_what_with_the_id_that_undo_takes(life):
    spend(life, 12, "Veterinário", speaker="Thiago")
    (found,) = life.call("changes", {"member": "Thiago", "search": "vet"})["changes"]
    life.call("undo", {"change": found["id"]})
    assert [each["undone"] for each in life.call("changes", {"search": "vet"})["changes"]] == [False, True]
    assert life.call("changes", {"since": "2199-01-01"})["changes"] == []


def test_notices_stay_quiet_until_something_needs_attention(empty, life):
    assert (kinds(empty), kinds(life)) == ([], ["bill_due"])
    life.call("setReminder", {"text": "Renovar o seguro", "date": "2026-12-16"})
    for _ in range(2):
        spend(life, 130, "Cinema", speaker="Marina")
    life.call("planExpense", {"category": "Assinaturas", "name": "Spotify", "amount": 31.9, "month": "2027-01"})
    life.call("setBalance", {"account": "Itaú", "amount": 0})
    assert kinds(life) == ["bill_due", "low_balance", "double_charge", "budget"]
    assert kinds(on(life, "2026-12-16"))[:3] == ["bill_overdue", "bill_due", "reminder"]
    assert kinds(on(life, "2027-01-02"))[-1] == "price_rise"


def test_a_dismissed_notice_stays_away_until_it_is_news_again(life):
    life.call("dismissNotice", {"id": life.call("notices")["notices"][0]["id"]})
    life.call("dismissNotice", {"id": life.call("setReminder", {"text": "Seguro", "date": "2026-12-16"})["id"]})
    assert (kinds(life), kinds(on(life, "2026-12-16"))) == ([], ["bill_overdue", "bill_due"])
