"""Money is conserved: only what is earned, spent or forgiven changes the net worth, and each does so once."""

from datetime import timedelta
from decimal import Decimal

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from cofrinho import Cofrinho, CofrinhoError, Month
from cofrinho.app.features.archive.checking import check
from tests.app.features.calls import on
from tests.support import MEMBERS, TODAY, amount

members = st.sampled_from(MEMBERS)
amounts = st.integers(1, 90_000).map(lambda cents: Decimal(cents) / 100)
accounts = st.sampled_from([*MEMBERS, "Poupança"])
goals = st.sampled_from(["Viagem", "Reserva"])
cards = st.sampled_from([f"Cartão de {name}" for name in MEMBERS])


class Couple(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.today, self.casa = TODAY, Cofrinho.create(":memory:", members=MEMBERS, today=TODAY)
        call = self.casa.call
        call("addAccount", {"name": "Poupança", "kind": "savings", "balance": 3000})
        for name, closing in zip(MEMBERS, (3, 25), strict=True):
            call("addAccount", {"name": name, "owner": name, "balance": 1000})
            call("addCard", {"name": f"Cartão de {name}", "owner": name, "closingDay": closing, "dueDay": 10})
        goal = {"amount": 9000, "deadline": "2030-01", "saved": 2000}
        call("createGoal", goal | {"name": "Viagem"})
        call("createGoal", goal | {"name": "Reserva", "refill": True, "account": "Poupança"})
        call("planExpense", {"category": "Luz", "amount": 200, "dueDay": 15})
        self.expected, self.effects = Decimal(7000), {}

    def write(self, member, tool, args, effect=0):
        """A refusal must change nothing, which the invariant then shows."""
        try:
            written = self.casa.call(tool, args, member=member)
        except CofrinhoError as error:
            if error.code not in ("invalid_arguments", "conflict", "not_found"):
                raise
            return None
        self.effects[written["change"]] = effect
        self.expected += effect
        return written

    @rule(days=st.integers(1, 20))
    def time_passes(self, days):
        self.today += timedelta(days)
        self.casa = on(self.casa, str(self.today))

    @rule(member=members, amount=amounts, card=st.none() | cards, goal=st.none() | goals, parts=st.integers(1, 4))
    def spend(self, member, amount, card, goal, parts):
        args = {
            "amount": amount,
            "description": "Compra",
            "card": card,
            "goal": goal,
            "installments": parts if card else 1,
        }
        self.write(member, "recordExpense", args, -amount)

    @rule(member=members, amount=amounts, pick=st.integers(0, 99), remove=st.booleans())
    def correct(self, member, amount, pick, remove):
        if found := self.casa.call("listExpenses", {"since": str(self.today)})["expenses"]:
            it = found[pick % len(found)]
            old = Decimal(str(it.get("purchase", it["amount"])["amount"]))
            if remove:
                self.write(member, "removeExpense", {"id": it["id"]}, old)
            else:
                self.write(member, "updateExpense", {"id": it["id"], "amount": amount}, old - amount)

    @rule(member=members, amount=amounts, partial=st.booleans())
    def pay_a_bill(self, member, amount, partial):
        self.write(member, "payBill", {"bill": "Luz", "amount": amount, "partial": partial}, -amount)

    @rule(member=members, amount=amounts)
    def receive(self, member, amount):
        self.write(member, "recordIncome", {"amount": amount}, amount)

    @rule(source=accounts, other=accounts, amount=amounts)
    def transfer(self, source, other, amount):
        self.write(None, "transfer", {"from": source, "to": other, "amount": amount})

    @rule(card=cards, amount=st.none() | amounts, ahead=st.none() | st.integers(-1, 2))
    def pay_a_card(self, card, amount, ahead):
        month = None if ahead is None else Month.of(self.today) + ahead
        if amount or self.casa.call("cardBill", {"card": card, "month": month})["items"]:
            self.write(None, "payCardBill", {"card": card, "amount": amount, "month": month})

    @rule(member=members, goal=goals, amount=amounts, kind=st.sampled_from(["in", "out", "yield"]))
    def contribute(self, member, goal, amount, kind):
        args = {"goal": goal, "amount": -amount if kind == "out" else amount, "yield": kind == "yield"}
        self.write(member, "contribute", args, amount if kind == "yield" else 0)

    @rule(payer=members, payee=members, amount=st.none() | amounts)
    def settle(self, payer, payee, amount):
        self.write(payer, "recordSettlement", {"from": payer, "to": payee, "amount": amount})

    @rule(member=members, amount=amounts, borrowed=st.booleans())
    def lend(self, member, amount, borrowed):
        self.write(member, "recordLoan", {"person": "Rafael", "amount": amount, "borrowed": borrowed})

    @rule(amount=st.none() | amounts)
    def repay(self, amount):
        self.write(None, "recordRepayment", {"person": "Rafael", "amount": amount})

    @precondition(lambda self: self.effects)
    @rule(pick=st.integers(0, 999))
    def undo(self, pick):
        change = list(self.effects)[pick % len(self.effects)]
        self.write(None, "undo", {"change": change}, -self.effects[change])

    @invariant()
    def the_net_worth_is_what_was_earned_less_what_was_spent(self):
        assert Decimal(amount(self.casa.call("balances")["netWorth"])) == self.expected

    def teardown(self):
        check(self.casa._tenant)


TestCouple = Couple.TestCase
TestCouple.settings = settings(max_examples=25, stateful_step_count=40)
