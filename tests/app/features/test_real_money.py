"""Accounts, bills, cards, goals and loans together, with the date moving."""

from decimal import Decimal

import pytest

from tests.app.features.calls import figures, listed, on, refused, spend
from tests.support import amount


def held(casa):
    return {each["name"]: each["balance"] and amount(each["balance"]) for each in casa.call("balances")["accounts"]}


def overdue(casa):
    return [(each["name"], each["month"], amount(each["amount"])) for each in casa.call("upcomingBills")["overdue"]]


def test_a_couple_with_no_account_is_told_that_there_is_no_balance_and_nothing_asks_for_one(casa):
    assert (casa.call("balances")["accounts"], casa.call("dailyForecast")["closing"]) == ([], None)
    assert "account" not in spend(casa, 10, speaker="Ana")["args"]
    casa.call("addAccount", {"name": "Itaú", "owner": "Ana"})
    assert (spend(casa, 10, speaker="Ana")["args"]["account"], held(casa)) == ("Itaú", {"Itaú": None})


def test_each_kind_of_entry_moves_its_account_once_and_undoing_puts_it_back(life):
    before = held(life)
    moves = [
        ("recordIncome", {"amount": 2720}, 2720, 0),
        ("payBill", {"bill": "condominio"}, -650, 0),
        ("payCardBill", {"card": "Nubank", "amount": 100}, 0, -100),
        ("transfer", {"from": "Itaú", "to": "Inter", "amount": 5}, -5, 5),
        ("recordSettlement", {"from": "Thiago", "to": "Marina"}, "1991.76", "-1991.76"),
        ("recordRepayment", {"person": "Rafael"}, 0, 500),
        ("contribute", {"goal": "Portugal", "amount": 100, "rate": 6.4}, -640, 0),
        ("contribute", {"goal": "Reserva", "amount": 100, "yield": True}, 0, 0),
        ("recordExpense", {"amount": 10, "currency": "EUR", "rate": 6.5, "description": "Café"}, -65, 0),
        ("recordExpense", {"amount": 600, "description": "Mecânico", "goal": "Reserva"}, 0, 0),
        ("recordExpense", {"amount": 600, "description": "Mecânico", "goal": "Reserva", "card": "Nubank"}, 0, 600),
    ]
    for tool, args, *moved in moves:
        life.call(tool, args, member="Marina")
        after = held(life)
        assert [Decimal(after[name]) - Decimal(before[name]) for name in ("Conta Itaú", "Conta Inter")] == list(
            map(Decimal, moved)
        ), tool
        life.call("undo")
        assert held(life) == before


def test_money_that_arrives_leaves_the_plan_alone(life):
    written = life.call("recordIncome", {"amount": 2700}, member="Marina")
    december, january = (life.call("income", {"member": "Marina", "month": month}) for month in ("2026-12", "2027-01"))
    assert (written["args"]["name"], december["nextPayday"]) == ("Adiantamento", "2027-01-07")
    assert figures(december, "total", "received", "toReceive") + figures(january, "total") == [
        "10250.00",
        "7680.00",
        "2570.00",
        "7700.00",
    ]


def test_a_waiting_write_carries_the_whole_amount(life):
    calls = [
        ("setIncome", {"member": "Thiago", "raisePercent": 7.5}, 4837.5),
        ("planExpense", {"category": "Aluguel", "raisePercent": 5, "month": "2027-01"}, 2520),
        (
            "recordExpense",
            {"installmentAmount": 380, "installments": 12, "currentInstallment": 4, "description": "Moto"},
            4560,
        ),
        ("payBill", {"bill": "Luz"}, 220),
        ("payCardBill", {"card": "Visa", "month": "2027-01"}, 1372.22),
    ]
    for tool, args, whole in calls:
        understood = life.call(tool, args)["args"]
        assert (understood["amount"], {"raisePercent", "installmentAmount"} & set(understood)) == (whole, set())


def test_nothing_unpaid_disappears_until_it_is_paid_or_skipped(life):
    life.call("payBill", {"bill": "Condomínio", "amount": 400, "partial": True})
    later = on(life, "2027-01-12")
    assert overdue(later) == [
        ("Condomínio", "2026-12", "250.00"),
        ("Luz", "2026-12", "220.00"),
        ("Internet", "2026-12", "119.90"),
        ("Visa", "2027-01", "1372.22"),
        ("Aluguel", "2027-01", "2400.00"),
        ("Nubank", "2027-01", "788.48"),
    ]
    later.call("payBill", {"bill": "Luz", "amount": 243.18})
    later.call("payBill", {"bill": "Condomínio"})
    later.call("payCardBill", {"card": "Nubank", "amount": 100})
    for bill in ("Internet", "fatura do Visa"):
        later.call("skipBill", {"bill": bill})
    assert overdue(later) == [("Aluguel", "2027-01", "2400.00")]
    plans = [later.call("budgetStatus", {"category": "Luz", "month": month}) for month in ("2026-12", "2027-01")]
    assert [figures(each, "actual", "openBills") for each in plans] == [["243.18", "0.00"], ["0.00", "220.00"]]
    assert amount(later.call("spending", {"category": "Luz"})["total"]) == "243.18"


def test_a_part_payment_makes_a_bill_that_was_history_owed(empty):
    empty.call("planExpense", {"category": "Aluguel", "amount": 2000, "dueDay": 5, "month": "2026-01"})
    assert overdue(empty) == []
    empty.call("payBill", {"bill": "Aluguel", "month": "2026-03", "amount": 1500, "partial": True})
    assert overdue(empty) == [("Aluguel", "2026-03", "500.00")]


def test_a_bill_charged_on_a_card_is_paid_there_and_takes_cash_with_that_cards_bill(life):
    life.call("planExpense", {"category": "Escola", "amount": 77, "dueDay": 20, "card": "Visa"})
    days = [
        day["date"] for day in life.call("dailyForecast")["days"] if any(x["name"] == "Escola" for x in day["items"])
    ]
    assert (days, life.call("payBill", {"bill": "Escola"})["args"]["card"]) == (["2027-01-05"], "Visa")


def test_a_goals_expense_is_spending_but_not_the_plans_and_follows_its_corrections(life):
    def state():
        goal, month = life.call("goalStatus", {"name": "Portugal"}), life.call("budgetStatus")
        return [
            *figures(goal, "saved", "available"),
            *figures(month, "actual"),
            *figures(life.call("spending"), "total"),
        ]

    before = state()
    hotel = spend(life, 420, "Hotel", currency="EUR", goal="Portugal", speaker="Marina")["id"]
    assert state() == [before[0], "890.00", before[2], str(Decimal(before[3]) + 2646)]
    life.call("updateExpense", {"id": hotel, "amount": 400, "currency": "EUR"})
    assert (state()[1], listed(life, goal="Portugal")[0]["paidBy"]) == ("910.00", None)
    life.call("updateExpense", {"id": hotel, "goal": ""}, member="Marina")
    assert (state()[1], listed(life, search="hotel")[0]["paidBy"]) == (before[1], "Marina")
    life.call("removeExpense", {"id": hotel})
    assert state() == before


def test_a_renamed_member_keeps_everything_and_what_is_archived_takes_nothing_new(life):
    life.call("updateMember", {"member": "Marina", "name": "Mari"})
    life.call("updateCard", {"card": "Visa", "archived": True})
    life.call("updateAccount", {"account": "VR", "archived": True})
    assert (life.call("settlement")["transfers"][0]["to"], list(held(life))) == ("Mari", ["Conta Itaú", "Conta Inter"])
    assert (life.call("cardBill")["card"], amount(life.call("listCards")["debt"])) == ("Nubank", "6579.12")
    for way in ({"card": "Visa"}, {"account": "VR"}):
        assert "arquivad" in refused(life, "recordExpense", {"amount": 1, "description": "Pão"} | way).message


@pytest.mark.parametrize(
    ("tool", "args", "cause"),
    [
        ("addAccount", {"name": "conta itau"}, "Já existe"),
        ("setBalance", {"account": "VR", "amount": 1, "date": "2027-01-01"}, "ainda não chegou"),
        ("transfer", {"from": "VR", "to": "VR", "amount": 1}, "as duas são VR"),
        ("transfer", {"from": "VR", "to": "Inter", "amount": -1}, "maior que zero"),
        ("recordIncome", {"amount": 5}, "Marina ou Thiago"),
        ("setIncome", {"member": "Marina", "raisePercent": 5}, "Adiantamento ou Salário"),
        ("setIncome", {"member": "Thiago", "amount": 1, "raisePercent": 5}, "só um"),
        ("setIncome", {"member": "Thiago", "payDay": 5, "payBusinessDay": 5}, "não nos dois"),
        ("planExpense", {"category": "Luz", "amount": 1, "until": "2026-01"}, "último mês"),
        ("planExpense", {"category": "Luz", "amount": 1, "everyMonths": 0}, "1 a 120"),
        ("moveBudget", {"from": "Lazer", "to": "Mercado", "amount": 301}, "R$ 300,00"),
        ("payBill", {"bill": "Aluguel"}, "já está paga"),
        ("payBill", {"bill": "IPVA", "month": "2027-02"}, "não tem vencimento"),
        ("payBill", {"bill": "Nubank"}, "fatura"),
        ("payBill", {"bill": "Mercado"}, "Opções"),
        ("recordExpense", {"amount": 1, "description": "Pão", "rate": 5}, "outra moeda"),
        ("recordExpense", {"amount": 1311, "description": "Pão", "goal": "Portugal", "currency": "EUR"}, "€ 1.310,00"),
        ("addCard", {"name": "C6", "closingDay": 1, "dueDay": 8, "lastDigits": "12"}, "4 últimos"),
        ("contribute", {"goal": "Reserva", "amount": 1, "account": "VR"}, "é um vale"),
        ("recordLoan", {"person": "marina", "amount": 1}, "é um acerto"),
        ("recordRepayment", {"person": "Rafael", "amount": 501}, "R$ 500,00"),
        ("recordSettlement", {"from": "Marina", "to": "Thiago"}, "não deve nada"),
        ("updateMember", {"member": "Marina", "name": "thiago"}, "Já existe"),
        ("spending", {"minAmount": 5, "maxAmount": 4}, "maior que o máximo"),
        ("dailyForecast", {"until": "2026-12-13"}, "de hoje até 366"),
        ("compareOffers", {"cash": 1, "installments": 2, "installmentAmount": 1, "monthlyYield": -1}, "de 0 a 100"),
        ("convert", {"amount": 1, "from": "JPY"}, "Falta a cotação"),
        ("dismissNotice", {"id": "nada"}, "Não há um aviso"),
    ],
)
def test_bad_input_names_its_cause_and_stores_nothing(shared_life, tool, args, cause):
    assert cause in refused(shared_life, tool, args).message
