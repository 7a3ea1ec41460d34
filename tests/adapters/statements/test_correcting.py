"""Undoing an import, and correcting what it made."""

import pytest

from cofrinho import Cofrinho, CofrinhoError
from cofrinho.app.features.archive.checking import check
from cofrinho.testing import MockLanguageModel, call_tool
from tests.adapters.statements.files import SAMPLES, account, billed, column, nubank_bill, preview, spent
from tests.support import TODAY

UBER = account("10/07/2026;UBER;-45,00;")


def type_uber(casa):
    return casa.call("recordExpense", {"amount": 45, "description": "corrida", "date": "2026-07-10"})["id"]


def only_line(casa, file=UBER):
    return column(casa.import_statement(file), "id")[0]


def test_one_undo_reverses_a_file_which_can_then_be_imported_again(carded):
    carded.call("recordExpense", {"amount": 95.5, "description": "pão", "date": "2026-07-20"})
    first = carded.import_statement(SAMPLES / "Nubank_2026-08-10.csv")
    carded.call("undo", {"change": first["change"]})
    assert (spent(carded, "2026-07"), billed(carded, "2026-08"), carded.call("listImported")["count"]) == (
        "95.50",
        "0.00",
        0,
    )
    assert column(carded.import_statement(SAMPLES / "Nubank_2026-08-10.csv"), "status") == column(first, "status")


def test_a_bill_cannot_be_undone_while_a_later_one_rests_on_its_commitment(carded):
    first = carded.import_statement(nubank_bill("2026-07-03,Loja - Parcela 3/10,10.00"))["change"]
    second = carded.import_statement(nubank_bill("2026-08-03,Loja - Parcela 4/10,10.00"))["change"]
    with pytest.raises(CofrinhoError, match=second):
        carded.call("undo", {"change": first})


def test_an_imported_expense_that_was_edited_or_removed_does_not_come_back(empty):
    id = only_line(empty)
    empty.call("updateExpense", {"id": id, "amount": 40, "description": "Táxi", "date": "2026-06-01"})
    assert column(empty.import_statement(UBER), "status") == ["duplicate"]
    empty.call("removeExpense", {"id": id})
    assert column(empty.import_statement(UBER), "status") == ["duplicate"]
    assert empty.call("listImported")["lines"][0]["expense"] is None
    empty.call("correctImported", {"id": id, "kind": "expense"})
    assert spent(empty, "2026-07") == "45.00"


def test_a_matched_line_is_new_again_once_the_typed_expense_is_gone(empty):
    id = type_uber(empty)
    empty.import_statement(UBER)
    empty.call("removeExpense", {"id": id})
    assert column(empty.import_statement(UBER), "status") == ["new"]
    assert (spent(empty, "2026-07"), empty.call("listImported")["count"]) == ("45.00", 1)


def test_an_expense_becomes_a_transfer_and_back_and_each_step_can_be_undone(empty):
    id = only_line(empty)
    empty.call("correctImported", {"id": id, "kind": "transfer"})
    assert (spent(empty, "2026-07"), column(preview(empty, UBER), "kind")) == ("0.00", ["transfer"])
    empty.call("correctImported", {"id": id, "kind": "expense", "category": "Trabalho"})
    assert spent(empty, "2026-07", category="Trabalho") == "45.00"
    empty.call("undo")
    empty.call("undo")
    assert spent(empty, "2026-07", category="Transporte") == "45.00"
    check(empty._tenant)


def test_an_income_is_found_and_becomes_a_refund(empty):
    empty.import_statement(account("10/07/2026;Pix recebido Loja;30,00;", "11/07/2026;Salário;900,00;"))
    (line,) = empty.call("listImported", {"month": "2026-07", "kind": "income", "search": "loja"})["lines"]
    empty.call("correctImported", {"id": line["id"], "kind": "refund"})
    assert spent(empty, "2026-07") == "-30.00"


def test_a_wrong_match_is_separated_and_the_typed_expense_stays(empty):
    type_uber(empty)
    id = only_line(empty)
    empty.call("correctImported", {"id": id, "category": "Trabalho"})
    assert spent(empty, "2026-07") == spent(empty, "2026-07", category="Trabalho") == "45.00"
    empty.call("correctImported", {"id": id, "separate": True})
    assert spent(empty, "2026-07") == "90.00"


@pytest.mark.parametrize(("always", "kind"), [(True, "transfer"), (None, "expense")])
def test_a_correction_holds_for_later_lines_only_when_asked(empty, always, kind):
    id = only_line(empty, account("05/07/2026;TED 0507 Corretora;-500,00;"))
    empty.call("correctImported", {"id": id, "kind": "transfer", "always": always})
    assert column(preview(empty, account("05/08/2026;TED 0508 Corretora;-700,00;")), "kind") == [kind]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ({"kind": "income"}, "não pode ser"),
        ({"kind": "transfer", "category": "Casa"}, "tem categoria"),
        ({"separate": True}, "o que separar"),
        ({"kind": "expense"}, "o que mudar"),
        ({"id": "nenhum", "kind": "expense"}, "listImported"),
    ],
)
def test_a_correction_that_makes_no_sense_is_refused(empty, args, message):
    with pytest.raises(CofrinhoError, match=message):
        empty.call("correctImported", {"id": only_line(empty)} | args)


def test_a_correction_asked_for_by_a_model_waits_for_a_yes(empty, empty_db):
    id = only_line(empty)
    model = MockLanguageModel([call_tool("correctImported", {"id": id, "kind": "transfer"})])
    with Cofrinho.open(empty_db, today=TODAY, model=model) as casa:
        reply = casa.ask_sync("aquele uber não é gasto", member="Ana", chat_id="c").reply.content
        assert "10/07/2026 UBER, -R$ 45,00, fica como transferência. Antes: gasto em Transporte." in reply
        assert spent(casa, "2026-07") == "45.00"
        casa.ask_sync("sim", member="Ana", chat_id="c")
        assert spent(casa, "2026-07") == "0.00"
