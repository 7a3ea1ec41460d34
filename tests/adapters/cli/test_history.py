import re

UBER = '{"amount": 45.9, "description": "Uber"}'


def test_history_shows_who_changed_what_when_and_through_what(run, empty_db):
    change = run("call", "recordExpense", UBER, "--as", "Ana", db=empty_db).json["change"]
    heading, summary, *_ = run("history", db=empty_db).out.splitlines()
    assert re.fullmatch(rf"{change}  \d\d/\d\d/\d{{4}} \d\d:\d\d  Ana \(cli\)  recordExpense", heading)
    assert "Uber (Outros), R$ 45,90" in summary


def test_history_marks_a_change_that_was_undone(run, empty_db):
    run("call", "recordExpense", UBER, db=empty_db)
    undo = run("call", "undo", db=empty_db).json["change"]
    assert f"recordExpense  (desfeita pela {undo})" in run("history", db=empty_db).out


def test_history_as_json_has_the_records_before_and_after(run, empty_db):
    for value in (100, 200):
        run("call", "planExpense", f'{{"category": "Lazer", "amount": {value}}}', db=empty_db)
    [latest] = run("history", "--json", "--limit", "1", db=empty_db).json
    assert [(edit["before"]["amount"], edit["after"]["amount"]) for edit in latest["edits"]] == [(10000, 20000)]


def test_history_starts_with_the_newest_and_says_when_there_is_more(run, sample_db):
    shown = run("history", "--limit", "1", db=sample_db).out
    assert ("R$ 154,11" in shown, "Churrascaria" in shown, "mais antigas" in shown) == (True, False, True)
    assert "mais antigas" not in run("history", "--limit", "100", db=sample_db).out


def test_a_new_household_has_no_history(run, empty_db):
    assert run("history", db=empty_db).out == "Ainda não há alterações.\n"


def test_check_finds_a_sound_household_sound(run, sample_db):
    checked = run("check", db=sample_db)
    assert (checked.status, checked.out.startswith("Tudo certo")) == (0, True)
