"""Words that look like something else: a name like a month or a typo, a remark like a request."""

from datetime import date

import pytest
from attrs import evolve

from cofrinho.adapters.models.offline.classifier import classifier
from cofrinho.adapters.models.offline.spotting import read
from cofrinho.contexts.agent import KnownCard, KnownGoal, consent_in
from tests.adapters.offline.test_spotting import HOME

AWKWARD = evolve(
    HOME,
    members=("Marco", "Domingos"),
    categories=("Pets", "Mercadu"),
    cards=(KnownCard("Porto Seguro"),),
    goals=(KnownGoal("Ferias Gramadu", "BRL", date(2028, 1, 1)),),
)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("pets", "CATEGORY"),
        ("petz", "SHOP"),
        ("mercadu", "CATEGORY"),
        ("com patos", "com patos"),
        ("o marco em marco", "o MEMBER em MONTH"),
        ("março", "MONTH"),
        ("de marco de 2026", "de MONTH"),
        ("entre marco e maio", "entre MONTH e MONTH"),
        ("200 pra marco", "NUMBER pra MEMBER"),
        ("de Marco", "de MEMBER"),
        ("o Domingos no domingo", "o MEMBER no DAY"),
        ("o seguro no porto", "o seguro no CARD"),
    ],
)
def test_a_name_is_told_from_the_words_that_it_resembles(text, words):
    assert read(text, AWKWARD, classifier().lexicon).words == words.split()


@pytest.mark.parametrize(
    ("texts", "tool", "args"),
    [
        (["coloca pets no orçamento, 200 por mês"], "planExpense", {"category": "Pets"}),
        (["quando cai a conta de luz"], "upcomingBills", {}),
        (["fatura do nubank que venceu dia 10 de julho"], "cardBill", {"month": "2026-07"}),
        (["fatura do itaú que vence 20/09"], "cardBill", {"month": "2026-09"}),
        (["paguei a fatura do nubank que venceu dia 10 de agosto"], "payCardBill", {"month": "2026-08"}),
        (["quanto sobrou do orçamento em 31 de julho"], "budgetStatus", {"month": "2026-07"}),
        (["previsto x realizado de maio"], "budgetStatus", {"month": "2026-05"}),
        (["a gente consegue pagar Amsterdam?", "quanto já tem lá?"], "goalStatus", {"name": "Amsterdam"}),
        (["como tá a reserva?", "bota 200 lá"], "contribute", {"goal": "Reserva de emergência", "amount": 200}),
        (["quanto gastei no ifood?", "quanto gastei lá em julho?"], "spending", {"search": "ifood"}),
        (["presente da minha mãe 150, não entra na divisão"], "recordExpense", {"personal": True}),
        (["300 de passaporte pra Amsterdam"], "recordExpense", {"amount": 300}),
        (["mais 120 na emergência da reserva"], "contribute", {"amount": 120}),
        (["quanto gastamos com Amsterdam?"], "spending", {"search": "Amsterdam"}),
        (["a Ana quer saber quanto eu gastei"], "spending", {"member": "Gabriel"}),
        (["paguei 90 de mercado", "saiu da conta conjunta na real"], "recordExpense", {"joint": True}),
        (["digamos que entre 900 a mais todo mês"], "whatIf", {"monthlyChange": 900}),
        (
            ["e se comprarmos uma tv de 2400 em 6x?", "em 12 fica melhor?"],
            "whatIf",
            {"purchase": {"amount": 2400, "installments": 12}},
        ),
    ],
)
def test_no_part_of_the_request_is_lost_or_mistaken(talk, texts, tool, args):
    answer = talk(*texts)
    [call] = answer.pending or answer.tool_calls
    assert (call.name, {name: call.args.get(name) for name in args}) == (tool, args)


@pytest.mark.parametrize(
    "text",
    [
        "o quilo do café tá 70 reais, onde vamos parar",
        "o feijão aumentou pra 12",
        "tô cansado de pagar boleto",
        "qual o telefone do itaú?",
        "a Ana tá brava comigo, o que eu faço",
        "o aluguel vai aumentar, ainda não sei quanto",
    ],
)
def test_a_remark_runs_nothing(talk, text):
    answer = talk(text)
    assert (answer.tool_calls, answer.pending) == ((), ())


def test_a_bill_known_by_its_closing_day_is_asked_about(talk):
    assert talk("fatura do nubank que fechou dia 3 de julho").reply.content == "Em que mês vence essa fatura?"
    [call] = talk("julho").tool_calls
    assert call.args == {"card": "Nubank", "month": "2026-07"}


@pytest.mark.parametrize("text", ["pode apagar", "pode excluir", "pode desfazer"])
def test_leave_to_delete_does_not_save_a_waiting_expense(casa, talk, text):
    before = casa.call("spending", {})
    answer = talk("gastei 45 no uber", text)
    assert consent_in(text) is None
    assert casa.call("spending", {}) == before
    assert [call.name for call in answer.pending] == ["recordExpense"]
    assert '"não" para descartar' in answer.reply.content
