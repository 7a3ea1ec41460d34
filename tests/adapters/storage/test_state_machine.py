"""Random writes and undos that collide, against a dictionary that knows which undos must be refused."""

from contextlib import closing
from decimal import Decimal
from itertools import count

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from cofrinho import Cofrinho, CofrinhoError
from cofrinho.app.errors import AlreadyUndone, LaterChangeInTheWay
from cofrinho.app.features.archive.checking import check
from tests.support import MEMBERS, TODAY

# Few values, so that changes collide and come back to where they were.
CENTS = st.sampled_from([1000, 4590, 100_003])
CATEGORIES = st.sampled_from(["Casa", "Lazer", "Saúde"])
PICK = st.integers(0, 30)
NEW = object()


def reais(cents):
    return Decimal(cents) / 100


def cents_in(money):
    return int(Decimal(str(money["amount"])) * 100)


class Model:
    """The books are a dictionary from (kind, name) to a value. A change is what it did to some of its keys."""

    def __init__(self):
        self.books, self.edits, self.undoes = {}, {}, {}

    def all(self, kind, books=None):
        return {name: value for (its, name), value in (self.books if books is None else books).items() if its == kind}

    def after(self, values):
        return {key: value for key, value in (self.books | values).items() if value is not None}

    def allows(self, values):
        books = self.after(values)
        cards = self.all("card", books)
        on_cards = {expense["card"] for expense in self.all("expense", books).values()}
        return on_cards <= {None, *cards} and len(cards) <= 1 and sum(self.all("deposit", books).values()) >= 0

    def apply(self, change, values):
        old = self.books
        self.edits[change] = {key: (old.get(key), new) for key, new in values.items() if old.get(key) != new}
        self.books = self.after(values)

    def undone_by(self, change):
        return next((by for by, it in self.undoes.items() if it == change and not self.undone_by(by)), None)

    def can_undo(self, change):
        untouched = all(self.books.get(key) == new for key, (_, new) in self.edits[change].items())
        return untouched and self.allows(self.before(change)) and not self._would_undo_twice(change)

    def before(self, change):
        return {key: old for key, (old, _) in self.edits[change].items()}

    def _would_undo_twice(self, change):
        again = self.undoes.get(self.undoes.get(change))
        return bool(again and (self.undone_by(again) or self._would_undo_twice(again)))


class Household(RuleBasedStateMachine):
    def __init__(self, store, name):
        super().__init__()
        self.model = Model()
        self.casa = Cofrinho.create(store, name=name, members=MEMBERS, today=TODAY)
        self.casa.call("createGoal", {"name": "Reserva", "amount": 10**6, "deadline": "2030-01"})

    def teardown(self):
        with closing(self.casa):
            check(self.casa._tenant)

    def write(self, tool, args, values):
        """`values` is what the books should then hold. `NEW` stands for the id that the write gives."""
        if not self.model.allows(values):
            with pytest.raises(CofrinhoError):
                self.casa.call(tool, args)
            return
        change = self.casa.call(tool, args)["change"]
        self.model.apply(change, {(kind, change if name is NEW else name): it for (kind, name), it in values.items()})

    @rule(cents=CENTS, category=CATEGORIES, parts=st.sampled_from([1, 3]), payer=st.sampled_from(MEMBERS))
    def spend(self, cents, category, parts, payer):
        card = next(iter(self.model.all("card")), None)
        args = {"amount": reais(cents), "category": category, "installments": parts, "paidBy": payer}
        expense = {"cents": cents, "category": category, "parts": parts, "payer": payer, "card": card}
        self.write("recordExpense", args | {"description": "x", "card": card and "Inter"}, {("expense", NEW): expense})

    @precondition(lambda self: self.model.all("expense"))
    @rule(pick=PICK, cents=st.none() | CENTS, parts=st.sampled_from([1, 3]))
    def correct_or_remove(self, pick, cents, parts):
        id, old = picked(pick, self.model.all("expense").items())
        if cents is None:
            self.write("removeExpense", {"id": id}, {("expense", id): None})
        else:
            args = {"id": id, "amount": reais(cents), "installments": parts}
            self.write("updateExpense", args, {("expense", id): old | {"cents": cents, "parts": parts}})

    @rule(cents=CENTS, category=CATEGORIES)
    def plan(self, cents, category):
        self.write("planExpense", {"category": category, "amount": reais(cents)}, {("plan", category): cents})

    @precondition(lambda self: self.model.all("expense"))
    @rule(pick=PICK, new=CATEGORIES)
    def rename(self, pick, new):
        expenses, plan = self.model.all("expense"), self.model.all("plan")
        old = picked(pick, expenses.values())["category"]
        if old != new:
            values = {("expense", id): it | {"category": new} for id, it in expenses.items() if it["category"] == old}
            if old in plan:
                values |= {("plan", old): None, ("plan", new): plan[old] + plan.get(new, 0)}
            self.write("renameCategory", {"from": old, "to": new}, values)

    @precondition(lambda self: not self.model.all("card"))
    @rule()
    def add_the_card(self):
        self.write("addCard", {"name": "Inter", "closingDay": 3, "dueDay": 10}, {("card", NEW): True})

    @rule(cents=st.sampled_from([1000, -1000]))
    def save_or_take_out(self, cents):
        self.write("contribute", {"goal": "Reserva", "amount": reais(cents)}, {("deposit", NEW): cents})

    @precondition(lambda self: self.model.edits)
    @rule(picks=st.lists(PICK, min_size=1, max_size=4))
    def undo(self, picks):
        for pick in picks:
            self._undo(picked(pick, reversed(self.model.edits)))

    def _undo(self, change):
        model = self.model
        if model.undone_by(change):
            with pytest.raises(AlreadyUndone, match=model.undone_by(change)):
                self.casa.call("undo", {"change": change})
        elif model.can_undo(change):
            undoing = self.casa.call("undo", {"change": change})["change"]
            model.apply(undoing, model.before(change))
            model.undoes[undoing] = change
        else:
            with pytest.raises(LaterChangeInTheWay) as refusal:
                self.casa.call("undo", {"change": change})
            (named,) = (id for id in model.edits if id in refusal.value.message)
            assert named > change or named in model.undoes  # an old undo may have been brought back since
            assert not model.undone_by(named)

    @invariant()
    def the_books_are_the_models(self):
        call, model = self.casa.call, self.model
        listed = {}
        for charge in call("listExpenses", {"until": "2030-01-01", "limit": 500})["expenses"]:
            whole = listed.setdefault(charge["id"], {"cents": 0, "parts": 0})
            whole |= {"category": charge["category"], "payer": charge["paidBy"], "card": bool(charge["card"])}
            whole |= {"cents": whole["cents"] + cents_in(charge["amount"]), "parts": whole["parts"] + 1}
        assert listed == {id: it | {"card": bool(it["card"])} for id, it in model.all("expense").items()}
        planned = {each["name"]: cents_in(each["expected"]) for each in call("budgetStatus")["categories"]}
        assert {name: cents for name, cents in planned.items() if cents} == model.all("plan")
        assert cents_in(call("goalStatus")["saved"]) == sum(model.all("deposit").values())

    @invariant()
    def the_history_is_the_models(self):
        with self.casa._tenant.reading() as uow:
            *changes, _the_goal = uow.history.latest(1000)
        expected = [(id, self.model.undone_by(id)) for id in reversed(self.model.edits)]
        assert [(change.id, change.undone_by) for change in changes] == expected


def picked(number, among):
    among = list(among)
    return among[number % len(among)]


@pytest.mark.slow
def test_the_store_behaves_as_a_dictionary_would(store):
    numbers = count()

    def household():
        return Household(store, f"Casa {next(numbers)}")

    # No shrinking: each try builds a household, and it would take many minutes.
    run_state_machine_as_test(
        household, settings=settings(max_examples=10, stateful_step_count=30, phases=[Phase.generate])
    )
