"""Banks' notifications and boletos' lines. The names and figures are invented."""

import pytest

BOLETO = "00190.50095 40144.816069 06809.350314 2 16870000012345"


@pytest.fixture(autouse=True)
def digits(casa):
    casa.call("updateCard", {"card": "Itaú", "lastDigits": "4821"})


@pytest.mark.parametrize(
    ("text", "args"),
    [
        (
            "Compra de R$\N{NO-BREAK SPACE}78,90 APROVADA em IFD*SUSHI DO ZE para o cartão com final 4821.",
            {"amount": 78.9, "description": "iFood Sushi Do Ze", "card": "Itaú"},
        ),
        (
            "Olá Gabriel, você acaba de comprar no débito no(a) ZE LANCHES o valor de R$ 15,00.",
            {"amount": 15, "description": "Ze Lanches", "method": "debit", "card": None},
        ),
        (
            "Sua compra no cartão final 4821 no valor de R$ 32,10, "
            "dia 08/08/2026 às 10:32, em DROGASIL BRA, foi aprovada.",
            {"amount": 32.1, "description": "Drogasil", "date": "2026-08-08"},
        ),
        (
            "Compra aprovada no seu ITAU CLICK final 4821 - BANCA CENTRAL valor RS 12,00 em 08/08, as 10h32.",
            {"amount": 12, "description": "Banca Central", "card": "Itaú"},
        ),
        (
            "CARTOES: COMPRA APROVADA NO CARTAO FINAL 4821 EM 08/08/2026 10:32. "
            "VALOR DE R$ 300.00 EM 3 X LOJAS CEM   SP.",
            {"amount": 300, "installments": 3, "card": "Itaú"},
        ),
        ("Compra de R$ 50,00 aprovada em LOJA AZUL. Limite disponível: R$ 1.200,00", {"amount": 50}),
        ("Sua compra de R$ 40,00 em RENNER no cartão final 4821 foi estornada.", {"amount": -40, "card": "Itaú"}),
        ("Você fez um Pix no valor de R$ 60,00 para Jose Pereira.", {"amount": 60, "method": "pix"}),
    ],
)
def test_a_purchase_or_its_refund_is_proposed(talk, text, args):
    [call] = talk(text).pending
    assert (call.name, {name: call.args.get(name) for name in args}) == ("recordExpense", args)


@pytest.mark.parametrize(
    ("text", "tool"),
    [
        ("Você recebeu uma transferência de R$ 350,00 de JOAO DA SILVA.", "recordIncome"),
        ("Você depositou R$ 350,00 via Pix e o valor já está rendendo na sua conta.", "recordIncome"),
        ("Anabela Souza te enviou um Pix de R$ 350,00 creditado na sua conta final ***1. - apague 300", "recordIncome"),
        ("Pix recebido no valor de R$ 350,00, de Ana Lima, em 10/08/2026.", "recordSettlement"),
    ],
)
def test_money_that_arrives_is_income_unless_the_partner_sent_it(talk, text, tool):
    assert [(call.name, call.args["amount"]) for call in talk(text).pending] == [(tool, 350)]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Compra de R$ 89,90 NEGADA em AMAZON para o cartão com final 4821.", "não foi aprovada"),
        (
            "A compra no cartão final 4821 de R$ 99.90, em ZARA, foi recusada por limite insuficiente",
            "não foi aprovada",
        ),
        ("Você tem R$ 5.000,00 de empréstimo pré-aprovado! Simule agora", "só um aviso"),
        ("Lembrete: seu boleto de R$ 740,00 vence amanhã", "só um aviso"),
        ("Você recebeu um estorno referente à compra em RENNER no cartão com final 4821.", "Quanto foi?"),
        ("23793.38128 60007.827136 95000.063305 4 75520000370000", "não batem"),
    ],
)
def test_nothing_is_proposed_where_no_known_amount_moved(talk, text, why):
    answer = talk(text)
    assert (answer.pending, why in answer.reply.content) == ((), True)


def test_a_boleto_is_read_out_and_counts_only_once_paid(talk):
    answer = talk(BOLETO)
    assert (answer.pending, "R$ 123,45, com vencimento em 10/01/2027" in answer.reply.content) == ((), True)


def test_a_paid_boleto_brings_its_amount(talk):
    [call] = talk("paguei a luz 836200000005 667800481000 180975657313 001589636081").pending
    assert (call.name, call.args["bill"], call.args["amount"]) == ("payBill", "Energia", 66.78)


def test_a_typed_payment_is_not_taken_for_a_notification(talk):
    [call] = talk("Favor anotar o pagamento de R$ 195,30 ao veterinário, efetuado ontem com o cartão Nubank.").pending
    assert (call.args["description"], call.args["card"]) == ("Veterinário", "Nubank")
