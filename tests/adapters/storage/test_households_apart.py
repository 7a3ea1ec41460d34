"""Many households in one database. Driven by `casa.tools` and the metadata, so new tools and tables are covered."""

import io
import json
import re

import pytest

from cofrinho import Cofrinho, CofrinhoError
from tests.adapters.storage.calls import example, proposing, statement
from tests.adapters.storage.databases import contents, copy_household, households, metadata, statements_run
from tests.support import TODAY

OWNED = [table for table in metadata.sorted_tables if table is not households]
SECRET = "Segredo"


def unscoped(statement):
    """The tables that a statement reads, updates or deletes from more often than it names their household."""
    return [
        table.name
        for table in OWNED
        if len(re.findall(rf"(?:FROM|JOIN|UPDATE|,) {table.name}\b(?!\.)", statement))
        > len(re.findall(rf'(?:\b{table.name}(?:_\d+)?\.household_id|"household_id") = ', statement))
    ]


def answers(casa):
    """What every tool gives, in turn, without the random letters of new ids."""
    given = {}
    for tool in casa.tools:
        try:
            given[tool.name] = casa.call(tool.name, example(casa, tool), member="Ana")
        except CofrinhoError as error:
            given[tool.name] = error.to_json()
    given["changes"] = [change | {"at": None} for change in given["changes"]["changes"]]
    given["search"] = casa.call("listExpenses", {"until": "2030-01-01", "search": SECRET})
    given["history"] = [change | {"at": None, "edits": len(change["edits"])} for change in casa.history(1000)]
    return json.loads(re.sub(r"\b([0-9a-f]{6})[g-z]{4}\b", r"\1", json.dumps(given)))


@pytest.fixture
def neighbour(sample_db, furnished):
    """A twin, down to its ids, so that a statement that forgets the household is sure to hit it."""
    copy_household(sample_db, furnished, "vizinha")
    with Cofrinho.open(furnished, household="vizinha", today=TODAY) as casa:
        yield casa


@pytest.mark.parametrize("table", OWNED, ids=str)
def test_every_key_index_and_reference_begins_with_the_household(table):
    assert table.primary_key.columns[0].name == "household_id"
    for reference in table.foreign_key_constraints:
        assert reference.elements[0].parent.name == "household_id"
    for index in table.indexes:
        assert index.columns[0].name == "household_id"


def test_every_tool_answers_as_if_the_household_were_alone_and_leaves_the_neighbour_as_it_was(
    casa, stored, neighbour, furnished
):
    for tool in (tool for tool in neighbour.tools if tool.writes and tool.name != "undo"):
        args = example(neighbour, tool)
        secrets = {name: f"{SECRET} {args[name]}" for name in {"name", "description", "text"} & set(args)}
        neighbour.call(tool.name, args | secrets, member="Ana")
    before = contents(furnished, "vizinha")

    with statements_run() as statements:
        shared = answers(stored)

    assert shared == answers(casa)
    assert {name for name, given in shared.items() if "error" in given} <= {"delegateTask"}
    assert SECRET in str(before)
    assert contents(furnished, "vizinha") == before
    assert [text for text, _ in statements if unscoped(text)] == []


def test_an_import_and_the_exports_keep_to_their_household(stored, neighbour, furnished):
    neighbour.import_statement(statement(4), name=f"{SECRET}.csv")
    neighbour.call("recordExpense", {"amount": 1, "description": SECRET})
    before, exported = contents(furnished, "vizinha"), io.BytesIO()
    with statements_run() as statements:
        stored.import_statement(statement(4), name="extrato.csv")
        for format in ("json", "csv", "hledger"):
            stored.export(exported, format)
    assert stored.call("spending", {"search": "quitanda", "month": "2026-07"})["count"] == 4
    assert b"Quitanda" in exported.getvalue()
    assert SECRET.encode() not in exported.getvalue()
    assert contents(furnished, "vizinha") == before
    assert [text for text, _ in statements if unscoped(text)] == []


def test_the_watch_on_statements_notices_a_forgotten_household():
    scoped = "SELECT cards.id FROM cards WHERE cards.household_id = ?"
    assert unscoped(scoped) == []
    assert unscoped(f"{scoped} AND EXISTS (SELECT 1 FROM members WHERE members.id = ?)") == ["members"]
    assert unscoped("DELETE FROM cards WHERE id = ?") == ["cards"]


def test_a_neighbours_id_finds_nothing(stored, neighbour):
    by_id = [tool for tool in stored.tools if "id" in tool.arguments.model_fields]
    theirs = [(tool.name, example(neighbour, tool)) for tool in by_id]
    for name, args in [*theirs, ("undo", {"change": neighbour.history(1)[0]["id"]})]:
        with pytest.raises(CofrinhoError) as refusal:
            stored.call(name, args, member="Ana")
        assert refusal.value.code == "not_found"
    assert {"updateExpense", "removeExpense"} <= {name for name, _ in theirs}


def test_a_chat_of_the_same_name_shares_neither_its_words_nor_its_waiting_calls(neighbour, furnished):
    said = {"member": "Ana", "chat_id": "c", "message_id": "1"}
    theirs, ours = (proposing("recordExpense", {"amount": 5, "description": text}) for text in (SECRET, "Pão"))
    with Cofrinho.open(furnished, household="vizinha", model=theirs) as casa:
        casa.ask_sync(SECRET, **said)
    before = contents(furnished, "vizinha")

    with Cofrinho.open(furnished, household="casa", model=ours) as casa, statements_run() as statements:
        assert casa.pending("c", member="Ana") == ()
        casa.ask_sync("gastei 5 no pão", **said)
        (run,) = casa.ask_sync("sim", **said | {"message_id": "2"}).tool_calls

    assert run.args["description"] == "Pão"
    assert SECRET not in repr(ours.requests)
    assert contents(furnished, "vizinha") == before
    assert [text for text, _ in statements if unscoped(text)] == []
