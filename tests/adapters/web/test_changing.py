"""Whatever a page shows can be changed on it."""

import pytest

from tests.adapters.web.visiting import filled, follow, send, submit, text_of
from tests.support import amount


def planned(casa, month):
    return amount(casa.call("budgetTotal", {"month": month})["expected"])


def test_each_field_of_an_expense_is_changed_and_changed_back(visit, casa):
    casa.call("addAccount", {"name": "Conjunta"})
    made = casa.call("recordExpense", {"amount": 30, "description": "Patinete"}, member="Ana")
    client = visit()
    for typed, expected in [
        (
            {"description": "Patinete azul", "date": "2026-08-02"},
            {"description": "Patinete azul", "date": "2026-08-02"},
        ),
        ({"sign": "-"}, {"amount": {"amount": -30, "currency": "BRL"}}),
        ({"sign": "", "amount": "10", "currency": "EUR"}, {"amount": {"amount": 62, "currency": "BRL"}}),
        ({"amount": "20"}, {"original": {"amount": 20, "currency": "EUR"}}),
        ({"card": "Nubank", "installments": "2"}, {"card": "Nubank", "paidBy": "Gabriel", "installment": [1, 2]}),
        ({"card": "", "installments": "1"}, {"card": None, "installment": None}),
        ({"pick.payer": "joint=true"}, {"paidBy": None}),
        ({"pick.payer": "paidBy=Ana", "personal": "true"}, {"paidBy": "Ana", "personal": True}),
        ({"personal": "", "method": "pix", "account": "Conjunta"}, {"personal": False, "method": "pix"}),
        ({"account": ""}, {"account": None}),
        ({"private": "true"}, {"private": True}),
        ({"private": ""}, {"private": False, "description": "Patinete azul"}),
        ({"goal": "Reserva de emergência"}, {"goal": "Reserva de emergência"}),
        ({"goal": ""}, {"goal": None}),
    ]:
        submit(client, client.get("/gasto", params={"id": made["id"]}), "updateExpense", **typed)
        (now,) = casa.call("listExpenses", {"search": "Patinete"}, member="Ana")["expenses"]
        assert {name: now.get(name) for name in expected} == expected


def test_refiling_a_categorys_last_expense_comes_back_to_the_month(visit, casa):
    casa.call("recordExpense", {"amount": 30, "description": "Patinete", "category": "Rodas"})
    client = visit()
    page = follow(client, follow(client, client.get("/mes"), "Rodas"), "Patinete")
    page = submit(client, page, "updateExpense", category="Lazer")
    assert (page.url.path, "Desfazer" in page.text) == ("/mes", True)


def test_a_bill_paid_early_is_dated_today_and_closes_its_own_month(visit, casa):
    client = visit()
    casa.call("addRule", {"contains": "energia", "category": "Lazer"})
    submit(client, client.get("/mes?m=2026-09"), "payBill", '"Energia"', amount="190")
    (paid,) = casa.call("listExpenses", {"category": "Energia"})["expenses"]
    assert (paid["date"], amount(paid["amount"])) == ("2026-08-10", "190.00")
    assert "Energia" not in [each["name"] for each in casa.call("budgetStatus", {"month": "2026-09"})["bills"]]


def test_a_raise_starts_in_its_month_shows_as_scheduled_and_is_cancelled(visit, empty, empty_db):
    client = visit(db=empty_db)
    page = submit(client, client.get("/plano"), "planExpense", category="Aluguel", amount="2.000", dueDay="5")
    page = submit(client, page, "planExpense", "data-edits", amount="2.200", month="2026-11")
    assert "R$ 2.200,00 a partir de novembro de 2026" in text_of(client.get("/plano"))
    assert [planned(empty, each) for each in ("2026-10", "2026-11")] == ["2000.00", "2200.00"]
    page = submit(client, page, "Cancelar a mudança")
    assert (planned(empty, "2026-11"), "Cancelar a mudança" in page.text) == ("2000.00", False)
    page = submit(client, page, "planExpense", ">Tirar<", month="2026-10")
    assert "Sai do plano em outubro de 2026" in text_of(page)
    submit(client, page, "planExpense", "data-edits", dueDay="8")
    assert [planned(empty, each) for each in ("2026-09", "2026-10")] == ["2000.00", "0.00"]
    assert empty.call("budgetStatus", {"month": "2026-09"})["bills"][0]["dueOn"] == "2026-09-08"


def test_a_second_bill_in_a_category_is_asked_for_a_name_and_stands_beside_the_first(visit, empty, empty_db):
    client, new = visit(db=empty_db), ("planExpense", "Incluir no plano")
    page = submit(client, client.get("/plano"), *new, category="Assinaturas", amount="40")
    assert 'data-field="name"' in send(client, page, *new, category="assinaturas", amount="20").text
    submit(client, page, *new, category="assinaturas", amount="20", name="Música")
    assert planned(empty, "2026-08") == "60.00"


def test_a_one_off_bill_takes_another_amount_and_keeps_its_day(visit, empty, empty_db):
    empty.call("planExpense", {"category": "IPVA", "amount": 900, "once": True, "dueDay": 20})
    client = visit(db=empty_db)
    submit(client, client.get("/plano"), "_clears", amount="850")
    (bill,) = empty.call("upcomingBills")["bills"]
    assert (bill["dueOn"], amount(bill["amount"])) == ("2026-08-20", "850.00")


def test_a_second_income_a_13th_a_payday_and_a_custom_split(visit, empty, empty_db):
    client, new = visit(db=empty_db), ("setIncome", "Incluir a renda")
    page = submit(client, client.get("/plano"), *new, member="Ana", amount="6 mil", **{"pick.payday": "payDay=20"})
    page = submit(client, page, "setIncome", "data-edits", **{"pick.payday": "payBusinessDay=5"})
    page = submit(client, page, *new, member="Ana", amount="500", name="Aulas")
    page = submit(client, page, *new, member="Ana", amount="6 mil", name="13º", once="true", month="2026-12")
    assert [amount(empty.call("income", {"month": m})["total"]) for m in ("2026-11", "2026-12")] == [
        "6500.00",
        "12500.00",
    ]
    page = submit(client, page, "setSplit", '"custom"', **{"share.Ana": "62,5%", "share.Gabriel": "37,5"})
    assert all(part in text_of(page) for part in ("5º dia útil", "só em dezembro", "Gabriel 37,5", "Ana 62,5"))
    page = submit(client, page, "setIncome", "_clears", amount="5 mil")
    assert amount(empty.call("income", {"month": "2026-12"})["total"]) == "11500.00"
    submit(client, page, "setIncome", "Tirar do plano")
    assert amount(empty.call("income", {"month": "2026-12"})["total"]) == "6500.00"


def test_a_goal_is_created_filled_drawn_on_renamed_archived_and_brought_back(visit, empty, empty_db):
    client = visit(db=empty_db)
    page = submit(client, client.get("/metas"), "createGoal", name="Sofá", amount="3 mil", deadline="2027-01-01")
    page = submit(client, page, "contribute", amount="3.000")
    assert "Alcançada" in page.text
    page = submit(client, follow(client, page, "Sofá"), "contribute", amount="200", sign="-")
    assert "Retirada -R$ 200,00" in text_of(page)
    page = submit(client, page, "updateGoal", name="Poltrona", deadline="2027-03-01")
    submit(client, follow(client, page, "Poltrona"), "Arquivar")
    assert empty.call("listGoals")["archived"] == ["Poltrona"]
    submit(client, follow(client, client.get("/metas"), "Poltrona"), "Tirar do arquivo")
    (goal,) = empty.call("listGoals")["goals"]
    assert (amount(goal["saved"]), goal["deadline"]) == ("2800.00", "2027-03-01")


def test_cards_and_accounts_are_added_changed_and_archived(visit, empty, empty_db):
    client = visit(db=empty_db)
    details = {"name": "Roxo", "closingDay": "3", "dueDay": "10", "limit": "5 mil", "lastDigits": "0123"}
    page = submit(client, client.get("/contas"), "addCard", **details)
    page = submit(client, follow(client, page, "Roxo"), "updateCard", name="Azul", limit="", lastDigits="", owner="")
    (card,) = empty.call("listCards")["cards"]
    assert [card[key] for key in ("name", "limit", "lastDigits", "owner")] == ["Azul", None, None, None]
    page = submit(client, page, "addAccount", name="Banco", balance="120", sign="-")
    assert "Banco -R$ 120,00" in text_of(page)
    page = submit(client, page, "setBalance", amount="80", sign="")
    page = submit(client, page, "updateAccount", archived="true")
    assert "Banco R$ 80,00" in text_of(submit(client, page, "Reabrir"))


@pytest.mark.parametrize(
    ("page", "tool", "args"),
    [
        ("/meta?nome=Amsterdam", "contribute", {"goal": "Amsterdam", "rate": 6.37}),
        ("/acerto", "recordSettlement", {"from": "Ana", "to": "Gabriel"}),
        ("/emprestimos", "recordLoan", {"person": "Zé", "borrowed": True}),
        ("/emprestimos", "recordRepayment", {"person": "Lu"}),
        ("/contas", "transfer", {"from": "Banco", "to": "Carteira"}),
        ("/cartao?nome=Nubank&m=2026-08", "payCardBill", {"card": "Nubank", "month": "2026-08"}),
        ("/mes", "recordIncome", {"member": "Ana", "name": "Bazar", "extra": True}),
    ],
)
def test_an_entry_is_corrected_as_if_entered_so_and_then_removed(visit, casa, page, tool, args):
    def state():
        return [casa.call(each) for each in ("balances", "settlement", "income", "listGoals", "loans")]

    casa.call("addAccount", {"name": "Banco", "balance": 5000, "date": "2026-08-01"})
    casa.call("addAccount", {"name": "Carteira", "kind": "cash", "balance": 0, "date": "2026-08-01"})
    casa.call("recordLoan", {"person": "Lu", "amount": 400})
    client, without = visit(), state()
    right = casa.call(tool, args | {"amount": 75}, member="Ana")
    expected = state()
    casa.call("undo", {"change": right["change"]})
    casa.call(tool, args | {"amount": 57}, member="Ana")
    submit(client, client.get(page), tool, "_replaces", amount="75")
    assert state() == expected != without
    shown = client.get(page)
    submit(client, shown, "Apagar", filled(shown, tool, "_replaces")[1]["_replaces"])
    assert state() == without
