"""What a couple says as the months go by, which resembles a simpler request and is not one."""

from datetime import date

import pytest

from cofrinho import Cofrinho
from tests.app.features.calls import on
from tests.support import TODAY, amount

THREE = "30 no uber, 120,50 no mercado e 18 na padaria"


def the_call(answer, names):
    [call] = answer.pending or answer.tool_calls
    return call.name, {name: call.args.get(name) for name in names}


@pytest.mark.parametrize(
    ("text", "tool", "args"),
    [
        ("paguei só 80 da fatura", "payCardBill", {"amount": 80}),
        ("gastei 100 euros no hotel com o euro a 6,50", "recordExpense", {"amount": 100, "rate": 6.5}),
        (
            "o carro quebrou 1350 no mecanico tirei da reserva",
            "recordExpense",
            {"amount": 1350, "goal": "Reserva de emergência"},
        ),
        ("caiu 2800 do job da agencia", "recordIncome", {"amount": 2800}),
        ("recebi 1200 do aluguel", "recordIncome", {"amount": 1200}),
        ("recebi 85 de dividendos", "recordIncome", {"amount": 85}),
        ("emprestei 800 pro meu irmao", "recordLoan", {"amount": 800}),
        ("o dudu me deve 45 do ingresso", "recordLoan", {"amount": 45, "person": "Dudu"}),
        ("passa 100 do lazer pro mercado", "moveBudget", {"from": "Lazer", "to": "Mercado", "amount": 100}),
        ("Também recebo R$ 900,00 de vale-refeição", "setIncome", {"amount": 900, "name": "Vale-refeição"}),
        ("meu salário caiu hoje: 4.080", "recordIncome", {"amount": 4080}),
        ("meu salário cai no 5º dia útil", "setIncome", {"payBusinessDay": 5, "amount": 8000}),
        (
            "O IPVA deste ano é de R$ 1.860,00 e vence em 20 de janeiro",
            "planExpense",
            {"amount": 1860, "month": "2027-01", "once": True},
        ),
        ("paguei o aluguel", "payBill", {"amount": 2500}),
        ("o aluguel sobe 7,5%", "planExpense", {"amount": 2687.5}),
        ("ja te passei o pix zera ai", "recordSettlement", {"from": "Gabriel", "to": "Ana"}),
        ("parcela 4/12 da moto de 380", "recordExpense", {"installments": 12, "currentInstallment": 4}),
        ("jantar 30 euros e 20", "recordExpense", {"amount": 30.2, "currency": "EUR"}),
        ("IFD*SUSHI DO ZE 78,90", "recordExpense", {"description": "iFood Sushi Do Ze"}),
        ("vendi a furadeira por cento e vinte reais", "recordIncome", {"amount": 120}),
        ("quanto gastei no pix esse mês?", "spending", {"method": "pix"}),
        ("parcela de R$ 1.200,00 em 48 meses, dá?", "whatIf", {"purchase": {"amount": 57600, "installments": 48}}),
        ("quanto sobrou no mês?", "cashFlow", {}),
        ("qual foi o mês mais caro?", "spending", {"groupBy": "month"}),
        ("quais assinaturas a gente tem", "subscriptions", {}),
        ("qnt torrou na black friday", "spending", {"since": "2025-11-28", "search": None}),
        ("quanto gastamos no segundo trimestre deste ano", "spending", {"month": "2026-04", "toMonth": "2026-06"}),
        ("faça um resumo de julho", "delegateTask", {"task": "Revisão do mês 2026-07"}),
    ],
)
def test_it_is_read_as_what_it_is(talk, text, tool, args):
    assert the_call(talk(text), args) == (tool, args)


@pytest.mark.parametrize(
    ("text", "tool", "field"),
    [("qnt posso gastar hj", "budgetStatus", "perDay"), ("qnt eu devo no nubank no total", "cardBill", "debt")],
)
def test_the_reply_holds_the_figure_asked_for(talk, text, tool, field):
    answer = talk(text)
    [call] = answer.tool_calls
    assert call.name == tool
    assert amount(call.result[field]).replace(".", ",") in answer.reply.content.replace(".", "")


@pytest.mark.parametrize(
    "text",
    [
        "o plano vai reembolsar 250",
        "30 litros de etanol a 4,19",
        "jantar 240, mas metade é da Paula, que vai me devolver",
        "quanto gastamos à noite",
        "quantas milhas eu tenho no nubank?",
    ],
)
def test_where_it_would_have_to_guess_nothing_runs(talk, text):
    answer = talk(text)
    assert (answer.pending, answer.tool_calls) == ((), ())


@pytest.mark.parametrize("before", [["açaí 17"], ["açaí 17", "sim"]], ids=["waiting", "saved"])
@pytest.mark.parametrize(
    "text",
    ["bloqueia meu cartão, acho que perdi", "pede uma pizza aí pra mim", "a Ana vai me matar", "tenho 1500 na conta"],
)
def test_a_message_about_something_else_corrects_nothing(talk, before, text):
    waited = talk(*before).pending
    assert talk(text).pending == waited


def test_a_saved_rate_does_not_claim_the_next_amount(talk):
    answer = talk("o euro tá 6,35", "sim", "mercado 312,47 no nubank")
    assert the_call(answer, ["amount"]) == ("recordExpense", {"amount": 312.47})


def test_what_follows_a_message_not_understood_leans_on_no_older_one(talk):
    assert not talk("quanto foi de mercado?", "quanto foi de zumbrelo?", "e em julho?").tool_calls


@pytest.mark.parametrize(
    ("text", "args"),
    [("a OLX de 73,50 foi pessoal", {"personal": True}), ("muda a data da OLX pra dia 9", {"date": "2026-08-09"})],
)
def test_an_older_expense_is_found_and_changed(casa, talk, text, args):
    saved = casa.call("recordExpense", {"description": "OLX", "amount": 73.5}, member="Gabriel")
    assert the_call(talk(text), [*args, "id"]) == ("updateExpense", args | {"id": saved["id"]})


def test_one_yes_is_one_undo(casa, talk):
    before = casa.call("spending", {})
    talk(THREE, "sim")
    assert casa.call("spending", {})["count"] == before["count"] + 3
    talk("desfaz", "sim")
    assert casa.call("spending", {}) == before


def test_undoing_the_import_passes_over_a_later_fix(casa, talk, tmp_path):
    before, statement = casa.call("spending", {}), tmp_path / "extrato.csv"
    statement.write_text("Data;Descrição;Valor\n03/08/2026;PIX FULANO;-500,00\n04/08/2026;BANCA;-20,00\n", "utf-8")
    casa.import_statement(statement, member="Gabriel")
    talk("o pix importado de 500 era transferência", "sim", "desfaz a importação", "sim")
    assert casa.call("spending", {}) == before


def test_an_imports_open_question_is_answered(casa, talk, tmp_path):
    statement = tmp_path / "extrato.csv"
    statement.write_text("Data;Descrição;Valor\n09/08/2026;Pagamento de boleto - BANCO SAFRA S.A.;-77,00\n", "utf-8")
    casa.import_statement(statement, member="Gabriel")
    [question] = casa.call("listImports", {})["questions"]
    wanted = {"question": question["id"], "yes": False}
    assert the_call(talk("responde não à pergunta da importação"), wanted) == ("answerImport", wanted)


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("aluguel 2500, mercado 1200 e transporte 400 por mês", "R$ 4.100,00"),
        ("orçamento: mercado 900, restaurante 300, farmácia 150", "R$ 1.350,00"),
        ("nossas contas fixas são: condomínio 600 dia 10, luz uns 180 dia 15, internet 110 dia 20", "R$ 890,00"),
    ],
)
def test_a_newcomers_plan_is_totalled_over_the_lines_that_wait(text, total):
    with Cofrinho.create(":memory:", members=["Bia", "Rui"], today=TODAY) as casa:
        answer = casa.ask_sync(text, member="Bia", chat_id="chat")
    assert [call.name for call in answer.pending] == ["planExpense"] * 3
    assert total in answer.pending[-1].summary


@pytest.mark.parametrize(("first_due", "paid"), [("2026-07", "2026-07"), ("2027-01", "2027-01")])
def test_a_yearly_bill_that_is_paid_is_the_overdue_one_or_else_the_next(first_due, paid):
    casa = Cofrinho.create(":memory:", members=["Ana", "Rui"], today=date(2026, 7, 1))
    line = {"category": "Carro", "name": "Seguro", "amount": 1800, "dueDay": 28, "everyMonths": 12}
    casa.call("planExpense", line | {"month": first_due})
    (waiting,) = on(casa, "2026-08-03").ask_sync("paguei o seguro", member="Ana").pending
    assert (waiting.name, waiting.args["month"]) == ("payBill", paid)
