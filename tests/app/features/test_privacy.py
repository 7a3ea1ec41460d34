"""A private expense leaks through no way out."""

import io
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cofrinho import Cofrinho, CofrinhoError
from cofrinho.testing import MockLanguageModel, call_tool, say
from tests.adapters.storage.calls import example
from tests.app.features.calls import listed, refused, spend
from tests.support import MEMBERS, TODAY, fill

SECRET = "Zafira"
ROW = f"Data;Descrição;Valor\n10/08/2026;JOALHERIA {SECRET.upper()};-590,00\n01/08/2026;Salário;10,00\n".encode()
STEPS = {
    "correct": lambda casa, id: casa.call("updateExpense", {"id": id, "description": f"Anel {SECRET}"}, member="Ana"),
    "reprice": lambda casa, id: casa.call("updateExpense", {"id": id, "amount": 600}, member="Ana"),
    "remove": lambda casa, id: casa.call("removeExpense", {"id": id}, member="Ana"),
    "repeat": lambda casa, id: spend(casa, 590, f"Relógio {SECRET}", speaker="Ana", private=True),
    "undo": lambda casa, id: casa.call("undo", member="Ana"),
    "dismiss": lambda casa, id: [
        casa.call("dismissNotice", {"id": each["id"]}, member="Ana")
        for each in casa.call("notices", member="Ana")["notices"]
    ],
}


def leaks(value):
    return SECRET.lower() in str(value).lower()


def bought(casa, *, public_first=False, imported=False, **how):
    """Ana's present. Whatever makes it private stays, so undoing the steps after it never makes it public."""
    id = spend(casa, 590, f"Relógio {SECRET}", speaker="Ana", private=not public_first, **how)["id"]
    if imported and not how:
        casa.import_statement(ROW, name="conta.csv", member="Ana")
    if public_first:
        casa.call("updateExpense", {"id": id, "private": True}, member="Ana")
    return id


def everything_seen(casa, member, id):
    """What every tool gives or refuses, in JSON and in words, and the history."""
    seen = [casa.history(1000, member=member)]
    changes = [("undo", {"change": each["id"]}) for each in seen[0][:8] if "particular" in each["summary"]]
    probes = [
        *((tool, {"search": SECRET[:4]}) for tool in ("spending", "listExpenses", "listImported", "changes")),
        *(("spending", {"groupBy": by}) for by in ("shop", "category")),
        ("cardBill", {"card": "Itaú", "month": "2026-09"}),
        ("recordExpense", {"amount": 590, "description": "Joalheria"}),
        *((tool, {"id": id} | more) for tool, more in (("updateExpense", {"amount": 1}), ("removeExpense", {}))),
        ("renameCategory", {"from": "Particular", "to": "Aberto"}),
    ]
    tools = {tool.name: tool for tool in casa.tools}
    for name, args in [
        *((each.name, example(casa, each)) for each in casa.tools if not each.writes),
        *probes,
        *changes,
    ]:
        try:
            result = casa.call(name, args, member=member)
            seen += [result, tools[name].render(args, result)]
        except CofrinhoError as error:
            seen.append(error.message)
    return [*seen, casa.history(1000, member=member)]


@settings(max_examples=25)
@given(
    member=st.sampled_from(["Gabriel", None]),
    how=st.sampled_from([{}, {"card": "Itaú"}, {"card": "Itaú", "installments": 4}]),
    public_first=st.booleans(),
    imported=st.booleans(),
    steps=st.lists(st.sampled_from(sorted(STEPS)), max_size=4),
)
def test_whatever_tool_anybody_else_uses_the_secret_word_never_appears(member, how, public_first, imported, steps):
    told = []
    fill(casa := Cofrinho.create(":memory:", members=MEMBERS, today=TODAY, on_change=told.append))
    id = bought(casa, public_first=public_first, imported=imported, **how)
    hidden_at = casa.history(1)[0]["id"]
    del told[:]
    for step in steps:
        if not (step == "undo" and public_first and _next_undo(casa) == hidden_at):
            with suppress(CofrinhoError):
                STEPS[step](casa, id)
    assert [each for each in (*everything_seen(casa, member, id), *told) if leaks(each)] == []


def _next_undo(casa):
    return next(each["id"] for each in casa.history(99) if each["tool"] != "undo" and not each["undoneBy"])


def test_all_see_the_same_totals_and_only_the_author_reads_changes_or_undoes_it(casa):
    id = bought(casa, category="Presentes")
    hers, his = (casa.call("listExpenses", {"category": "Particular"}, member=name) for name in ("Ana", "Gabriel"))
    assert (hers["total"], hers["expenses"][0]["personal"]) == (his["total"], True)
    assert [each["expenses"][0]["description"] for each in (hers, his)] == [f"Relógio {SECRET}", "Gasto particular"]
    assert casa.call("spending", {"search": "zaf"}, member="Ana")["count"] == 1
    assert leaks(casa.history(1, member="Ana"))
    for tool, args in (("updateExpense", {"id": id, "private": False}), ("removeExpense", {"id": id}), ("undo", {})):
        assert refused(casa, tool, args).code == "denied"
    casa.call("updateExpense", {"id": id, "private": False}, member="Ana")
    assert [(each["category"], each["private"]) for each in listed(casa, search=SECRET)] == [("Outros", False)]


@pytest.mark.parametrize("other", [{"paidBy": "Gabriel"}, {"joint": True}, {"goal": "Reserva"}, {"card": "Nubank"}])
def test_it_is_refused_with_another_payer_common_money_or_a_goal(casa, other):
    with pytest.raises(CofrinhoError, match="particular"):
        spend(casa, 10, speaker="Ana", private=True, **other)


def test_the_partners_model_is_never_told_it_and_an_export_holds_it():
    model = MockLanguageModel([call_tool("listExpenses"), call_tool("changes"), say("Nada de mais.")])
    casa = Cofrinho.create(":memory:", members=MEMBERS, today=TODAY, model=model)
    bought(casa, public_first=True)
    casa.ask_sync("o que a Ana comprou?", member="Gabriel")
    assert ("Gasto particular" in repr(model.requests), leaks(repr(model.requests))) == (True, False)
    for format in ("json", "csv", "hledger"):
        casa.export(exported := io.BytesIO(), format)
        assert leaks(exported.getvalue().decode())
