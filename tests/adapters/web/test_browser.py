"""The month as the couple runs it: Chromium at a phone's size, two members at once, and a clock that moves."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from cofrinho.web import create_app
from tests.adapters.web.browsing import assert_usable, lose_an_answer, press, serving
from tests.adapters.web.visiting import token_for
from tests.support import amount, brl


@pytest.fixture
def clock():
    return SimpleNamespace(now=datetime(2026, 8, 10, 15, tzinfo=UTC))


@pytest.fixture
def phone_of(phone, sample_db, clock):
    with serving(create_app(sample_db, clock=lambda: clock.now)) as address:
        yield lambda member, **options: phone(f"{address}/entrar#{token_for(sample_db, member)}", **options)


def tab(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name, exact=True).click()
    expect(page).to_have_title(f"{name} · Cofrinho")
    page.wait_for_load_state()


def jot(page, description, price):
    page.get_by_label("Valor", exact=True).fill(price)
    page.get_by_label("O que foi", exact=True).fill(description)
    press(page, "Anotar")


def count(casa, search):
    return casa.call("spending", {"search": search})["count"]


def test_a_lost_reply_is_sent_again_after_a_reload_and_saves_once(phone_of, casa):
    page, free = phone_of("Ana"), brl(amount(casa.call("budgetStatus")["free"]))
    lose_an_answer(page, "fazer/recordExpense")
    jot(page, "Patinete", "45")
    expect(page.get_by_role("alert")).to_contain_text("Fiquei sem resposta")
    page.reload()
    expect(page.get_by_label("O que foi", exact=True)).to_have_value("Patinete")
    press(page, "Anotar")
    expect(page.get_by_role("status")).to_contain_text("já estava salvo")
    expect(page.locator("#free")).to_have_text(str(free - brl("45")))
    expect(page.get_by_label("O que foi", exact=True)).to_have_value("")
    assert count(casa, "Patinete") == 1

    jot(page, "Patinete", "45")
    expect(page.get_by_role("status").locator(".callout")).to_be_visible()
    assert count(casa, "Patinete") == 2
    press(page, "Desfazer")
    expect(page.locator("#free")).to_have_text(str(free - brl("45")))


def test_two_phones_pay_one_bill_once_and_each_sees_what_the_other_did(phone_of, casa):
    ana, gabriel = phone_of("Ana"), phone_of("Gabriel")
    for page in (ana, gabriel):
        tab(page, "Mês")
        page.locator("#contas summary", has_text="Internet").first.click()
    press(ana, "Registrar o pagamento")
    expect(ana.get_by_role("status")).to_contain_text("Internet")
    press(gabriel, "Registrar o pagamento")
    expect(gabriel.get_by_role("status")).to_contain_text("nada foi feito")
    expect(gabriel.locator("#contas summary", has_text="Internet")).to_have_count(0)
    assert count(casa, "Internet") == 1

    gabriel.get_by_role("link", name="Histórico").click()
    latest = gabriel.locator(".act").first
    expect(latest).to_contain_text("Ana · 12:00 · página")
    press(latest, "Desfazer")
    expect(latest).to_contain_text("Gabriel · 12:00")
    assert count(casa, "Internet") == 0


def test_a_half_filled_form_outlives_another_form_another_tab_and_a_refusal(phone_of, casa):
    page = phone_of("Ana")
    page.get_by_text("Mais opções").click()
    page.get_by_label("Estorno").check()
    page.get_by_role("combobox", name="Cartão").select_option("Itaú")
    page.get_by_label("não dividir").check()
    page.get_by_role("button", name="Dispensar").first.click()
    expect(page.get_by_role("status")).to_contain_text("Desfazer")
    tab(page, "Plano")
    tab(page, "Hoje")
    jot(page, "Patinete", "1.2.3")
    price = page.get_by_label("Valor", exact=True)
    expect(price).to_have_accessible_description('Não entendi o valor "1.2.3". Escreva como 1.250,00 ou 6 mil.')
    expect(price).to_be_focused()
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    jot(page, "Patinete", "12,30")
    expect(page.locator("#gastos")).to_contain_text("Patinete")
    expect(price).to_be_in_viewport()
    (saved,) = casa.call("listExpenses", {"search": "Patinete"})["expenses"]
    assert (amount(saved["amount"]), saved["card"], saved["personal"]) == ("-12.30", "Itaú", True)


def test_a_page_left_open_into_the_next_month_dates_by_the_day_of_sending_and_catches_up(phone_of, casa, clock):
    ana, gabriel = phone_of("Ana"), phone_of("Gabriel")
    gabriel.get_by_text("Criar um lembrete").click()
    gabriel.get_by_label("O que foi", exact=True).fill("Pão")
    clock.now += timedelta(days=22)
    jot(ana, "Patinete", "45")
    expect(ana.get_by_role("status")).to_contain_text("01/09/2026")

    gabriel.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(gabriel.get_by_role("heading", level=1)).to_contain_text("1 de setembro de 2026")
    expect(gabriel.locator("#gastos")).to_contain_text("Patinete")
    expect(gabriel.get_by_label("Lembrar de")).to_be_visible()
    expect(gabriel.get_by_label("O que foi", exact=True)).to_have_value("Pão")
    expect(gabriel.get_by_label("O que foi", exact=True)).to_be_focused()


def test_the_keyboard_alone_schedules_a_raise_and_corrects_an_expense(phone_of, casa):
    def reach(text):
        for _ in range(60):
            page.keyboard.press("Tab")
            if text in page.evaluate("(document.activeElement.closest('label') ?? document.activeElement).innerText"):
                return
        pytest.fail(f"Tab never came to {text}")

    def enter(text):
        reach(text)
        with page.expect_navigation():
            page.keyboard.press("Enter")

    page = phone_of("Ana", width=1280)
    enter("Plano")
    reach("Aluguel")
    for key in ("Enter", "Tab", *"2700", "Tab", "ArrowDown", "Shift+Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("summary:focus")).to_contain_text("R$ 2.700,00 a partir de setembro de 2026")

    page.goto(page.url.replace("plano", "gastos"))
    enter("Geladeira")
    reach("É pessoal")
    page.keyboard.press("Space")
    enter("Salvar")
    expect(page.get_by_role("link", name="Geladeira")).to_contain_text("pessoal")
    assert casa.history(1)[0]["tool"] == "updateExpense"


def test_removing_all_the_instalments_asks_first(phone_of, casa):
    page, asked = phone_of("Ana"), []
    page.goto(f"{page.url}gastos")
    page.get_by_role("link", name="Geladeira").click()
    page.on("dialog", lambda dialog: asked.append((dialog.message, count(casa, "Geladeira"))))
    press(page, "Apagar")
    expect(page.get_by_role("status")).to_contain_text("Geladeira")
    assert (asked, count(casa, "Geladeira")) == ([("Apagar a compra inteira, com as 12 parcelas?", 1)], 0)


def test_every_screen_passes_axe_and_fits_a_small_phone_even_with_long_names_and_large_amounts(phone_of, casa):
    long, large = "Paralelepípedo" * 5, 98765432.1
    made = casa.call("recordExpense", {"amount": large, "description": long, "category": long}, member="Gabriel")
    casa.call("createGoal", {"name": long, "amount": large, "deadline": "2030-01"})
    casa.call("addAccount", {"name": long, "balance": large})
    casa.call("recordLoan", {"person": long, "amount": large})
    casa.call("planExpense", {"category": "Aluguel", "amount": large, "month": "2026-11"})
    casa.call("updateMember", {"member": "Gabriel", "pixKey": "gabriel@casa.example"})
    page = phone_of("Ana", width=320)
    home = page.url
    for path in (
        *(f"?feito={made['change']}", "mes", "gastos", f"gasto?id={made['id']}", "categoria?nome=Mercado", "acerto"),
        *("plano", "metas", "meta?nome=Amsterdam", "assinaturas", "contas", "cartao?nome=Nubank", "emprestimos"),
        *("historico", "casa"),
    ):
        assert page.goto(home + path).ok
        # One row of a list is like the next.
        page.evaluate("document.querySelectorAll('details:not(.entry + .entry)').forEach((it) => { it.open = true })")
        assert_usable(page)
