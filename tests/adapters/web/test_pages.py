"""What the pages show, and to whom."""

from datetime import date

import pytest
import segno

from cofrinho import Cofrinho
from cofrinho.adapters.web.chart import Scale, Span
from cofrinho.testing import call_tool, say
from tests.adapters.web.visiting import follow, spend, submit, text_of
from tests.support import amount, brl, living

TABS = ("/", "/mes", "/conversa", "/plano", "/contas")
PAGES = (*TABS, "/gastos", "/acerto", "/metas", "/assinaturas", "/extrato", "/emprestimos", "/casa")
MARKUP = "<i onclick='x'>\"{{7*7}}"


def shown(money):
    return str(brl(amount(money)))


def test_the_first_screen_says_what_can_be_spent_the_notices_and_the_balance_until_payday(visit, casa):
    client = visit()
    assert "mostro aqui se o dinheiro chega" in text_of(client.get("/"))
    casa.call("addAccount", {"name": "Conjunta", "balance": 3000})
    casa.call("setIncome", {"member": "Ana", "payDay": 25})
    page, lowest = client.get("/"), casa.call("dailyForecast", {"until": "2026-08-24"})["lowest"]
    assert f"Dá pra gastar hoje {shown(casa.call('budgetStatus')['perDay'])}" in text_of(page)
    assert f"Saldo até o pagamento de 25/08 {shown(lowest['balance'])} é o ponto mais baixo" in text_of(page)
    first, *others = (each["text"] for each in casa.call("notices")["notices"])
    assert others
    assert all(each in text_of(page) for each in (first, *others))
    submit(client, page, "dismissNotice")
    assert first not in text_of(client.get("/"))


def test_the_month_shows_what_the_tools_say(visit, casa):
    text, status = text_of(visit().get("/mes")), casa.call("budgetStatus")
    assert f"Livre para gastar em agosto {shown(status['free'])}" in text
    for each in status["categories"]:
        assert f"{each['name']} {shown(each['actual'])}" in text
    for each in casa.call("upcomingBills")["bills"]:
        assert f"{each['name']} {shown(each['amount'])}" in text
    compared = casa.call("compareMonths")
    assert f"{shown(compared['total'])}, contra {shown(compared['other'])} em julho" in text
    assert visit().get("/mes?m=2026-13").status_code == 422


def test_a_categorys_trend_starts_with_its_first_spending(visit, casa):
    client = visit()
    page = client.get("/categoria", params={"nome": "Mercado"})
    since_june = casa.call("spending", {"category": "Mercado", "month": "2026-06", "toMonth": "2026-08"})
    assert f"Média por mês {shown(since_june['monthlyAverage'])}" in text_of(page)
    assert 'aria-label="julho de 2026: R$ 1.567,64"' in page.text
    assert "Feira e mercado" in text_of(submit(client, page, "renameCategory", to="Feira e mercado"))


def test_a_cards_bill_has_its_items_and_debt_and_an_instalment_its_own_month(visit, casa):
    client, bill = visit(), casa.call("cardBill", {"card": "Nubank"})
    text = text_of(follow(client, client.get("/mes"), "Nubank"))
    assert f"Dívida toda do cartão {shown(bill['debt'])}" in text
    assert all(f"{each['description']} {shown(each['amount'])}" in text for each in bill["items"])
    assert "3ª de 12 Geladeira R$ 291,66 parcela de ago/2026" in text_of(client.get("/gastos"))


@pytest.mark.parametrize("typed", ["vet", "187,90", "R$ 187,90"])
def test_a_search_finds_a_words_start_or_an_amount_in_any_month(visit, casa, typed):
    casa.call("recordExpense", {"amount": 187.9, "description": "Veterinário", "date": "2025-03-02"})
    text = text_of(visit().get("/gastos", params={"busca": typed}))
    assert "1 lançamento · R$ 187,90" in text
    assert "Veterinário R$ 187,90 2025" in text


def test_a_pix_key_gives_the_qr_code_of_what_is_owed(visit, casa):
    client = visit()
    page = client.get("/acerto")
    assert "QR code do Pix" not in page.text
    page = submit(client, page, "updateMember", pixKey="nos@casa.example")
    (owed,) = casa.call("settlement")["transfers"]
    assert f"{owed['from']} deve a {owed['to']} {shown(owed['amount'])}" in text_of(page)
    assert f'value="{owed["pix"]}"' in page.text
    assert segno.make(owed["pix"], error="m").svg_inline().rpartition(' d="')[2] in page.text


def test_an_empty_household_is_guided_until_it_is_under_way(visit, empty_db):
    client = visit(db=empty_db)
    assert [client.get(page).status_code for page in (*PAGES, "/historico")] == [200] * (len(PAGES) + 1)
    for done, (page, tool, fields) in enumerate(
        [
            ("/plano", "setIncome", {"amount": "6 mil"}),
            ("/plano", "planExpense", {"category": "Mercado", "amount": "1.200"}),
            ("/", "recordExpense", {"description": "Feira", "amount": "80"}),
        ]
    ):
        guide = client.get("/").text
        assert ("Primeiros passos" in guide, guide.count("Feito:")) == (True, done)
        submit(client, client.get(page), tool, **fields)
    assert "Primeiros passos" not in client.get("/").text
    assert "Livre para gastar em agosto R$ 1.120,00" in text_of(client.get("/mes"))


def test_every_page_opens_for_a_couple_who_use_everything(visit, tmp_path):
    with living(tmp_path / "life.db") as casa:
        details = [f"/meta?nome={each['name']}" for each in casa.call("listGoals")["goals"]]
        details += [f"/cartao?nome={each['name']}" for each in casa.call("listCards")["cards"]]
        details += [f"/gasto?id={each['id']}" for each in casa.call("listExpenses")["expenses"]]
        monthly = casa.call("subscriptions")["monthly"]
    client = visit(db=tmp_path / "life.db", member="Marina", today=date(2026, 12, 14))
    for page in (*PAGES, *details, "/historico", "/mes?m=2026-11", "/mes?m=2027-02"):
        assert "None" not in client.get(page).raise_for_status().text, page
    assert f"Por mês {shown(monthly)}" in text_of(client.get("/assinaturas"))


def test_the_goals_show_their_progress_and_ask_for_a_missing_rate(visit, empty, empty_db):
    empty.call("setIncome", {"member": "Ana", "amount": 1000})
    empty.call(
        "createGoal", {"name": "Tóquio", "amount": 9000, "saved": 2250, "currency": "JPY", "deadline": "2027-08"}
    )
    client = visit(db=empty_db)
    page = client.get("/metas")
    assert all(part in text_of(page) for part in ("25%", "Falta a cotação", "Informar a cotação de JPY"))
    assert "1 JPY = R$ 0,0365" in text_of(submit(client, page, "setRate", value="0,0365"))


def test_a_chart_draws_what_is_in_the_red_below_the_line():
    scale = Scale.of([brl(300), brl(-100)])
    assert (scale.zero, scale.bar(brl(300)), scale.bar(brl(-100))) == (75, Span(0, 75), Span(75, 25))
    assert Scale.of([brl(0)]).bar(brl(0)) == Span(100, 0)


def test_a_private_expense_is_on_no_page_of_the_partners(visit, casa):
    secret = {"amount": 777, "description": "Aliança", "private": True, "card": "Itaú", "installments": 2}
    casa.call("recordExpense", secret, member="Ana")
    made = casa.call("recordExpense", secret, member="Ana")
    own = ["/", "/gastos", "/assinaturas", "/historico", "/cartao?nome=Itaú", "/categoria?nome=Particular"]
    own += [f"/gasto?id={made['id']}", "/gastos?busca=alian", f"/casa?feito={made['change']}"]
    ana, gabriel = visit(), visit(member="Gabriel")
    assert [page for page in own if "Aliança" not in ana.get(page).text] == []
    assert [page for page in (*own, *PAGES) if "Aliança" in gabriel.get(page).raise_for_status().text] == []
    assert "/fazer/" not in gabriel.get(f"/gasto?id={made['id']}").text
    assert made["change"] not in gabriel.get("/historico").text


def test_the_history_says_who_changed_what_a_page_at_a_time_and_undoes_it(visit, casa):
    gabriel, ana = visit(member="Gabriel"), visit()
    submit(gabriel, gabriel.get("/"), "recordExpense", description="Patinete", amount="30")
    page = ana.get("/historico")
    assert all(part in text_of(page) for part in ("Patinete", "Gabriel · ", " · página"))
    assert "Patinete" not in ana.get("/historico?de=Ana").text
    assert casa.history(100)[-1]["summary"] in text_of(follow(ana, page, "mais antigas"))
    page = submit(ana, page, "undo")
    assert casa.call("spending", {"search": "Patinete"})["count"] == 0
    submit(ana, page, "Refazer")
    assert casa.call("spending", {"search": "Patinete"})["count"] == 1


def test_what_the_policy_denies_is_left_off_the_pages(visit, casa):
    casa.call("recordLoan", {"person": "Lu", "amount": 5})
    client = visit(permissions={each.name: "deny" for each in casa.tools})
    for page in PAGES:
        html = client.get(page).raise_for_status().text
        assert "/fazer/" not in html
        assert "R$" not in html
    assert {client.get(page).status_code for page in ("/historico", "/cartao", "/meta?nome=Ams", "/gasto")} <= {
        403,
        404,
    }


def test_markup_in_names_messages_and_replies_stays_text(visit, tmp_path):
    db = tmp_path / "casa.db"
    with Cofrinho.create(db, name=MARKUP, members=[MARKUP, "Ana"]) as casa:
        casa.call("setIncome", {"member": MARKUP, "amount": 9, "month": "2026-08", "name": MARKUP})
        casa.call("addCard", {"name": MARKUP, "closingDay": 20, "dueDay": 28})
        casa.call("addAccount", {"name": MARKUP})
        casa.call("recordLoan", {"person": f"Lu {MARKUP}", "amount": 1})
        casa.call("planExpense", {"category": MARKUP, "amount": 5, "month": "2026-08", "dueDay": 20})
        casa.call("createGoal", {"name": MARKUP, "amount": 5, "startedOn": "2026-08-01", "deadline": "2027-01"})
    client = visit(call_tool("listExpenses"), say(f"{MARKUP} R$ 1,00 {MARKUP}"), spend(2, MARKUP), db=db, member=MARKUP)
    pages = [submit(client, client.get("/"), "recordExpense", description=MARKUP, amount="1", card=MARKUP)]
    pages += [follow(client, client.get("/gastos"), MARKUP)]
    pages += [client.post("/conversa", data={"text": MARKUP}) for _ in range(2)]
    for page in (*PAGES, "/historico", "/cartao", "/meta", "/categoria"):
        pages += [client.get(page, params={"busca": MARKUP, "nome": MARKUP}).raise_for_status()]
    statement = f"Data;Descrição;Valor;Saldo\n01/08/2026;{MARKUP};-9,90;0,10\n".encode()
    pages += [client.post("/extrato", files={"file": ("a.csv", statement)})]
    pages += [client.get("/mes", params={"m": MARKUP})]
    for page in pages:
        assert MARKUP in text_of(page)
        assert "<i " not in page.text
        assert "'x'" not in page.text
