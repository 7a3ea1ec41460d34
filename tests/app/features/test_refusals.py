"""A wrong call gets its code and its cause in Portuguese, and changes nothing."""

import shutil

import pytest

from cofrinho import Cofrinho
from tests.app.features.calls import refused
from tests.support import TODAY

UBER = {"amount": 10, "description": "Uber"}
GOAL = {"name": "Carro", "amount": 1000, "deadline": "2027-01"}
CARD = {"name": "Inter", "closingDay": 1, "dueDay": 8}
EURO = {"from": "EUR", "to": "BRL", "value": 6}

REFUSALS = {
    "invalid_arguments": [
        ("budgetTotal", {"month": "2026-13"}, "Use AAAA-MM"),
        ("budgetTotal", {"month": "9999-12"}, "de 1970 a 2199"),
        ("budgetTotal", {"mes": "2026-08"}, "não existe o argumento mes"),
        ("budgetTotal", {"month": "\ud800"}, 'O mês "?" não existe'),
        ("spending", {"since": "2026-02-30"}, "Use AAAA-MM-DD"),
        ("spending", {"month": "2026-08", "toMonth": "2026-07"}, "antes de começar"),
        ("listExpenses", {"order": "oldest"}, "order deve ser 'recent' ou 'largest'"),
        ("listExpenses", {"limit": 501}, "no máximo 500"),
        ("upcomingBills", {"days": -1}, "no mínimo 0"),
        ("upcomingBills", {"days": 10**9}, "no máximo 366"),
        ("projection", {"months": 10**9}, "no máximo 120"),
        ("whatIf", {"goal": "Amsterdam"}, "Diga o que simular"),
        ("whatIf", {"purchase": {"amount": -5}}, "maior que zero"),
        ("whatIf", {"purchase": {"amount": 5, "installments": 10**9}}, "de 1 a 420 parcelas"),
        ("whatIf", {"goal": "Amsterdam", "deadline": "2026-01"}, "depois do início"),
        ("recordExpense", {"amount": 10}, "falta description"),
        ("recordExpense", UBER | {"amount": 0}, "não pode ser zero"),
        ("recordExpense", UBER | {"amount": 10.005}, "casas decimais demais"),
        ("recordExpense", UBER | {"amount": 1e12}, "trilhão"),
        ("recordExpense", UBER | {"amount": 9e11, "currency": "EUR"}, "trilhão"),
        ("recordExpense", UBER | {"amount": float("nan")}, "não é um número exato"),
        ("recordExpense", UBER | {"amount": True}, "não é um número exato"),
        ("recordExpense", UBER | {"amount": "1.250"}, "não é um número exato"),
        ("recordExpense", UBER | {"currency": "reais"}, "ISO 4217"),
        ("recordExpense", UBER | {"description": " "}, "de 1 a 200 caracteres"),
        ("recordExpense", UBER | {"description": "x" * 10**6}, "de 1 a 200 caracteres"),
        ("recordExpense", UBER | {"description": "Fatura Nubank de agosto"}, "não é um gasto novo"),
        ("recordExpense", UBER | {"installments": 0}, "de 1 a 420 parcelas"),
        ("recordExpense", UBER | {"installments": 1.5}, "número inteiro"),
        ("recordExpense", UBER | {"installments": 3, "currentInstallment": 4}, "parcela 4 de 3"),
        ("planExpense", {"category": "Lazer", "amount": -1}, "negativo"),
        ("planExpense", {"category": "Lazer", "amount": 1, "dueDay": 0}, "de 1 a 31"),
        ("setIncome", {"member": "Ana", "amount": -1}, "negativo"),
        ("addMember", {"name": "\u200b"}, "de 1 a 200 caracteres"),
        ("addCard", CARD | {"closingDay": 32}, "de 1 a 31"),
        ("updateCard", {"card": "Nubank"}, "Diga o que mudar"),
        ("updateCard", {"card": "Nubank", "dueDay": 0}, "de 1 a 31"),
        ("addRule", {"contains": "", "category": "Lazer"}, "de 1 a 200 caracteres"),
        ("createGoal", GOAL | {"amount": 0}, "maior que zero"),
        ("createGoal", GOAL | {"saved": -1}, "negativo"),
        ("createGoal", GOAL | {"deadline": "2026-08"}, "depois do início"),
        ("createGoal", GOAL | {"amount": 10.5, "currency": "JPY"}, "casas decimais demais"),
        ("updateGoal", {"goal": "Amsterdam"}, "Diga o que mudar"),
        ("contribute", {"goal": "Amsterdam", "amount": -800.01}, "faltariam € 0,01"),
        ("setRate", EURO | {"value": 0}, "maior que zero"),
        ("setRate", EURO | {"from": "BRL"}, "duas moedas diferentes"),
        ("setSplit", {"rule": "custom"}, "precisa de pesos"),
        ("setSplit", {"rule": "half"}, "'equal', 'income' ou 'custom'"),
        ("recordSettlement", {"from": "Ana", "to": "ana", "amount": 5}, "por uma pessoa a outra"),
    ],
    "not_found": [
        ("budgetStatus", {"category": "Gás"}, "Opções: Aluguel, Casa"),
        ("spending", {"member": "Mariana"}, "Opções: Gabriel, Ana"),
        ("income", {"member": "Gabi"}, "Opções: Gabriel, Ana"),
        ("goalStatus", {"name": "Paris"}, "Opções: Amsterdam, Reserva de emergência"),
        ("recordExpense", UBER | {"card": "Inter"}, "Opções: Nubank, Itaú"),
        ("addCard", CARD | {"owner": "Bia"}, "Opções: Gabriel, Ana"),
        ("removeExpense", {"id": "42"}, "listExpenses"),
        ("planExpense", {"category": "Academia", "amount": 0}, "para encerrar"),
        ("setIncome", {"member": "Gabriel", "amount": 0, "once": True, "month": "2026-12"}, "13º salário"),
    ],
    "ambiguous": [
        ("cardBill", {}, "Nubank ou Itaú"),
        ("payCardBill", {}, "Nubank ou Itaú"),
        ("feasibility", {}, "Amsterdam ou Reserva de emergência"),
        ("whatIf", {"deadline": "2027-01"}, "Amsterdam ou Reserva de emergência"),
    ],
    "conflict": [
        ("addMember", {"name": "ANA"}, "Já existe"),
        ("addCard", CARD | {"name": "itau"}, "Já existe"),
        ("updateCard", {"card": "Nubank", "name": "itau"}, "Já existe"),
        ("createGoal", GOAL | {"name": "amsterdam"}, "Já existe"),
        ("updateGoal", {"goal": "reserva", "name": "amsterdam"}, "Já existe"),
    ],
    "missing_rate": [
        ("recordExpense", UBER | {"currency": "EUR", "date": "2026-07-31"}, "de EUR para BRL em 31/07/2026"),
        ("contribute", {"goal": "Amsterdam", "amount": 5, "currency": "USD"}, "de USD para EUR"),
    ],
    "currency_mismatch": [("whatIf", {"rate": EURO | {"to": "USD"}}, "uma que tenha BRL")],
    "unknown_tool": [("gastar", {}, "recordExpense")],
}


@pytest.fixture(scope="module")
def casa(templates, tmp_path_factory):
    """One household serves them all, as none may change it."""
    copy = shutil.copy(templates / "sample.db", tmp_path_factory.mktemp("refusals") / "sample.db")
    with Cofrinho.open(copy, today=TODAY) as casa:
        yield casa


@pytest.mark.parametrize(
    ("code", "tool", "args", "cause"), [(code, *case) for code, cases in REFUSALS.items() for case in cases]
)
def test_a_wrong_call_is_refused_with_its_cause(casa, code, tool, args, cause):
    error = refused(casa, tool, args)
    assert error.code == code
    assert cause in error.message
