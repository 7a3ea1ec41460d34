"""What an invented couple does. Each deed is a write to make, and what the books should then hold."""

from dataclasses import replace
from decimal import Decimal
from operator import methodcaller

from tests.adapters.feeds.fakes import row
from tests.adapters.statements.files import ofx
from tests.adapters.storage.life.model import MEMBERS, OPENING, Fact

NEW = ("typed", None)
"""Stands for the id that the write gives."""
_SHOPS = ("Padaria Sol", "Mercado Azul", "Posto Norte", "Farmácia Lua", "Cinema Real")


def reais(cents):
    return Decimal(cents) / 100


def call(tool, member=None, **args):
    return methodcaller("call", tool, args, member=member)


SET_UP = (
    call("addAccount", name="Itaú", owner="Gabriel", balance=reais(OPENING)),
    call("addAccount", name="Poupança", kind="savings", owner="Ana", balance=reais(OPENING)),
    *(call("addCard", name=f"Visa de {name}", owner=name, closingDay=3, dueDay=10) for name in MEMBERS),
    call("createGoal", name="Reserva", amount=10**6, deadline="2090-01"),
)


class Couple:
    """Gabriel downloads Itaú's statements, and Ana's Nubank is connected. The banks forget nothing at a restore."""

    def __init__(self, chance, books, pluggy, today):
        self.chance, self.books, self.pluggy, self.today = chance, books, pluggy, today
        self.itau, self.nubank = {}, {}
        # No two are alike, since a bank's row is taken for a typed entry of its amount.
        self._amounts = iter(chance.sample(range(1001, 90_000), 50_000))

    def deed(self):
        weights = {self.spend: 6, self.correct: 2, self.move: 4, self.download: 2, self.sync: 2}
        return self.chance.choices(list(weights), list(weights.values()))[0]()

    def spend(self):
        member, parts = self.chance.choice(MEMBERS), self.chance.choice([0, 0, 1, 3, 12])
        fact = Fact(self.today, member, next(self._amounts), parts or 1, personal=self.chance.random() < 0.2)
        args = {"amount": reais(fact.spent), "description": self.chance.choice(_SHOPS), "personal": fact.personal}
        if parts:
            return call("recordExpense", member, **args, card=f"Visa de {member}", installments=parts), {NEW: fact}
        account = "Itaú" if member == "Gabriel" else "Poupança"
        fact, key = replace(fact, moves={account: -fact.spent}), NEW
        if account == "Itaú" and self.chance.random() < 0.5:  # its row will come too
            key = ("twin", f"LOJA {len(self.itau)}")
            self.itau[key[1]] = fact
        return call("recordExpense", member, **args, account=account), {key: fact}

    def correct(self):
        typed = [(key, fact) for key, fact in self.books.facts.items() if key[0] == "typed" and fact.spent]
        if not typed:
            return self.spend()
        key, old = self.chance.choice(typed)
        if self.chance.random() < 0.4:
            return call("removeExpense", id=key[1]), {key: None}
        cents = next(self._amounts)
        new = replace(old, spent=cents, moves=dict.fromkeys(old.moves, -cents))
        return call("updateExpense", id=key[1], amount=reais(cents)), {key: new}

    def move(self):
        cents = next(self._amounts)
        amount, between = reais(cents), {"Itaú": -cents, "Poupança": cents}
        write, what = self.chance.choice(
            [
                (call("recordIncome", "Gabriel", amount=amount, extra=True), {"moves": {"Itaú": cents}}),
                (call("transfer", amount=amount, to="Poupança", **{"from": "Itaú"}), {"moves": between}),
                (
                    call("contribute", "Gabriel", goal="Reserva", amount=amount),
                    {"saved": cents, "moves": {"Itaú": -cents}},
                ),
                (
                    call("recordSettlement", amount=amount, to="Ana", **{"from": "Gabriel"}),
                    {"settled": cents, "moves": {"Itaú": -cents}},
                ),
            ]
        )
        return write, {NEW: Fact(self.today, "Gabriel", **what)}

    def download(self):
        """The latest rows, so that each file overlaps the one before."""
        for _ in range(self.chance.randint(1, 4)):
            cents = next(self._amounts)
            self.itau[f"LOJA {len(self.itau)}"] = Fact(self.today, "Gabriel", cents, moves={"Itaú": -cents})
        rows = dict(list(self.itau.items())[-12:])
        file = ofx(*((f"{fact.day:%Y%m%d}", reais(-fact.spent), name) for name, fact in rows.items()))
        return methodcaller("import_statement", file, member="Gabriel", account="Itaú"), self._news(rows)

    def sync(self):
        """The whole history, each time under new ids."""
        for _ in range(self.chance.randint(1, 3)):
            self.nubank[f"FEIRA {len(self.nubank)}"] = Fact(self.today, "Ana", next(self._amounts))
        self.pluggy.item["lastUpdatedAt"] = f"{self.today}T09:00:00.000Z"
        self.pluggy.rows["conta"] = [row(str(it.day), -it.spent / 100, name) for name, it in self.nubank.items()]
        return methodcaller("sync"), self._news(self.nubank)

    def _news(self, rows):
        """A row that was also typed stays as typed, personal or not."""
        facts = self.books.facts
        return {
            ("row", name): facts.get(("twin", name)) or replace(fact, personal=False)
            for name, fact in rows.items()
            if ("row", name) not in facts
        }
