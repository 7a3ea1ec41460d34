import pytest

from cofrinho.adapters.web.bodies import UPLOAD_LIMIT
from tests.adapters.web.visiting import BILL, UNCLEAR, field, submit, text_of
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
    assert (done.url.path, done.url.params["m"], spent(casa)) == ("/mes", "2026-07", "123.45")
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


def test_an_imported_line_can_be_taken_for_something_else(visit, casa):
    client, bill = visit(), BILL.partition(b"2026-07-20")[0]
    upload(client, bill, confirm=field(upload(client, bill), "confirm"))
    page = submit(client, client.get("/extrato"), "É transferência", kind="transfer")
    assert ("É gasto" in page.text, spent(casa)) == (True, "0.00")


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
