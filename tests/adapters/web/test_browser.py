"""The page as the couple uses it: a real `cofrinho serve`, the offline model, and Chromium at a phone's size."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import needs
from tests.adapters.web.visiting import BILL, UNCLEAR, running
from tests.support import amount, brl

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
TABS = ("Conversa", "Mês", "Metas", "Extrato", "Plano")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    chromium = needs.program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@contextmanager
def signed_in(browser, db, width=390):
    """Ana's page. It may raise no error, break no rule of its policy, and send nothing to another address."""
    with (
        running("serve", "--port", "0", db=db) as (_, address, links),
        browser.new_context(viewport={"width": width, "height": 844}, locale="pt-BR") as context,
    ):
        requested, faults = [], []
        context.on("request", lambda request: requested.append(request.url))
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page = context.new_page()
        page.goto(links["Ana"])
        page.wait_for_url(f"{address}/")
        yield page
        assert faults == []
        assert all(url.startswith(f"{address}/") for url in requested)
        assert not any(links["Ana"].partition("#")[2] in url for url in requested)


def tab(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()
    expect(page).to_have_title(f"{name} · Cofrinho")
    page.wait_for_load_state()


def write(page, text):
    page.get_by_label("Mensagem", exact=True).fill(text)
    page.keyboard.press("Enter")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose_file(page, name, data):
    page.set_input_files("input[type=file]", {"name": name, "mimeType": "text/csv", "buffer": data})


def test_ana_signs_in_asks_records_sees_the_month_change_and_imports_a_statement(browser, sample_db, casa):
    free = brl(amount(casa.call("budgetStatus")["free"]))
    with signed_in(browser, sample_db) as page:
        assert page.evaluate("document.cookie") == ""
        press(page, "Quanto ainda dá pra gastar?")
        expect(page.locator(".reply > p").last).to_contain_text(str(free))
        page.get_by_text("Ver os números").click()
        expect(page.locator(".source .figures").get_by_text(str(free))).to_be_visible()

        write(page, "gastei 45 no uber")
        expect(page.locator(".waiting")).to_contain_text("R$ 45,00")
        expect(page.locator("#strip")).to_contain_text(str(free))
        press(page, "Confirmar")
        expect(page.locator("#strip")).to_contain_text(str(free - brl("45")))

        tab(page, "Mês")
        expect(page.locator("#free")).to_have_text(str(free - brl("45")))
        uber = page.locator("#gastos .entry", has_text="R$ 45,00")
        uber.locator("summary").click()
        uber.get_by_label("Categoria").select_option("Lazer")
        press(page, "Corrigir")
        expect(uber.locator("summary")).to_contain_text("Lazer")
        press(page, "Desfazer")
        expect(uber.locator("summary")).to_contain_text("Transporte")

        tab(page, "Extrato")
        choose_file(page, "Nubank_2026-08-10.csv", BILL)
        expect(page.locator("#preview")).to_contain_text("Patinete Azul")
        press(page, "Importar")
        expect(page.get_by_role("status")).to_contain_text("R$ 155,40")
        expect(page.locator("#gastos")).to_contain_text("Patinete Azul")

        tab(page, "Conversa")
        expect(page.locator(".said")).to_have_text(["Quanto ainda dá pra gastar?", "gastei 45 no uber", "sim"])


def test_an_empty_household_gets_started_and_settles_a_files_doubts(browser, empty_db):
    with signed_in(browser, empty_db) as page:
        page.get_by_role("link", name="Contem quanto cada um ganha").click()
        page.wait_for_load_state()
        income = page.get_by_label("Quanto Ana recebe")
        page.get_by_label("Quanto Gabriel recebe").fill("8.000")
        income.fill("bastante")
        income.press("Enter")
        expect(page.get_by_role("status")).to_contain_text("Não entendi o valor")
        expect(income).to_have_value("bastante")
        income.fill("6 mil")
        income.press("Enter")
        expect(page.locator("#renda h2")).to_contain_text("R$ 6.000,00")
        page.get_by_label("Quanto Gabriel recebe").press("Enter")
        expect(page.locator("#renda h2")).to_contain_text("R$ 14.000,00")

        tab(page, "Extrato")
        choose_file(page, "planilha.csv", UNCLEAR)
        expect(page.locator("#preview")).to_contain_text("Ainda não dá para importar")
        page.get_by_label("Sinal dos gastos").select_option("Positivos")
        page.get_by_label("Ano", exact=True).fill("2026")
        page.keyboard.press("Tab")
        press(page, "Importar")
        expect(page.locator("#gastos")).to_contain_text("Patinete")


def test_a_stale_button_shows_the_new_list_and_the_keyboard_confirms_it(browser, sample_db, casa):
    with signed_in(browser, sample_db, width=1280) as page:
        write(page, "gastei 45 no uber")
        expect(page.locator(".waiting li")).to_have_count(1)
        casa.ask_sync("gastei 80 na farmácia", member="Ana", chat_id="web")
        press(page, "Confirmar")
        expect(page.get_by_role("status")).to_contain_text("nada foi feito")
        expect(page.locator(".waiting li")).to_have_count(2)
        for _ in range(4):
            page.keyboard.press("Tab")
            if page.locator(":focus").inner_text().strip() == "Confirmar":
                break
        page.keyboard.press("Enter")
        expect(page.locator(".waiting")).to_have_count(0)
        assert [each["tool"] for each in casa.history(2) if each["via"] == "web/chat"] == ["recordExpense"] * 2


def test_a_message_that_does_not_arrive_is_given_back(browser, sample_db):
    with signed_in(browser, sample_db) as page:
        page.context.set_offline(True)
        write(page, "<b>quem deve pra quem?</b>")
        expect(page.get_by_role("status")).to_contain_text("Não consegui falar")
        expect(page.get_by_label("Mensagem", exact=True)).to_have_value("<b>quem deve pra quem?</b>")
        page.context.set_offline(False)
        page.keyboard.press("Enter")
        expect(page.locator(".reply:not(.typing)")).to_have_count(1)
        expect(page.locator(".said")).to_have_text("<b>quem deve pra quem?</b>")


def test_no_page_is_wider_than_a_small_phone_even_with_long_names_and_large_amounts(browser, sample_db, casa):
    long = "Paralelepípedo" * 5
    casa.call("recordExpense", {"amount": 98765432.1, "description": long, "category": long})
    casa.call("createGoal", {"name": long, "amount": 98765432.1, "deadline": "2030-01"})
    casa.ask_sync("quanto ainda dá pra gastar?", member="Ana", chat_id="web")
    with signed_in(browser, sample_db, width=320) as page:
        for name in TABS:
            tab(page, name)
            page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true })")
            assert page.evaluate("document.documentElement.scrollWidth") == 320, name
