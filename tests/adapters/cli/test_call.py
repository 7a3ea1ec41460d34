import pytest


def test_call_prints_the_json_of_one_tool(run, sample_db):
    printed = run("call", "budgetTotal", '{"month": "2026-06"}', db=sample_db)
    assert printed == (0, '{"expected": {"amount": 5770, "currency": "BRL"}, "period": "2026-06"}\n', "")


def test_call_writes_without_asking_as_the_member_given(run, empty_db):
    run("call", "recordExpense", '{"amount": 45.90, "description": "Pão"}', "--as", "ana", db=empty_db)
    [stored] = run("call", "listExpenses", db=empty_db).json["expenses"]
    assert (stored["description"], stored["amount"]["amount"], stored["paidBy"]) == ("Pão", 45.9, "Ana")


def test_an_amount_is_read_through_its_text_and_not_through_a_float(run, empty_db):
    refused = run("call", "setIncome", '{"member": "Ana", "amount": 1.00000000000000001}', db=empty_db)
    assert (refused.status, "casas decimais demais" in refused.err) == (2, True)


@pytest.mark.parametrize("text", ["{month: 2026}", "[]", "", "1e" + "9" * 30, pytest.param("[" * 100_000, id="deep")])
def test_arguments_that_are_no_json_object_are_refused_with_an_example(run, sample_db, text):
    refused = run("call", "budgetTotal", text, db=sample_db)
    assert (refused.status, '{"month": "2026-06"}' in refused.err) == (2, True)


def test_tools_needs_no_household_and_marks_the_required_arguments(run):
    reads, writes = run("tools").out.split("Alterações\n")
    assert "budgetTotal" in reads
    assert "(amount, description*, category," in writes


def test_tools_as_json_are_those_that_a_household_offers(run, empty):
    listed = {each["name"]: (each["writes"], each["parameters"]) for each in run("tools", "--json").json}
    assert listed == {each.name: (each.writes, each.parameters) for each in empty.tools}
