import re
from datetime import date

import pytest

from cofrinho.adapters.web.bodies import UPLOAD_LIMIT
from cofrinho.app.repositories.credentials import CONNECTIONS
from cofrinho.contexts.importing import Connection
from tests.adapters.statements.files import account
from tests.adapters.web.visiting import BILL, ODD_COLUMNS, UNCLEAR, field, filled, submit, text_of
from tests.support import amount


def upload(client, data=BILL, name="Nubank_2026-08-10.csv", **answers):
    return client.post("/extrato", files={"file": (name, data)}, data=answers)


def spent(casa):
    return amount(casa.call("spending", {"search": "Patinete", "since": "2025-01-01"})["total"])


def test_a_file_is_previewed_then_imported_once_and_can_be_undone(visit, casa):
    client, other_process = visit(), visit()
    preview = upload(client)
    assert "R$ 155,40 em gastos novos" in text_of(preview)
    assert spent(casa) == "0.00"
    done = upload(other_process, confirm=field(preview, "confirm"))
    assert (done.url.path, "Patinete Azul" in done.text, spent(casa)) == ("/linhas", True, "123.45")
    assert [casa.history(1)[0][key] for key in ("tool", "member", "via")] == ["import", "Ana", "web/page"]
    again = upload(client, confirm=field(preview, "confirm"))
    assert ("já importado" in again.text, 'name="confirm"' in again.text, spent(casa)) == (True, False, "123.45")
    client.post("/fazer/undo", data={"change": field(done, "change")})
    assert spent(casa) == "0.00"


@pytest.mark.parametrize("changed", [{"card": "Itaú"}, {"joint": "true"}, {"data": BILL.replace(b"123", b"923")}])
def test_what_was_not_previewed_is_not_imported(visit, casa, changed):
    client = visit()
    response = upload(client, confirm=field(upload(client), "confirm"), **changed)
    assert ("Prévia" in response.text, spent(casa)) == (True, "0.00")


def test_the_couple_settles_each_doubt_with_a_field(visit, casa):
    client, answers = visit(), {}
    settling = {"Sinal dos gastos": {"spending": "positive"}, "Ano": {"year": "2026"}}
    while (response := upload(client, UNCLEAR, "planilha.csv", **answers)).status_code == 422:
        assert "--" not in text_of(response)
        (asked,) = (label for label in settling if f"o campo “{label}”" in response.text)
        answers |= settling.pop(asked)
    assert settling == {}
    upload(client, UNCLEAR, "planilha.csv", confirm=field(response, "confirm"), **answers)
    assert spent(casa) == "50.00"


def test_ana_imports_what_gabriel_paid_and_the_audit_still_names_her(visit, casa):
    client, answers = visit(), {"card": "Itaú", "paidBy": "Gabriel"}
    upload(client, confirm=field(upload(client, **answers), "confirm"), **answers)
    (expense,) = casa.call("listExpenses", {"month": "2026-07", "search": "Patinete"})["expenses"]
    assert (expense["paidBy"], expense["card"], casa.history(1)[0]["member"]) == ("Gabriel", "Itaú", "Ana")


def test_a_confirmation_sent_again_reports_the_import_that_it_made(visit, casa):
    client = visit()
    confirmed = {name: field(upload(client), name) for name in ("confirm", "_key")}
    first, second = upload(client, **confirmed), upload(client, **confirmed)
    assert (second.url.params["feito"], "não repeti" in second.text) == (first.url.params["feito"], True)


def test_unknown_columns_are_chosen_once(visit, casa):
    client, chosen = visit(), {"column.date": "Ocorrido", "column.description": "Coisa", "column.amount": "Grana"}
    asked = upload(client, ODD_COLUMNS, "a.csv")
    assert ("Qual coluna é qual?" in asked.text, "--" in text_of(asked)) == (True, False)
    preview = upload(client, ODD_COLUMNS, "a.csv", header=field(asked, "header"), **chosen)
    assert '<option value="Grana" selected>' in preview.text
    upload(client, ODD_COLUMNS, "a.csv", confirm=field(preview, "confirm"), **chosen)
    assert (spent(casa), "Nada de novo" in upload(client, ODD_COLUMNS, "b.csv").text) == ("50.00", True)


def test_a_question_is_answered_in_the_preview_or_afterwards(visit, casa):
    client, file = visit(), account("10/07/2026;Pix enviado Gabriel Souza Lima;-300,00;")
    preview = upload(client, file, "conta.csv")
    yes = {re.search(r'name="(answer\.[^"]+)"', preview.text)[1]: "sim"}
    answered = upload(client, file, "conta.csv", **yes)
    assert ("R$ 0,00 em gastos novos" in text_of(answered), 'value="sim" checked' in answered.text) == (True, True)
    upload(client, file, "conta.csv", confirm=field(preview, "confirm"))
    address, fields = filled(client.get("/extrato"), "answerImport")
    assert "Fiquei em dúvida" not in client.post(address, data=fields | {"yes": "true"}).raise_for_status().text
    assert casa.call("listImported")["lines"][0]["kind"] == "transfer"


def test_an_import_is_put_right_or_removed(visit, casa):
    casa.import_statement(BILL, name="Nubank_2026-08-10.csv", member="Ana")
    client = visit()
    page = submit(client, client.get("/extrato"), "updateImport", **{"pick.payer": "joint=true"})
    assert "2 linhas · Nubank · dinheiro comum" in text_of(page)
    submit(client, page, "removeImport")
    assert spent(casa) == "0.00"


def test_a_connected_bank_is_listed_with_its_trouble_and_no_secret(visit, casa):
    with casa._tenant.writing("Ana") as uow:
        known = {"member_id": uow.speaker_id, "item": "i", "client_id": "c", "secret": "s3gredo", "trouble": "login"}
        uow.repository(CONNECTIONS).replace([], [Connection(**known, bank="Inter", read_on=date(2026, 8, 1))])
    page = visit().get("/extrato")
    assert "Inter, de Ana Lido em 01/08/2026 Ana precisa autorizar de novo" in text_of(page)
    assert "s3gredo" not in page.text


def test_the_preview_shows_the_imports_warnings(visit):
    assert "Atenção:" in upload(visit(), BILL.rstrip()).text


def test_the_preview_warns_of_a_line_left_out(visit):
    text = text_of(upload(visit(), BILL + b"2026-07-21,Farmacia,muito\n", "fatura.csv", billMonth="2026-08"))
    assert "1 linha fica de fora Linha 4" in text


def test_a_bad_upload_is_explained_and_changes_nothing(visit, casa):
    client, before = visit(), casa.history(1)
    refused = [
        upload(client, b"%PDF-1.7 \x00\xff"),
        upload(client, b""),
        upload(client, year="ontem"),
        upload(client, billMonth="2026-13"),
        upload(client, member="Gabriel"),
        client.post("/extrato", data={"card": "Itaú"}),
        client.post("/extrato", content=b"x", headers={"Content-Type": "multipart/form-data"}),
        client.post("/extrato", content=b"x", headers={"Content-Type": "multipart/form-data; boundary=a"}),
    ]
    assert [each.status_code for each in refused] == [422] * len(refused)
    assert "20 MB" in upload(client, bytes(UPLOAD_LIMIT)).text
    assert upload(visit(permissions={"recordExpense": "deny"})).status_code == 403
    assert casa.history(1) == before
