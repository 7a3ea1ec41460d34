import pytest

from cofrinho import Cofrinho
from cofrinho.adapters.web.chart import Span, chart_of
from cofrinho.app.features.planning.schemas import Projection
from cofrinho.testing import call_tool, say
from tests.adapters.web.visiting import field, spend, submit, text_of
from tests.support import amount, brl

PAGES = ("/", "/mes", "/metas", "/extrato", "/plano")
MARKUP = "<i onclick='x'>\"{{7*7}}"


def do(client, tool, **fields):
    return client.post(f"/fazer/{tool}", data={"back": "mes?m=2026-08"} | fields)


def test_the_month_shows_what_the_tools_say(visit, casa):
    text, status = text_of(visit().get("/mes")), casa.call("budgetStatus")
    assert f"Livre para gastar em agosto {brl(amount(status['free']))}" in text
    for each in status["categories"]:
        assert f"{each['name']} {brl(amount(each['actual']))}" in text
    for each in casa.call("upcomingBills")["bills"]:
        assert str(brl(amount(each["amount"]))) in text
    (owed,) = casa.call("settlement")["transfers"]
    assert f"{owed['from']} deve a {owed['to']} {brl(amount(owed['amount']))}" in text
    for each in casa.call("listExpenses")["expenses"]:
        assert each["description"] in text


def test_another_month_is_searched_and_has_no_balance_of_today(visit, casa):
    casa.call("recordExpense", {"amount": 12, "description": "Pão & café", "date": "2026-07-02"})
    page = visit().get("/mes", params={"m": "2026-07", "busca": "pão & café"})
    assert "1 lançamento · R$ 12,00" in text_of(page)
    assert "Quem deve pra quem" not in page.text
    assert field(page, "back") == "mes?m=2026-07&busca=p%C3%A3o+%26+caf%C3%A9"
    assert visit().get("/mes?m=2026-13").status_code == 422


def test_a_category_is_corrected_and_the_page_offers_to_undo_it(visit, casa):
    client = visit()
    made = casa.call("recordExpense", {"amount": 30, "description": "Patinete", "category": "Lazer"})

    def category():
        return casa.call("listExpenses", {"search": "Patinete"})["expenses"][0]["category"]

    page = do(client, "updateExpense", id=made["id"], category="Transporte")
    assert (page.url.path, category()) == ("/mes", "Transporte")
    assert [casa.history(1)[0][key] for key in ("member", "via")] == ["Ana", "web/page"]
    do(client, "undo", change=field(page, "change"))
    assert category() == "Lazer"


@pytest.mark.parametrize(
    ("typed", "stored"),
    [("1.250", "1250.00"), ("R$ 1.250,07", "1250.07"), ("19.9", "19.90"), ("2 mil", "2000.00"), ("-0,10", "-0.10")],
)
def test_an_amount_is_read_as_brazilians_type_it(visit, casa, typed, stored):
    do(visit(), "recordExpense", description="Patinete", amount=typed, card="", installments="")
    assert amount(casa.call("spending", {"search": "Patinete"})["total"]) == stored


@pytest.mark.parametrize("fields", [{"amount": "muito"}, {"amount": "1", "back": "/other.example"}, {}])
def test_a_bad_form_is_explained_and_writes_nothing(visit, casa, fields):
    before = casa.history(1)
    response = do(visit(), "recordExpense", description="Patinete", **fields)
    assert (response.status_code, 'id="problem"' in response.text, casa.history(1)) == (422, True, before)


def test_the_months_forms_pay_a_bill_and_a_card_and_settle_up(visit, casa):
    client = visit()
    casa.call("addRule", {"contains": "energia", "category": "Lazer"})
    for having in (("recordExpense", '"Energia"'), ("payCardBill", '"Nubank"'), ("recordSettlement",)):
        submit(client, client.get("/mes"), *having)
    due = {(each["name"], each["dueOn"]) for each in casa.call("upcomingBills")["bills"]}
    assert not due & {("Energia", "2026-08-15"), ("Nubank", "2026-08-10")}
    assert ("Internet", "2026-08-20") in due
    assert casa.call("settlement")["transfers"] == []


def test_the_plans_forms_replace_a_line_and_take_an_extra_out(visit, empty, empty_db):
    client = visit(db=empty_db)
    empty.call("planExpense", {"category": "Assinaturas", "name": "Filmes", "amount": 40})
    empty.call("planExpense", {"category": "IPVA", "amount": 900, "once": True})
    page = submit(client, client.get("/plano"), "planExpense", '"Filmes"', amount="55,90")
    submit(client, page, "planExpense", '"IPVA"')
    assert amount(empty.call("budgetTotal")["expected"]) == "55.90"


def test_the_goals_forms_create_fill_and_archive_a_goal(visit, empty, empty_db):
    client = visit(db=empty_db)
    page = submit(client, client.get("/metas"), "createGoal", name="Sofá", amount="3 mil", deadline="2027-01-01")
    page = submit(client, page, "contribute", amount="3.000")
    assert "Alcançada" in page.text
    submit(client, page, "updateGoal")
    assert empty.call("listGoals")["archived"] == ["Sofá"]


def test_an_empty_household_is_guided_until_it_is_under_way(visit, empty_db):
    client = visit(db=empty_db)
    assert [client.get(page).status_code for page in PAGES] == [200] * len(PAGES)
    for done, (tool, fields) in enumerate(
        [
            ("setIncome", {"member": "Ana", "amount": "6 mil"}),
            ("planExpense", {"category": "Mercado", "amount": "1.200"}),
            ("recordExpense", {"description": "Feira", "amount": "80"}),
        ]
    ):
        guide = client.get("/").text
        assert ("primeiros passos" in guide, guide.count("Feito:")) == (True, done)
        do(client, tool, **fields).raise_for_status()
    assert "primeiros passos" not in client.get("/").text
    assert "Livre para gastar em agosto R$ 1.120,00" in text_of(client.get("/mes"))


def test_the_goals_show_their_progress_and_ask_for_a_missing_rate(visit, empty, empty_db):
    empty.call("setIncome", {"member": "Ana", "amount": 1000})
    empty.call(
        "createGoal", {"name": "Tóquio", "amount": 9000, "saved": 2250, "currency": "JPY", "deadline": "2027-08"}
    )
    client = visit(db=empty_db)
    text = text_of(client.get("/metas"))
    assert all(part in text for part in ("25%", "Falta a cotação", "Informar a cotação de JPY"))
    do(client, "setRate", **{"from": "JPY", "to": "BRL", "value": "0,0365"}).raise_for_status()
    assert "1 JPY = R$ 0,0365" in text_of(client.get("/metas"))


def test_the_chart_draws_a_month_in_the_red_below_the_line(empty):
    empty.call("setIncome", {"member": "Ana", "amount": 300})
    empty.call("planExpense", {"category": "IPVA", "amount": 400, "month": "2026-09", "once": True})
    empty.call("createGoal", {"name": "Sofá", "amount": 150, "deadline": "2027-01"})
    chart = chart_of(Projection.model_validate(empty.call("projection")))
    august, september = chart.columns[:2]
    assert (chart.zero, august.surplus, september.surplus) == (75, Span(0, 75), Span(75, 25))
    assert (august.to_goals, august.ready, september.ready) == (Span(37, 38), [1], [])


def test_what_the_policy_denies_is_left_off_the_pages(visit, casa):
    client = visit(permissions={each.name: "deny" for each in casa.tools})
    for page in PAGES:
        html = client.get(page).raise_for_status().text
        assert "/fazer/" not in html
        assert "R$" not in html


def test_markup_in_names_messages_and_replies_stays_text(visit, tmp_path):
    db = tmp_path / "casa.db"
    with Cofrinho.create(db, name=MARKUP, members=[MARKUP, "Ana"]) as casa:
        casa.call("setIncome", {"member": MARKUP, "amount": 9, "month": "2026-08", "name": MARKUP})
        casa.call("addCard", {"name": MARKUP, "closingDay": 20, "dueDay": 28})
        casa.call("planExpense", {"category": MARKUP, "amount": 5, "month": "2026-08", "dueDay": 20})
        casa.call("createGoal", {"name": MARKUP, "amount": 5, "startedOn": "2026-08-01", "deadline": "2027-01"})
    client = visit(call_tool("listExpenses"), say(f"{MARKUP} R$ 1,00 {MARKUP}"), spend(2, MARKUP), db=db, member=MARKUP)
    pages = [do(client, "recordExpense", description=MARKUP, amount="1", card=MARKUP)]
    pages += [client.post("/conversa", data={"text": MARKUP}) for _ in range(2)]
    pages += [client.get(page, params={"busca": MARKUP}) for page in PAGES]
    statement = f"Data;Descrição;Valor;Saldo\n01/08/2026;{MARKUP};-9,90;0,10\n".encode()
    pages += [client.post("/extrato", files={"file": ("a.csv", statement)})]
    pages += [client.get("/mes", params={"m": MARKUP})]
    for page in pages:
        assert MARKUP in text_of(page)
        assert "<i " not in page.text
        assert "'x'" not in page.text
