"""Following a conversation with the sample household."""

import pytest

from tests.support import amount


def ran(answer):
    return [(call.name, call.args) for call in answer.tool_calls]


def waiting(answer, *names):
    return [(call.name, *(call.args.get(name) for name in names)) for call in answer.pending]


def test_a_fragment_asks_the_last_question_again_with_one_thing_changed(talk):
    answer = talk("quanto eu gastei de mercado?", "e em julho?", "e a Ana?")
    assert ran(answer) == [("spending", {"category": "Mercado", "month": "2026-07", "member": "Ana"})]


def test_a_whole_new_question_inherits_no_filter(talk):
    assert ran(talk("quanto gastei de mercado em julho?", "quanto gastamos com lazer?")) == [
        ("spending", {"category": "Lazer"})
    ]


@pytest.mark.parametrize("question", ["quais foram?", "de onde veio esse número?"])
def test_a_sum_is_explained_by_its_entries(talk, question):
    answer = talk("quanto foi de restaurante em julho?", question)
    assert all(entry in answer.reply.content for entry in ("R$ 74,80", "R$ 118,70", "R$ 193,50"))


def test_what_is_free_is_explained_by_its_sum(talk):
    reply = talk("quanto ainda dá pra gastar?", "de onde veio esse número?").reply.content
    assert reply.startswith("A conta: R$ 5.770,00 planejados, menos R$ 2.122,08 gastos, menos R$ 2.820,00")


def test_the_bill_before_counts_from_the_one_that_was_shown_and_lists_its_own_items(talk):
    answer = talk("fatura do itaú", "e a anterior?", "mostra os itens")
    assert ran(answer) == [("cardBill", {"card": "Itaú", "month": "2026-08"})]
    assert "Carrefour: R$ 655,20" in answer.reply.content


def test_two_names_are_two_questions(talk):
    answer = talk("quanto foi de mercado e de saúde?")
    assert [amount(call.result["total"]) for call in answer.tool_calls] == ["652.87", "63.25"]


def test_a_correction_replaces_the_waiting_call_that_it_names(talk):
    answer = talk("gastei 30 no uber e 50 na padaria", "o uber foi 35")
    assert waiting(answer, "description", "amount") == [("recordExpense", "Uber", 35), ("recordExpense", "Padaria", 50)]


@pytest.mark.parametrize(
    "further",
    ["e 30 na padaria", "padaria 30", "opa, gastei 30 na padaria", "ah, esqueci de falar: gastei 30 na padaria"],
)
def test_another_amount_for_another_thing_joins_what_waits(talk, further):
    assert waiting(talk("gastei 45 no uber", further), "amount") == [("recordExpense", 45), ("recordExpense", 30)]


def test_a_new_card_in_a_correction_brings_its_owner_as_the_payer(talk):
    answer = talk("jantar 120", "foi no itaú")
    assert waiting(answer, "card", "paidBy") == [("recordExpense", "Itaú", "Ana")]


def test_a_correction_after_the_yes_changes_the_stored_expense(casa, talk):
    talk("gastei 45 no uber", "sim", "opa, foi 54", "sim")
    assert amount(casa.call("spending", {"search": "uber", "since": "2026-08-10"})["total"]) == "54.00"


def test_the_expense_to_remove_is_found_by_its_words_and_its_day(talk):
    [call] = talk("apaga o assaí de ontem").pending
    assert call.name == "removeExpense"
    assert "R$ 154,11" in call.summary


@pytest.mark.parametrize("choice", ["o segundo", "2", "o de 42,35", "o de 24/07"])
def test_of_several_matching_expenses_the_person_picks_one(talk, choice):
    assert not talk("apaga o uber").pending
    [call] = talk(choice).pending
    assert "R$ 42,35" in call.summary


@pytest.mark.parametrize(
    ("texts", "tool", "args"),
    [
        (["paguei o mecânico", "350"], "recordExpense", {"amount": 350, "description": "Mecânico"}),
        (["gastei 50", "com flores"], "recordExpense", {"amount": 50, "description": "Flores"}),
        (["guardei 200", "reserva"], "contribute", {"amount": 200, "goal": "Reserva de emergência"}),
        (["uber 20 no bradesco", "nubank"], "recordExpense", {"amount": 20, "card": "Nubank"}),
        (["cria uma meta", "Praia", "5 mil", "dezembro"], "createGoal", {"name": "Praia", "deadline": "2026-12-01"}),
        (["cadastra um cartão", "Neon", "dia 3", "10"], "addCard", {"name": "Neon", "closingDay": 3, "dueDay": 10}),
    ],
)
def test_the_answer_to_a_question_completes_the_request(talk, texts, tool, args):
    for text in texts[:-1]:
        asked = talk(text)
        assert not asked.pending
        assert asked.reply.content.endswith("?")
    assert waiting(talk(texts[-1]), *args) == [(tool, *args.values())]


def test_a_question_may_be_left_unanswered(talk):
    answer = talk("paguei o mecânico", "quem deve pra quem?")
    assert (ran(answer), answer.pending) == ([("settlement", {})], ())


def test_a_delay_waits_for_the_goal_that_it_is_about(talk):
    answer = talk("e se a gente adiar um mês?", "amsterdam")
    assert ran(answer) == [("whatIf", {"goal": "Amsterdam", "deadline": "2027-01-01"})]


@pytest.mark.parametrize(("month", "tool"), [("dezembro", "feasibility"), ("setembro", "whatIf")])
def test_only_another_month_than_the_goals_own_is_a_supposition(talk, month, tool):
    assert [name for name, _ in ran(talk(f"a gente consegue pagar Amsterdam até {month}?"))] == [tool]


def test_a_note_is_remembered_recalled_and_forgotten(talk):
    recalled = talk("lembra que eu prefiro pagar à vista", "sim", "o que você sabe de mim?")
    assert "eu prefiro pagar à vista" in recalled.reply.content
    assert talk("esquece isso", "sim", "o que você sabe de mim?").tool_calls[0].result["memories"] == []


def test_an_imported_line_is_found_and_corrected(casa, talk, tmp_path):
    statement = tmp_path / "extrato.csv"
    statement.write_text("Data;Descrição;Valor\n03/08/2026;PIX FULANO;-500,00\n04/08/2026;PADARIA;-20,00\n", "utf-8")
    casa.import_statement(statement, member="Gabriel")
    answer = talk("o pix importado de 500 era transferência")
    assert waiting(answer, "kind") == [("correctImported", "transfer")]
    assert "PIX FULANO" in answer.pending[0].summary


@pytest.mark.parametrize("yes", ["pode registrar", "sim, pode anotar", "sim, confirme", "pode ser", "manda ver"])
def test_a_yes_has_many_wordings(talk, yes):
    assert [call.name for call in talk("gastei 45 no uber", yes).tool_calls] == ["recordExpense"]
