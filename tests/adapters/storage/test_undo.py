"""Every write is in the history, and any one can be undone or says what is in the way."""

from datetime import UTC, datetime

import pytest

from cofrinho import Cofrinho, CofrinhoError
from cofrinho.app.errors import AlreadyUndone, LaterChangeInTheWay, NoLongerAsItWas, NothingToUndo
from tests.adapters.storage.calls import example, proposing, statement
from tests.adapters.storage.databases import contents, sql
from tests.support import TODAY

BREAD = {"amount": 12.5, "description": "Pão"}
TRIP = {"name": "Praia", "amount": 1000, "deadline": "2027-06"}
CARD = {"name": "Inter", "closingDay": 1, "dueDay": 8}


def records(database):
    return {table: rows for table, rows in contents(database).items() if not table.startswith("change")}


def write(casa, tool, args):
    return casa.call(tool, args)["change"]


def undo(casa, change):
    return write(casa, "undo", {"change": change})


def in_the_way(casa, change):
    with pytest.raises(LaterChangeInTheWay) as refusal:
        undo(casa, change)
    (named,) = (each["id"] for each in casa.history(100) if each["id"] in refusal.value.message)
    return named


def test_every_write_leaves_one_entry_and_can_be_undone_and_redone(stored, furnished):
    undone = set()
    for tool in stored.tools:
        if not tool.writes or tool.name == "undo":
            continue
        args = example(stored, tool)
        before, latest = records(furnished), stored.history(1)[0]["id"]
        change = stored.call(tool.name, args, member="Ana")["change"]
        entry, previous = stored.history(2)
        assert (entry["id"], entry["tool"], entry["member"], previous["id"]) == (change, tool.name, "Ana", latest)
        if entry["edits"]:  # what must be forgettable is kept out of the trail
            after, undoing = records(furnished), undo(stored, change)
            assert records(furnished) == before != after
            undo(stored, undoing)
            assert records(furnished) == after
            undone.add(tool.name)
    assert {tool.name for tool in stored.tools if tool.writes} - undone <= {"undo", "remember", "forget"}


def test_an_import_is_one_change_that_goes_back_whole_unless_one_of_its_expenses_was_edited(stored, furnished):
    before = records(furnished)
    stored.import_statement(statement(1100), name="extrato.csv")
    change = stored.history(1)[0]["id"]
    (first,) = stored.call("listExpenses", {"month": "2026-07", "search": "quitanda", "limit": 1})["expenses"]
    edit = write(stored, "updateExpense", {"id": first["id"], "personal": True})
    assert in_the_way(stored, change) == edit
    undo(stored, edit)
    undo(stored, change)
    assert records(furnished) == before


def test_an_entry_says_who_when_through_what_and_the_record_before_and_after(furnished):
    model = proposing("planExpense", {"category": "Lazer", "amount": 400, "month": "2026-06"})
    with Cofrinho.open(furnished, model=model, clock=lambda: datetime(2026, 8, 11, 1, 30, tzinfo=UTC)) as casa:
        latest = casa.history(1)
        casa.ask_sync("sobe o lazer", member="Gabriel", chat_id="c")
        assert casa.history(1) == latest
        casa.ask_sync("sim", member="Gabriel", chat_id="c")
        (entry,) = casa.history(1)
    assert (entry["member"], entry["at"], entry["via"]) == ("Gabriel", "2026-08-10T22:30:00-03:00", "python/chat")
    (edit,) = entry["edits"]
    assert (edit["kind"], edit["before"]["amount"], edit["after"]["amount"]) == ("planned_lines", 35000, 40000)


def test_a_bare_undo_walks_back_through_the_speakers_own_changes(stored):
    first, second, his = (stored.call("recordExpense", BREAD, member=who)["id"] for who in ("Ana", "Ana", "Gabriel"))
    assert [stored.call("undo", member="Ana")["args"]["change"] for _ in range(2)] == [second, first]
    with pytest.raises(NothingToUndo):
        stored.call("undo", member="Ana")
    assert [each["id"] for each in stored.call("listExpenses", {"search": "pão"})["expenses"]] == [his]


def test_a_change_is_undone_once_and_the_history_follows_a_chain_of_undos(stored):
    chain = [write(stored, "recordExpense", BREAD)]
    for _ in range(3):
        chain.append(undo(stored, chain[-1]))
    assert [each["undoneBy"] for each in stored.history(4)] == [None, chain[3], None, chain[1]]
    with pytest.raises(AlreadyUndone, match=chain[1]):
        undo(stored, chain[0])


def test_a_change_is_never_undone_twice_over_even_if_it_changed_nothing(stored):
    change = write(stored, "planExpense", {"category": "Lazer", "amount": 350, "month": "2026-06"})
    redoing = undo(stored, undo(stored, change))
    again = undo(stored, change)
    assert in_the_way(stored, redoing) == again


def test_undoing_everything_newest_first_empties_the_household(stored, furnished):
    for change in stored.history(1000):
        undo(stored, change["id"])
    assert {table for table, rows in records(furnished).items() if rows} == {"households", "members"}


def split(**weights):
    return "setSplit", {"rule": "custom", "shares": [{"member": who, "weight": n} for who, n in weights.items()]}


# The change to undo, the later one that is in its way, and a still later one that looks related and is not.
TANGLES = {
    "the same line changed again": (
        ("planExpense", {"category": "Pet", "amount": 100}),
        ("planExpense", {"category": "Pet", "amount": 200}),
        ("planExpense", {"category": "Pet", "amount": 300, "month": "2027-01"}),
    ),
    "an expense refiled": (
        ("recordExpense", BREAD | {"category": "Pães"}),
        ("renameCategory", {"from": "Pães", "to": "Padaria"}),
        ("recordExpense", BREAD),
    ),
    "a card in use": (("addCard", CARD), ("recordExpense", BREAD | {"card": "Inter"}), ("recordExpense", BREAD)),
    "a member who paid": (
        ("addMember", {"name": "Bia"}),
        ("recordExpense", BREAD | {"paidBy": "Bia"}),
        ("addMember", {"name": "Caio"}),
    ),
    "a member in a split": (("addMember", {"name": "Bia"}), split(Ana=1, Bia=1), ("addMember", {"name": "Caio"})),
    "a split that gained a share": (split(Ana=1), split(Ana=1, Gabriel=1), ("recordExpense", BREAD)),
    "a goal with a deposit": (
        ("createGoal", TRIP),
        ("contribute", {"goal": "Praia", "amount": 5}),
        ("contribute", {"goal": "Amsterdam", "amount": 5}),
    ),
    "a deposit since taken out": (
        ("contribute", {"goal": "Amsterdam", "amount": 9000}),
        ("contribute", {"goal": "Amsterdam", "amount": -8000}),
        ("contribute", {"goal": "Amsterdam", "amount": 5}),
    ),
    "a card's old name taken": (
        ("updateCard", {"card": "Nubank", "name": "Roxinho"}),
        ("addCard", CARD | {"name": "NUBANK"}),
        ("addCard", CARD),
    ),
    "a category's old spelling": (
        ("renameCategory", {"from": "Mercado", "to": "Comida"}),
        ("recordExpense", BREAD | {"category": "mercado"}),
        ("recordExpense", BREAD | {"category": "Lazer"}),
    ),
}


@pytest.mark.parametrize("tangle", TANGLES)
def test_the_later_change_in_the_way_is_named_and_undoing_it_clears_the_way(stored, furnished, tangle):
    change, blocker, _ = (write(stored, *call) for call in TANGLES[tangle])
    before = contents(furnished)
    assert in_the_way(stored, change) == blocker
    assert contents(furnished) == before
    undo(stored, blocker)
    undo(stored, change)


@pytest.mark.parametrize(
    ("tool", "args", "named"),
    [
        ("addRule", {"category": "Lazer"}, "contains"),
        ("planExpense", {"category": "Lazer", "amount": 50}, "name"),
        ("setIncome", {"member": "Ana", "amount": 50}, "name"),
        ("createGoal", TRIP, "name"),
    ],
)
def test_a_redo_never_brings_back_a_name_that_is_now_spelt_another_way(casa, tool, args, named):
    undoing = undo(casa, write(casa, tool, args | {named: "Violão"}))
    respelt = write(casa, tool, args | {named: "violao"})
    assert in_the_way(casa, undoing) == respelt


def test_an_expense_does_not_come_back_onto_a_card_that_is_gone(stored):
    card = write(stored, "addCard", CARD)
    removal = write(stored, "removeExpense", {"id": write(stored, "recordExpense", BREAD | {"card": "Inter"})})
    card_gone = undo(stored, card)
    assert in_the_way(stored, removal) == card_gone


def test_an_expense_that_left_the_card_is_not_blamed_for_keeping_it(stored):
    card = write(stored, "addCard", CARD)
    staying, leaving = (write(stored, "recordExpense", BREAD | {"card": "Inter"}) for _ in range(2))
    write(stored, "removeExpense", {"id": leaving})
    assert in_the_way(stored, card) == staying


def test_a_record_edited_outside_is_not_overwritten(stored, furnished):
    change = write(stored, "recordExpense", BREAD)
    sql(furnished, f"UPDATE expenses SET description = 'Broa' WHERE id = '{change}'")
    with pytest.raises(NoLongerAsItWas):
        undo(stored, change)


@pytest.mark.parametrize("id", ["000001", "%", "' OR 1=1 --", "a\0b"])
def test_an_id_that_is_not_in_the_history_is_refused(stored, id):
    with pytest.raises(CofrinhoError) as refusal:
        undo(stored, id)
    assert refusal.value.code in ("not_found", "invalid_arguments")


def test_the_terminal_shows_a_change_and_its_undo(cli, sample_db):
    with Cofrinho.open(sample_db, today=TODAY) as casa:
        change = casa.call("recordExpense", BREAD, member="Ana")["change"]
        undoing = undo(casa, change)
    shown = cli("history", "--limit", 2, db=sample_db).stdout
    assert all(text in shown for text in (change, "Ana", "R$ 12,50", f"desfeita pela {undoing}"))
