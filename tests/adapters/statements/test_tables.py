"""Status columns, repeated rows, other apps' exports, balances, and columns that the couple names."""

from datetime import date

import pytest

from cofrinho import CofrinhoError
from cofrinho.app.ports.statements import WhichColumns
from cofrinho.contexts.importing import JOINT, Balance
from tests.adapters.statements.files import REPORTED, SAMPLES, account, lines_of, ofx, read, table, xlsx
from tests.support import brl


def only(reading):
    (statement,) = reading.statements
    return statement


@pytest.mark.parametrize(
    ("column", "done", "not_done"),
    [
        ("Situação", "Paga", "Pendente"),
        ("Status", "Concluído", "Cancelada"),
        ("Status da transação", "Efetivada", "Agendado"),
        ("Situação", "Pago", "Não pago"),
        ("Pago?", "Sim", "Não"),
        ("State", "COMPLETED", "REVERTED"),
    ],
)
def test_a_row_whose_status_says_that_nothing_moved_is_left_out(column, done, not_done):
    reading = read(table(f"Data;Descrição;Valor;{column}", f"1/7/26;A;-1,00;{done}", f"1/7/26;B;-2,00;{not_done}"))
    assert lines_of(reading) == [("A", "-1.00")]
    assert not_done in reading.skipped[0].reason


def test_a_pending_purchase_on_a_card_counts_and_a_declined_one_does_not():
    file = table("Data;Estabelecimento;Portador;Valor;Status", "1/7/26;A;ANA;1,00;Pendente", "1/7/26;B;ANA;2,00;Negada")
    assert lines_of(read(file)) == [("A", "-1.00")]


def test_a_sheet_that_repeats_another_is_left_out_in_any_order():
    head, rent, pay = ["Data", "Descrição", "Valor"], ["01/07/2026", "Aluguel", -9], ["02/07/2026", "Salário", 20]
    reading = read(xlsx([head, [*rent[:2], 9]], [head, rent, pay], [head, pay], [head, ["03/07/2026", "Bar", -1]]))
    assert lines_of(reading) == [("Aluguel", "-9.00"), ("Salário", "20.00"), ("Bar", "-1.00")]


def test_latest_entries_count_without_those_that_they_repeat_and_future_ones_do_not():
    head = "Data;Histórico;Docto.;Crédito (R$);Débito (R$)"
    file = table(
        *(f"{head};Saldo (R$)", "20/07/26;Café;1;;5,00;95,00", "Total;;;0,00;5,00;95,00"),
        *("Últimos Lançamentos", head, "20/07/26;Café;1;;5,00", "20/07/26;Café;2;;5,00", "Total;;;0,00;10,00"),
        *("Lançamentos Futuros", head, "25/07/26;Luz;3;;80,00"),
    )
    assert lines_of(read(file)) == [("Café", "-5.00")] * 2


@pytest.mark.parametrize("shop", ["Saldo Certo Calçados", "SALDO DE FABRICA", "Saldo Total Modas", "Saldos Diana"])
def test_a_shop_named_like_a_balance_is_a_purchase(shop):
    file = account(f"01/07/2026;{shop};-1,00;", "01/07/2026;SALDO EM 01/07;9,00;", "01/07/2026;Saldo C/C;9,00;")
    assert lines_of(read(file)) == [(shop, "-1.00")]


def test_an_own_sheet_with_itaus_header_is_no_bill():
    assert not only(read(table("Data,Lançamento,Valor", "2026-07-01,Xyz,10.00"))).on_card
    assert only(read(table("data,lançamento,valor", "2026-07-01,Xyz,10.00"))).on_card


def test_a_bill_with_no_signs_still_has_its_payment_and_refund_as_credits():
    rows = ("PAGAMENTO ON LINE", "Estorno Loja", "Pagamento de boleto Escola")
    file = table("Data;Estabelecimento;Portador;Valor", *(f"01/07/2026;{text};ANA;5,00" for text in rows))
    assert [amount for _, amount in lines_of(read(file))] == ["5.00", "5.00", "-5.00"]


def test_a_last_entry_with_no_line_end_is_warned_of():
    whole = table(
        "Data,Valor,Identificador,Descrição", "01/07/2026,-1.00,a,Bar", "02/07/2026,-9.00,b,Pagamento de fatura"
    )
    assert (list(read(whole).warnings), "linha 3" in read(whole[:-8]).warnings[0]) == ([], True)


def test_the_payee_joins_the_description():
    file = table("Data;Histórico;Detalhes;Nome do favorecido;Valor", "01/07/2026;Pix;Enviado;Gráfica;-1,00")
    assert [(line.description, line.payee) for line in only(read(file)).lines] == [
        ("Pix - Enviado - Gráfica", "Gráfica")
    ]


def test_splitwise_gives_payers_payments_and_what_an_uneven_split_leaves_owing():
    file = table(
        "Date,Description,Category,Cost,Currency,Gabriel Lima,Ana",
        "2026-07-01,Even,General,10.01,BRL,-5.00,5.00",
        "2026-07-02,Hers,General,80.00,BRL,80.00,-80.00",
        "2026-07-03,Each their own,General,30.00,BRL,0.00,0.00",
        "2026-07-04,Ana paid Gabriel,Payment,75.00,BRL,-75.00,75.00",
    )
    assert [(line.amount, line.kind, line.payer, line.payee) for line in only(read(file)).lines] == [
        (brl("-10.01"), None, "ana", None),
        (brl(-80), None, "gabriel lima", None),
        (brl(-40), "transfer", "gabriel lima", "ana"),
        (brl(-30), None, JOINT, None),
        (brl(-75), "transfer", "ana", "gabriel lima"),
    ]


def test_ynab_has_no_starting_balance_and_its_transfers_are_marked():
    assert [line.kind for line in only(read(REPORTED / "ynab_register.csv")).lines] == [None, "transfer", "transfer"]


def test_wises_history_counts_the_fee_and_knows_a_top_up():
    head, card, _ = (REPORTED / "wise_history.csv").read_text().splitlines()
    top_up = 'T-3,COMPLETED,IN,"2026-07-01 10:00:00",,9.00,BRL,,,"Gabriel Teste",600.00,BRL,"Gabriel Teste",100.00,EUR'
    lines = only(read(table(head, card.replace("0.00,EUR,,", "0.35,EUR,,", 1), top_up))).lines
    assert [(str(line.amount), line.kind) for line in lines] == [("-€ 20,35", None), ("€ 100,00", "transfer")]


ROWS = ("01/07/2026;A;-10,00;90,00", "02/07/2026;B;-5,00;85,00", "02/07/2026;C;-5,00;80,00")


@pytest.mark.parametrize(
    "rows", [ROWS, ROWS[::-1], ROWS[1:], ROWS[:0:-1]], ids=["oldest", "newest", "a day", "a day, newest"]
)
def test_the_closing_balance_is_the_latest_rows(rows):
    statement = only(read(account(*rows)))
    assert (statement.closing, statement.gap) == (Balance(date(2026, 7, 2), brl(80)), None)


def test_a_row_that_is_missing_leaves_a_gap():
    assert only(read(account("30/06/2026;Saldo anterior;;100,00", ROWS[0], ROWS[2]))).gap == brl(-5)


@pytest.mark.parametrize(
    ("name", "day", "balance"),
    [
        ("bb-extrato.csv", "2026-07-31", 2000),
        ("inter-extrato.csv", "2026-07-23", 1000),
        ("conta.ofx", "2026-08-01", 10),
    ],
)
def test_each_banks_closing_balance_is_found(name, day, balance):
    assert only(read(SAMPLES / name)).closing == Balance(date.fromisoformat(day), brl(balance))


def test_ofx_corrections_replace_or_delete_their_row_and_extdname_is_the_whole_name():
    file = ofx(
        ("20260701", "-1", "A", "<FITID>1"),
        ("20260701", "-2", "B", "<FITID>2"),
        ("20260701", "-3", "Pix", "<FITID>3<CORRECTFITID>1<CORRECTACTION>REPLACE<NAME>Ofic<EXTDNAME>Oficina"),
        ("20260701", "-2", "B", "<FITID>4<CORRECTFITID>2<CORRECTACTION>DELETE"),
    )
    assert (lines_of(read(file)), only(read(file)).withdrawn) == ([("Oficina - Pix", "-3.00")], {"1", "2"})


def test_excel_2003s_xml_with_empty_and_skipped_cells():
    def row(*cells):
        return "<Row>" + "".join(f"<Cell{how}><Data>{text}</Data></Cell>" if text else "<Cell/>" for how, text in cells)

    head = row(("", "Data"), ("", ""), ("", "Histórico"), ("", "Valor"))
    body = row(("", "01/07/2026"), (' ss:Index="3"', "Pão"), ("", "-1,50"))
    file = f'<?xml version="1.0"?><Workbook><Worksheet><Table>{head}</Row>{body}</Row></Table></Worksheet></Workbook>'
    assert lines_of(read(file.encode())) == [("Pão", "-1.50")]
    with pytest.raises(CofrinhoError, match="incompleto"):
        read(file.encode()[:-40])


ODD = table("Banco Novo", "Ocorrido;Coisa;Grana;Valor", "01/07/2026;Bar;-10,00;3")
SAID = {"date": "ocorrido", "description": "Coisa", "amount": "GRANA"}


def test_an_unknown_header_is_shown_and_read_as_the_couple_says():
    with pytest.raises(WhichColumns, match="--column") as refusal:
        read(ODD)
    assert refusal.value.columns == ["Ocorrido", "Coisa", "Grana", "Valor"]
    header = only(read(ODD, columns=SAID)).header
    assert lines_of(read(ODD, columns=SAID)) == lines_of(read(ODD, remembered={header: SAID})) == [("Bar", "-10.00")]


def test_a_column_that_is_not_there_is_named():
    with pytest.raises(CofrinhoError, match=r'"Quantia".*Ocorrido, Coisa'):
        read(ODD, columns=SAID | {"amount": "Quantia"})
