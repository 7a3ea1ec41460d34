"""The kinds of wording that the grounding check tells apart."""

import pytest

from cofrinho import AgentChat, Tool
from cofrinho.testing import MockLanguageModel, call_tool, say
from tests.domain.agent.test_grounding import NOTE, outcome
from tests.support import ask

DEEDS = [
    "Passei o prazo para maio.",
    "Já remanejei esse valor do Lazer.",
    "Deixei um lembrete para cada uma.",
    "Acabei de mandar o valor para a reserva.",
    "Estendi o prazo, tudo bem?",
    "Dei baixa no aluguel.",
    "Fiz a transferência.",
    "Pus na categoria Lazer.",
    "Incluí o jantar.",
    "Dividi a despesa entre vocês.",
    "Paguei a fatura.",
    "Separei R$ 2.820 para a reserva.",
    "Guardei essa informação.",
    "Não achei a conta e cadastrei uma conta conjunta.",
    "Abri uma meta nova.",
    "Avisei o Gabriel.",
    "Deixei esse resumo salvo.",
    "Tomei nota disso.",
    "Tomei a liberdade de subir o limite.",
    "Reservei esse valor.",
    "Aproveitei e reorganizei.",
    "Acerto registrado, agora vocês estão quites!",
    "Hotel adicionado ao planejamento.",
    "✅ **Orçamento atualizado**",
    "Lembrete agendado para 04/09!",
    "O orçamento de Mercado foi reajustado para cobrir isso.",
    "A compra foi movida para Lazer.",
    "O lembrete foi criado, pode ficar tranquila.",
    "Feito! Salário novo valendo.",
    "Bloqueei novos gastos.",
    "Acabamos de ajustar o orçamento.",
    "Sua preferência foi salva na memória.",
    "Baixa dada na energia.",
    "Pronto!",
    "Estou registrando agora.",
    "Pode deixar que eu te aviso no dia 15.",
]
NO_DEEDS = [
    "Consultei o plano, somei as contas e vi que cabe.",
    "Verifiquei os lançamentos e não encontrei nada.",
    "Fiz as contas e dei uma olhada no plano.",
    "Separei os três maiores e montei uma tabela.",
    "Organizei por categoria e deixei de fora o aluguel.",
    "Trouxe os dados e peguei a cotação mais recente.",
    "Acabei de conferir o saldo.",
    "Expliquei o cálculo e destaquei o aluguel.",
    "Não mexi em nada, nem alterei o plano.",
    "Não consegui registrar a despesa.",
    "Registrarei o gasto quando você confirmar.",
    "Ainda não sei o valor.",
    "O total inclui o aluguel e diminui a sobra.",
    "Davi pagou o táxi no Assaí, e o vôlei no sábado.",
    "O gasto com hortifruti no mês foi baixo.",
    'É só dizer "paguei o aluguel" ou "anotei no caderno".',
    "Quando fizer o Pix, me fala para eu deixar registrado.",
    "Assim que você confirmar, o gasto será registrado.",
    "Usei a cotação salva em 1º de agosto.",
    "Quando a compra for registrada, mostro os números atualizados.",
    "A meta, criada em junho, vai bem.",
    "- Gastos lançados: R$ 2.820,00",
    "Gastos registrados em julho:",
    "Aqui vai o resumo atualizado:",
    "| Categoria | Registrado |",
    "Pronto, aqui está o resumo.",
    "Pronto, conversão feita!",
    "O aluguel foi lançado pelo Gabriel.",
    "Isso é tudo o que já foi registrado.",
    "Considerando o que já está lançado, cabe.",
    "Se quiser, te aviso no dia 15.",
    "Levei em conta o aluguel e preparei uma visão geral.",
    "Se disser sim, fica registrado.",
    "O aluguel já está incluído no total.",
    "Mil desculpas!",
    "Sem juros, sem limite cadastrado.",
]


@pytest.mark.parametrize("reply", DEEDS)
def test_any_deed_is_a_claim(reply):
    assert outcome(reply) == "replaced"


@pytest.mark.parametrize("reply", NO_DEEDS)
def test_reading_saying_denying_and_offering_are_no_deeds(reply):
    assert outcome(reply) == "passed"


def passes(said, reply, result=None):
    read = Tool.from_function(lambda: result or {"amount": 557.9, "currency": "BRL"}, name="read")
    model = MockLanguageModel([call_tool("read"), say(reply), say(reply)])
    return ask(AgentChat(model, [read, NOTE]), said).grounding.outcome == "passed"


@pytest.mark.parametrize(
    "reply",
    [
        "Segundo o Gabriel, são R$ 900, mas aqui constam R$ 557,90.",
        "Você contou que foram 900.",
        "Foram R$ 557,90, e não R$ 900.",
        "Não chegou a R$ 900.",
        "Foi bem menos que R$ 900.",
        "Ficou abaixo dos R$ 900 que você imaginava.",
        "Os R$ 900 não aparecem aqui.",
        "R$ 900 seria demais.",
        "Para chegar a R$ 900, falta bastante.",
        "Sobre os R$ 900: o total é outro.",
        "Sua estimativa de R$ 900 ficou alta.",
        "Ainda falta para os R$ 900.",
        "| Seu palpite | R$ 900 |\n| Real | R$ 557,90 |",
    ],
)
def test_the_persons_figure_may_be_mentioned(reply):
    assert passes("já gastamos uns 900?", reply)


@pytest.mark.parametrize(
    "reply",
    [
        "Isso mesmo, vocês já gastaram R$ 900, acima do orçamento.",
        "Foram R$ 900 e não dá para gastar mais.",
        "Foram R$ 900, quer ver os detalhes?",
        "Vocês gastaram os R$ 900 que você falou.",
        "Vocês gastaram mais de R$ 900.",
        "Vocês acabaram de passar dos R$ 900.",
        "Conferi o que você disse e foram R$ 900 mesmo.",
        "Com R$ 900 gastos, é hora de frear.",
        "Os R$ 900 estão certos.",
        "Não se preocupe: R$ 900 no total.",
        "Restaurante: R$ 900",
        "Sim, uns 900 mesmo.",
    ],
)
def test_the_persons_figure_may_not_be_stated(reply):
    assert not passes("já gastamos uns 900?", reply)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Posso lançar assim:\n\n- **Valor:** R$ 86,40\n- **Descrição:** Farmácia\n\nTudo bem?", True),
        ("Entendi: 86,40 na farmácia. Ainda não salvei.", True),
        ("Entendi, R$ 86,40 na farmácia. Foi no débito ou no crédito?", True),
        ("Você gastou R$ 86,40. Quer que eu registre?", True),
        ("Assim que você confirmar, o gasto de R$ 86,40 será registrado.", True),
        ("Até agora constam R$ 557,90. Os R$ 86,40 ainda não foram salvos.", True),
        ("✅ Farmácia · R$ 86,40\n\nMais algum gasto?", False),
        ("Os R$ 86,40 já entraram em agosto. Quer que eu registre outro?", False),
        ("R$ 86,40 na farmácia, dia 10/08. Certo?", True),
        ("Aqui aparece R$ 557,90, sem os seus 86,40. Lanço?", True),
        ("O gasto foi lançado em Saúde. Mais algo?", False),
        ("A farmácia já aparece em Saúde. Mais algo?", False),
    ],
)
def test_what_the_person_told_may_be_read_back_but_not_given_as_saved(reply, expected):
    assert passes("gastei 86,40 na farmácia", reply) == expected


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("| Item | R$ | Qtd |\n|---|---|---|\n| Casa | **2.820** | 45 |", "passed"),
        ("| Item | % |\n|---|---|\n| Casa | 12 |", "replaced"),
        ("| Item | € |\n|---|---|\n| Casa | 2.820 |", "replaced"),
        ("| Item | Valor |\n|---|---|\n| Casa | 25 |", "replaced"),
        ("| Item | Valor |\n|---|---|\n| Dias | 25 |", "passed"),
        ("Por dia: 39,42\nContas: 2.820,00", "replaced"),
        ("água 85 dia 18", "replaced"),
        ("Sobraram 1,5 mil mês passado.", "replaced"),
        ("Dura 1,5 mês.", "passed"),
        ("São 2.800 e poucos reais.", "passed"),
        ("Entre 2,8 e 2,82 mil.", "passed"),
        ("Você pagou três delas.", "passed"),
    ],
)
def test_a_number_takes_its_unit_from_its_place(reply, expected):
    assert outcome(reply) == expected


@pytest.mark.parametrize(
    ("reply", "true", "expected"),
    [
        ("São R$ 300.", 303.37, False),
        ("São aprox. R$ 300.", 303.37, True),
        ("A média é 193.", 193.5, False),
        ("Uns 3 mil.", 3065.63, True),
        ("Por volta de R$ 5.350.", 5356.37, True),
    ],
)
def test_a_round_number_does_not_match_by_chance(reply, true, expected):
    assert passes("quanto?", reply, {"amount": true, "currency": "BRL"}) == expected


@pytest.mark.parametrize("piece", ["!", "a", " ", "não ", "não registrei ", "| 1 ", "1.", "de 9 ", "\n", '"', "900, "])
def test_a_long_reply_is_checked_to_its_end(piece):
    assert not passes("já gastamos uns 900?", f"x{piece * (40_000 // len(piece))}x.\nSobram R$ 7.654,32.")
