from cofrinho.adapters.web.pages.lines import PER_PAGE
from tests.adapters.statements.files import account, column
from tests.adapters.web.visiting import field, text_of
from tests.support import amount


def imported(casa, *lines, member="Ana"):
    return column(casa.import_statement(account(*lines), name="conta.csv", member=member), "id")


def correct(client, ids, **fields):
    return client.post("/linhas", data={"id": ids, "back": "linhas"} | fields)


def test_the_lines_are_paged_and_searched(visit, casa):
    imported(casa, *(f"02/07/2026;Loja {n}x;-1,00;" for n in range(PER_PAGE)), "01/06/2026;Veterinário;-80,00;")
    client = visit()
    assert "Veterinário" not in (first := client.get("/linhas").text)
    assert "pagina=2" in first
    for query in ("pagina=2", "busca=vet", "m=2026-06&tipo=expense"):
        text = text_of(client.get(f"/linhas?{query}"))
        assert ("Veterinário" in text, "Loja 1x" in text) == (True, False), query
    for query, status in {"pagina=²": 200, "pagina=99": 200, "m=ontem": 422, "importacao=x": 404}.items():
        assert client.get(f"/linhas?{query}").status_code == status


def test_a_match_says_with_what_and_can_be_separated(visit, casa):
    casa.call("recordExpense", {"amount": 77.7, "description": "Patinete", "date": "2026-07-09"}, member="Ana")
    ids, client = imported(casa, "10/07/2026;PAG*AZUL;-77,70;"), visit()
    assert "já anotado: Patinete, de 09/07/2026" in text_of(client.get("/linhas"))
    assert "já anotado:" not in correct(client, ids, change="separate=true").raise_for_status().text


def test_many_lines_change_at_once_and_one_undo_takes_all_back(visit, casa):
    ids, client = imported(casa, *(f"0{n}/07/2026;Patinete {n};-{n},00;" for n in (1, 2, 4))), visit()

    def spent(**filters):
        return amount(casa.call("spending", {"month": "2026-07", "search": "Patinete"} | filters)["total"])

    correct(client, ids[:1], category="Lazer")
    done = correct(client, ids, category="Lazer", change="paidBy=Gabriel").raise_for_status()
    assert spent(category="Lazer", member="Gabriel") == "7.00"
    client.post("/fazer/undo", data={"change": field(done, "change"), "batch": "true"}).raise_for_status()
    assert (spent(category="Lazer"), spent(member="Gabriel")) == ("1.00", "0.00")
    correct(client, ids[1:], change="kind=transfer")
    assert spent() == "1.00"


def test_a_refusal_names_its_line_and_changes_none(visit, casa):
    ids, client = imported(casa, "01/07/2026;Patinete;-1,00;", "02/07/2026;Rendimento;9,00;"), visit()
    before = casa.history(1)
    for fields in ({"category": "Lazer"}, {"change": "personal=true"}, {"change": "kind=expense"}):
        assert "“Rendimento”, de R$ 9,00," in text_of(correct(client, ids, **fields))
    refused = [correct(client, [], category="Lazer"), correct(client, ids), correct(client, ids, change="amount=1")]
    refused.append(correct(visit(permissions={"updateExpense": "deny"}), ids[:1], category="Casa", change="joint=true"))
    assert ([each.status_code for each in refused], casa.history(1)) == ([422, 422, 422, 403], before)


def test_a_private_expense_never_reaches_the_partner(visit, casa):
    gift = {"amount": 321, "description": "Zircônia", "date": "2026-07-10", "private": True}
    ana, gabriel = visit(), visit(member="Gabriel", model="offline")
    made = ana.post("/api/tools/recordExpense", json=gift, headers={"Idempotency-Key": "k"}).json()
    file = account("10/07/2026;Pix enviado ZIRCONIA JOIAS;-321,00;", "11/07/2026;Padaria;-5,00;")
    (secret, _), back = column(casa.import_statement(file, name="conta.csv", member="Ana"), "id"), {"back": "linhas"}
    fixed = correct(ana, [secret], change="kind=transfer", _key="c").raise_for_status()
    assert "fica à vista de todos" in fixed.text
    casa.call("undo", member="Ana")
    assert "ZIRCONIA" in ana.get("/linhas?busca=zirconia").text

    receipts = [f"?feito={made['change']}&chave=k", f"?{fixed.url.query.decode()}"]
    seen = [
        gabriel.get(path + query) for path in ("/conversa", "/extrato", "/linhas", "/aparelhos") for query in receipts
    ]
    seen += [gabriel.post("/conversa", data={"text": text}) for text in ("gastos de julho", "o que a Ana mudou?")]
    seen += [gabriel.post("/api/ask", json={"text": "qual o maior gasto de julho?"})]
    seen += [correct(gabriel, [secret], change=change) for change in ("kind=refund", "kind=transfer", "joint=true")]
    seen += [gabriel.post("/api/tools/undo", json={"change": made["change"]}, headers={"Idempotency-Key": "k"})]
    for tool in (each for each in casa.tools if not each.writes):
        july = {"month": "2026-07"} if "month" in tool.arguments.model_fields else {}
        seen.append(gabriel.post(f"/api/tools/{tool.name}", json=july))
    assert "0 linhas" in text_of(gabriel.get("/linhas?busca=zirconia"))
    assert "1 linha -R$ 321,00" in text_of(gabriel.get("/linhas?busca=particular"))
    seen += [gabriel.post("/fazer/removeImport", data=back | {"id": secret.partition("-")[0]})]
    assert [each.url for each in seen if "zirc" in each.text.lower() or each.status_code >= 500] == []
