import json

import pytest
from playwright.sync_api import expect

from cofrinho.web import create_app
from tests.adapters.statements.files import PDFS
from tests.adapters.web.browsing import assert_usable, lose_an_answer, press, serving
from tests.adapters.web.visiting import BILL, ODD_COLUMNS, token_for
from tests.support import TODAY


@pytest.fixture
def page(phone, sample_db):
    with serving(create_app(sample_db, today=TODAY)) as address:
        page = phone(f"{address}/entrar#{token_for(sample_db)}")
        page.goto(f"{address}/extrato")
        yield page


def choose_file(page, name, data):
    page.set_input_files("input[type=file]", {"name": name, "mimeType": "application/octet-stream", "buffer": data})


def test_a_file_is_imported_once_though_the_answer_is_lost_and_its_lines_are_corrected_together(page, casa):
    choose_file(page, "Nubank_2026-08-10.csv", BILL)
    expect(page.locator("#preview")).to_contain_text("Patinete Azul")
    assert_usable(page)
    # Chromium does not hand a chosen file to an intercepted request, so this answer is lost in the page itself.
    page.evaluate(
        "() => { const real = fetch; fetch = async (...all) => { fetch = real; await real(...all); throw 0 } }"
    )
    press(page, "Importar")
    expect(page.get_by_role("status")).to_contain_text("Fiquei sem resposta")
    press(page, "Importar")
    expect(page.get_by_role("status")).to_contain_text("já estava salvo")
    assert len(casa.call("listImports")["imports"]) == 1

    page.get_by_label("Marcar todas").check()
    page.get_by_role("combobox", name="Categoria").select_option("Lazer")
    page.get_by_label("Outra mudança").select_option("É pessoal")
    assert_usable(page)
    lose_an_answer(page, "linhas")
    press(page, "Corrigir")
    expect(page.locator(".problem")).to_be_in_viewport()
    press(page, "Corrigir")
    expect(page.locator("#lines .row", has_text="Lazer · Gabriel · pessoal")).to_have_count(2)
    expect(page.locator("#correction")).to_be_hidden()
    press(page, "Desfazer")
    expect(page.locator("#lines .row", has_text="pessoal")).to_have_count(0)

    page.get_by_role("link", name="Voltar").click()
    page.locator("#importacoes summary").click()
    page.locator("#importacoes").get_by_label("Cartão").select_option("Itaú")
    press(page, "Salvar")
    expect(page.locator("#importacoes summary")).to_contain_text("Itaú · Ana")


def test_each_doubt_is_asked_in_view_and_nothing_said_of_one_file_goes_to_the_next(page):
    preview = page.locator("#preview")
    choose_file(page, "planilha.csv", ODD_COLUMNS)
    for label, column in {"date": "Ocorrido", "description": "Coisa", "amount": "Grana"}.items():
        expect(page.locator("#statement")).not_to_have_attribute("aria-busy", "true")
        page.locator(f"[name='column.{label}']").select_option(column)
    expect(preview).to_contain_text("Patinete")
    page.get_by_text("Ajustar a leitura").click()
    page.get_by_label("Cartão").select_option("Itaú")
    expect(preview.locator(".figures")).to_contain_text("Itaú")

    choose_file(page, "fatura.pdf", (PDFS / "fatura-2.pdf").read_bytes())
    expect(preview.get_by_role("alert")).to_contain_text("tem senha")
    expect(preview.get_by_role("alert")).to_be_in_viewport()
    expect(preview).not_to_contain_text("Patinete")
    expect(page.get_by_label("Cartão")).to_have_value("")
    page.keyboard.type(json.loads((PDFS / "expected.json").read_text(encoding="utf-8"))["fatura-2.pdf"]["password"])
    page.keyboard.press("Enter")
    expect(preview).to_contain_text("em gastos novos")
