"""`cofrinho mcp` as a real process, under the SDK's own client."""

import asyncio
import json
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from mcp import Client, MCPError, StdioServerParameters

from tests.adapters.storage.calls import example
from tests.support import TODAY, amount

RATE = {"from": "EUR", "to": "BRL", "value": 5}
READS = [
    ("budgetTotal", {}),
    ("budgetStatus", {}),
    ("budgetStatus", {"category": "Mercado"}),
    ("spending", {"month": "2026-06", "toMonth": "2026-08"}),
    ("spending", {"month": "2020-01"}),
    ("listExpenses", {"month": "2026-07"}),
    ("installments", {}),
    ("upcomingBills", {}),
    ("cardBill", {"card": "Nubank"}),
    ("income", {}),
    ("settlement", {}),
    ("listGoals", {}),
    ("goalStatus", {"name": "Amsterdam"}),
    ("feasibility", {"goal": "Amsterdam", "rate": RATE}),
    ("feasibility", {"goal": "Reserva"}),
    ("projection", {}),
    ("listImported", {}),
    ("whatIf", {"goal": "Amsterdam", "purchase": {"amount": 3000, "installments": 10}}),
]
ADDITIONS = [
    ("addMember", {"name": "Bia"}),
    ("addCard", {"name": "Inter", "closingDay": 1, "dueDay": 8}),
    ("createGoal", {"name": "Carro", "amount": 50000, "deadline": "2029-01"}),
    ("contribute", {"goal": "Carro", "amount": 100}),
    ("recordExpense", {"amount": 45.9, "description": "Uber"}),
    ("recordSettlement", {"from": "Ana", "to": "Gabriel", "amount": 10}),
    ("remember", {"text": "Prefiro viajar em setembro"}),
]
REPLACEMENTS = [
    ("planExpense", {"category": "Mercado", "amount": 1500}),
    ("updateCard", {"card": "Inter", "dueDay": 9}),
    ("payCardBill", {"card": "Nubank"}),
    ("addRule", {"contains": "padaria", "category": "Mercado"}),
    ("renameCategory", {"from": "Lazer", "to": "Diversão"}),
    ("setIncome", {"member": "Ana", "amount": 6500}),
    ("setSplit", {"rule": "equal"}),
    ("updateGoal", {"goal": "Carro", "amount": 40000}),
    ("setRate", RATE),
    ("undo", {}),
]


def talk(db, script, *flags, mode="auto"):
    """Starts the server, and gives `script` the client and the tools by name."""
    server = StdioServerParameters(
        command=sys.executable,
        args=["-m", "cofrinho", "mcp", *map(str, flags)],
        env=os.environ | {"COFRINHO_DB": db, "COFRINHO_TODAY": str(TODAY)},
    )

    async def session():
        async with Client(server, mode=mode, read_timeout_seconds=120) as client:
            await script(client, {tool.name: tool for tool in (await client.list_tools()).tools})

    asyncio.run(session())


async def checked(client, tool, args):
    """The result of a call that fits the input schema, after holding it to the output schema."""
    for schema in (tool.input_schema, tool.output_schema):
        Draft202012Validator.check_schema(schema)
    Draft202012Validator(tool.input_schema).validate(args)
    result = await client.call_tool(tool.name, args)
    assert not result.is_error, result.content
    Draft202012Validator(tool.output_schema).validate(result.structured_content)
    assert json.loads(result.content[0].text) == result.structured_content
    return result.structured_content


def stored(db):
    with closing(sqlite3.connect(db)) as connection:
        return {line for line in connection.iterdump() if line.startswith("INSERT")}


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_every_read_is_offered_fits_its_schema_and_changes_nothing(sample_db, casa, mode):
    reads = {tool.name: example(casa, tool) for tool in casa.tools if not tool.writes}
    del reads["recall"], reads["delegateTask"]
    before = Path(sample_db).read_bytes()

    async def script(client, tools):
        assert tools.keys() == reads.keys() >= {name for name, _ in READS}
        for name, args in (*READS, *reads.items()):
            assert await checked(client, tools[name], args) == casa.call(name, args)
            hints = tools[name].annotations
            assert (hints.read_only_hint, hints.destructive_hint, hints.open_world_hint) == (True, False, False)
        june = await client.call_tool("budgetTotal", {"month": "2026-06"})
        assert june.structured_content == {"expected": {"amount": 5770, "currency": "BRL"}, "period": "2026-06"}
        assert "R$ 5.770,00" in june.content[1].text

    talk(sample_db, script, mode=mode)
    assert Path(sample_db).read_bytes() == before


def test_the_reads_of_an_empty_household_fit_their_schemas_too(empty_db):
    async def script(client, tools):
        for name, args in READS:
            if not args:
                await checked(client, tools[name], args)

    talk(empty_db, script)


def test_a_write_is_refused_unless_writes_were_allowed(sample_db):
    before = stored(sample_db)

    async def script(client, tools):
        with pytest.raises(MCPError, match='Não existe a ferramenta "recordExpense"'):
            await client.call_tool("recordExpense", {"amount": 45, "description": "Uber"})

    talk(sample_db, script, "--as", "Ana")
    assert stored(sample_db) == before


def test_every_write_fits_its_schema_and_one_called_harmless_only_adds(sample_db, casa):
    casa.import_statement(b"date,title,amount\n2026-08-04,Floricultura,61.70\n", card="Nubank")

    async def script(client, tools):
        called = set()

        async def write(name, args, *, destructive):
            before, hints = stored(sample_db), tools[name].annotations
            result = await checked(client, tools[name], args)
            assert (hints.read_only_hint, hints.destructive_hint, hints.idempotent_hint) == (False, destructive, False)
            assert stored(sample_db) != before if destructive else stored(sample_db) > before
            called.add(name)
            return result["id"]

        ids = {name: await write(name, args, destructive=False) for name, args in ADDITIONS}
        await write("updateExpense", {"id": ids["recordExpense"], "amount": 54}, destructive=True)
        await write("removeExpense", {"id": ids["recordExpense"]}, destructive=True)
        [memory] = (await checked(client, tools["recall"], {}))["memories"]
        await write("forget", {"id": memory["id"]}, destructive=True)
        [line] = (await checked(client, tools["listImported"], {}))["lines"]
        await write("correctImported", {"id": line["id"], "kind": "transfer"}, destructive=True)
        done = casa.import_statement(b"Data;Item;Valor\n02/07/2026;Pix Ana Rosa;-9,00\n", member="Gabriel")
        await write("answerImport", {"question": done["questions"][0]["id"], "yes": False}, destructive=True)
        await write("updateImport", {"id": done["change"], "joint": True}, destructive=True)
        await write("removeImport", {"id": done["change"]}, destructive=True)
        for name, args in REPLACEMENTS:
            await write(name, args, destructive=True)
        for tool in (each for each in casa.tools if each.writes and each.name not in called):
            await write(tool.name, example(casa, tool), destructive=not tool.only_adds)
        assert called == {name for name, tool in tools.items() if not tool.annotations.read_only_hint}

    talk(sample_db, script, "--allow-writes", "--as", "Ana")


def test_a_write_is_the_members_and_the_audit_trail_names_mcp(empty_db, empty):
    async def script(client, tools):
        await client.call_tool("recordExpense", {"amount": 19.99, "description": "Padaria"})

    talk(empty_db, script, "--allow-writes", "--as", "ana")
    assert amount(empty.call("spending", {"member": "Ana"})["total"]) == "19.99"
    assert [(change["member"], change["via"]) for change in empty.history()] == [("Ana", "mcp")]


def test_what_the_policy_denies_is_neither_offered_nor_run(sample_db, tmp_path):
    (policy := tmp_path / "policy.json").write_text('{"undo": "deny", "income": "deny"}')

    async def script(client, tools):
        assert "recordExpense" in tools
        for name in ("undo", "income"):
            assert name not in tools
            with pytest.raises(MCPError, match="Não existe a ferramenta"):
                await client.call_tool(name)

    talk(sample_db, script, "--allow-writes", "--permissions", policy)


def test_a_refusal_reaches_the_model_with_its_code_and_the_server_goes_on(sample_db):
    refused = [
        ("budgetTotal", {"month": "junho"}, "invalid_arguments", "AAAA-MM"),
        ("budgetTotal", {"mes": "2026-06"}, "invalid_arguments", "mes"),
        ("goalStatus", {"name": "Paris"}, "not_found", "Amsterdam"),
        ("cardBill", {}, "ambiguous", "Nubank"),
    ]

    async def script(client, tools):
        for name, args, code, hint in refused:
            result = await client.call_tool(name, args)
            error = json.loads(result.content[0].text)["error"]
            assert (result.is_error, error["code"]) == (True, code)
            assert hint in error["message"]
        assert not (await client.call_tool("listGoals")).is_error

    talk(sample_db, script)


def test_an_unknown_member_stops_the_server_before_it_speaks(cli, sample_db):
    done = cli("mcp", "--as", "Zé", db=sample_db)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Gabriel, Ana" in done.stderr


def test_the_server_ends_quietly_when_the_client_hangs_up(cli, sample_db):
    done = cli("mcp", db=sample_db)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
