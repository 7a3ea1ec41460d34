"""A working call of any tool on the sample household, made from its declaration so that a new tool is covered."""

from cofrinho.testing import MockLanguageModel, call_tool

_REQUIRED = {
    "amount": 77,
    "card": "Nubank",
    "category": "Mercado",
    "closingDay": 2,
    "contains": "feira",
    "deadline": "2027-12",
    "description": "Feira",
    "dueDay": 9,
    "from": "Ana",
    "goal": "Amsterdam",
    "member": "Ana",
    "name": "Novidade",
    "query": "feira",
    "rule": "equal",
    "text": "A feira é no sábado",
    "to": "Gabriel",
    "value": 7,
}
_PARTICULAR = {
    "compareOffers": {"cash": 700, "installments": 10, "installmentAmount": 77},
    "convert": {"from": "EUR"},
    "setReminder": {"date": "2026-08-10"},
    "addAccount": {"name": "Conta nova", "owner": "Ana", "balance": 100},
    "moveBudget": {"from": "Transporte", "to": "Saúde"},
    "payBill": {"bill": "Energia"},
    "planExpense": {"amount": 77},
    "recordLoan": {"person": "Rafael"},
    "recordRepayment": {"person": "Rafael", "amount": 7},
    "recordSettlement": {"amount": 77},
    "setIncome": {"amount": 77},
    "skipBill": {"bill": "Internet"},
    "transfer": {"from": "Corrente", "to": "Poupança"},
    "updateAccount": {"account": "Poupança", "owner": "Gabriel"},
    "setBalance": {"account": "Corrente"},
    "updateMember": {"fullName": "Ana Lima"},
    "cardBill": {"card": "Nubank"},
    "correctImported": {"kind": "transfer"},
    "feasibility": {"goal": "Amsterdam"},
    "goalStatus": {"name": "Amsterdam"},
    "payCardBill": {"card": "Nubank", "month": "2026-09"},
    "recordExpense": {"amount": 77, "installments": 3, "card": "Nubank"},
    "renameCategory": {"from": "Mercado", "to": "Comida"},
    "setRate": {"from": "USD", "to": "BRL"},
    "updateCard": {"dueDay": 12},
    "updateExpense": {"amount": 78},
    "updateImport": {"paidBy": "Gabriel"},
    "updateGoal": {"amount": 7000},
    "whatIf": {"monthlyChange": 100},
}


def example(casa, tool):
    """Its arguments. Whatever they point at is made first."""
    required = tool.arguments.model_json_schema().get("required", ())
    args = {name: _REQUIRED.get(name, "Feira") for name in required} | _PARTICULAR.get(tool.name, {})
    if tool.name in ("transfer", "updateAccount", "setBalance"):
        for name in sorted({"Corrente", "Poupança"} - {each["name"] for each in casa.call("balances")["accounts"]}):
            casa.call("addAccount", {"name": name, "balance": 500})
    elif tool.name == "recordRepayment":
        casa.call("recordLoan", {"person": "Rafael", "amount": 50})
    elif tool.name == "correctImported":
        casa.import_statement(statement(3), name="extrato.csv")
        args["id"] = casa.call("listImported")["lines"][0]["id"]
    elif tool.name in ("updateImport", "removeImport"):
        args["id"] = casa.import_statement(statement(4), name="extrato.csv", account=tool.name)["change"]
    elif tool.name == "answerImport":
        asked = casa.import_statement(b"Data;Item;Valor\n02/07/2026;Pix Ana Rosa;-9,00\n", member="Gabriel")
        args = {"question": asked["questions"][0]["id"], "yes": True}
    elif "id" in required:
        makers = {"forget": "remember", "dismissNotice": "setReminder"}
        maker = next(each for each in casa.tools if each.name == makers.get(tool.name, "recordExpense"))
        args["id"] = casa.call(maker.name, example(casa, maker), member="Ana")["id"]
    return args


def statement(lines):
    """An invented bank's CSV of that many purchases in July."""
    rows = (f"{n % 28 + 1:02}/07/2026;Quitanda {n};-{n + 1},37" for n in range(lines))
    return "\n".join(["Data;Descrição;Valor", "01/07/2026;Salário;8000,00", *rows]).encode()


def proposing(tool, args):
    """A model that asks for this call once."""
    return MockLanguageModel([call_tool(tool, args)])
