"""A new user's first hour, each command in a new process. `.ci/installed` runs this on an installed copy too."""

import json
import os
import subprocess
import sys

import pytest

INSTALLED = os.environ.get("COFRINHO_COMMAND")
COMMAND = [INSTALLED] if INSTALLED else [sys.executable, "-m", "cofrinho"]
AMSTERDAM = {
    "name": "Amsterdam Setembro/2026",
    "amount": 6000,
    "currency": "EUR",
    "startedOn": "2026-06-01",
    "deadline": "2026-09-01",
}


class User:
    def __init__(self, folder):
        self.folder, self.today = folder, "2026-06-01"

    def run(self, *arguments):
        environment = os.environ | {"COFRINHO_TODAY": self.today}
        done = subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, cwd=self.folder, env=environment)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def call(self, tool, args):
        return json.loads(self.run("call", tool, json.dumps(args)))


@pytest.fixture
def user(tmp_path):
    user = User(tmp_path)
    user.run("init", "--member", "Gabriel", "--member", "Ana")
    return user


def test_the_budget_of_the_month(user):
    for category, amount in [("Aluguel", 2500), ("Energia", 200), ("Internet", 120)]:
        user.call("planExpense", {"category": category, "amount": amount})
    assert "R$ 2.820,00" in user.run("ask", "quanto a gente tem de orçamento esse mês?")


def test_how_the_goal_is_going(user):
    user.call("createGoal", AMSTERDAM)
    user.call("contribute", {"goal": "amsterdam", "amount": 500, "member": "Gabriel", "date": "2026-07-30"})
    user.today = "2026-08-01"
    reply = user.run("ask", "e a meta de Amsterdam, como tá indo?")
    assert all(figure in reply for figure in ("€ 5.500,00", "€ 250,00", "junho de 2028"))


def test_whether_they_can_afford_it(user):
    user.call("setIncome", {"member": "Gabriel", "amount": 8000})
    user.call("setIncome", {"member": "Ana", "amount": 6000})
    user.call("planExpense", {"category": "Casa", "amount": 5000})
    user.call("createGoal", AMSTERDAM)
    user.call("setRate", {"from": "EUR", "to": "BRL", "value": 5})
    answer = json.loads(user.run("ask", "a gente consegue pagar Amsterdam até setembro?", "--json"))
    assert [(call["name"], call["result"]["status"]) for call in answer["toolCalls"]] == [("feasibility", "tight")]
    assert all(figure in answer["reply"] for figure in ("R$ 9.000,00", "R$ 10.000,00", "R$ 1.000,00"))


def test_an_expense_is_stored_by_its_authors_yes_alone(user):
    user.run("ask", "gastei 45,90 no uber", "--as", "Gabriel")
    user.run("ask", "sim", "--as", "Ana")
    assert user.call("spending", {})["count"] == 0
    user.run("ask", "sim", "--as", "Gabriel")
    spent = user.call("spending", {})
    assert (spent["count"], spent["total"]["amount"]) == (1, 45.9)


@pytest.mark.parametrize("today", ["2027-01-31", "2040-03-01"])
def test_the_demo_answers_on_any_day_and_leaves_nothing_behind(tmp_path, today):
    user = User(tmp_path)
    user.today = today
    shown = user.run("demo")
    assert all(figure in shown for figure in ("R$ 5.770,00", "€ 500,00", "deve"))
    assert list(tmp_path.iterdir()) == []
