"""An invented household, dated from today so that it never goes stale."""

from collections.abc import Iterator
from datetime import date

from ..contexts.agent import Json
from ..shared import Month, business_day, paid_on

MEMBERS = ("Gabriel", "Ana")
QUESTIONS = (
    "quanto a gente tem de orçamento esse mês?",
    "quanto posso gastar por dia?",
    "o dinheiro dá até o fim do mês?",
    "compara esse mês com o passado",
    "e a meta de Amsterdam, como tá indo?",
    "a gente consegue pagar Amsterdam?",
    "quem deve pra quem?",
)

_PLAN = (
    ("Aluguel", 2500, 10),
    ("Energia", 200, 15),
    ("Internet", 120, 20),
    ("Mercado", 1400, None),
    ("Restaurante", 500, None),
    ("Transporte", 400, None),
    ("Saúde", 300, None),
    ("Lazer", 350, None),
)
# The day, the shop, who paid and how, and the amount two months ago, last month and this month.
_SPENDING = (
    (1, "Carrefour", "Ana", "Itaú", ("412.37", "655.20", "498.76")),
    (2, "iFood", "Gabriel", "Nubank", ("74.80", "118.70", "89.90")),
    (4, "Uber", "Ana", "Itaú", ("31.90", "42.35", "27.40")),
    (6, "Posto Ipiranga", "Gabriel", "Nubank", ("210.00", "220.00", "240.00")),
    (7, "Drogasil", "Ana", None, ("52.10", "148.63", "63.25")),
    (10, "Aluguel", "Gabriel", None, ("2500", "2500", "2500")),
    (13, "Churrascaria", "Ana", "Itaú", ("286.50", "194.00", "468.00")),
    (15, "Conta de luz", "Ana", None, ("187.42", "231.08", "196.55")),
    (19, "Assaí", "Gabriel", None, ("803.15", "712.44", "554.11")),
    (20, "Internet", "Ana", None, ("119.90", "119.90", "119.90")),
    (27, "Cinema", "Gabriel", "Nubank", ("96.00", "104.00", "88.00")),
    (2, "Netflix", "Ana", "Itaú", ("44.90", "44.90", "59.90")),
)


def sample_calls(today: date) -> Iterator[tuple[str, Json]]:
    now = Month.of(today)
    start = now - 2
    yield "setIncome", {"member": "Gabriel", "amount": 8000, "month": start, "payBusinessDay": 5}
    yield "setIncome", {"member": "Ana", "amount": 6000, "month": start, "payDay": 20}
    yield "setSplit", {"rule": "income", "month": start}
    for category, amount, due_day in _PLAN:
        yield "planExpense", {"category": category, "amount": amount, "month": start, "dueDay": due_day}
    yield "addCard", {"name": "Nubank", "closingDay": 3, "dueDay": 10, "owner": "Gabriel", "limit": 9000}
    yield "addCard", {"name": "Itaú", "closingDay": 25, "dueDay": 5, "owner": "Ana", "limit": 6000}
    yield "setRate", {"from": "EUR", "to": "BRL", "value": "6.2", "date": (now - 1).first_day}

    since = {"startedOn": start.first_day}
    yield "createGoal", {"name": "Amsterdam", "amount": 6000, "currency": "EUR", "deadline": now + 4} | since
    reserve = {"name": "Reserva de emergência", "amount": 30000, "saved": 4000, "refill": True}
    yield "createGoal", reserve | {"deadline": now + 10} | since
    yield "contribute", {"goal": "Amsterdam", "amount": 500, "member": "Gabriel", "date": (now - 1).day(28)}
    for month in (start, now - 1):
        yield "contribute", {"goal": "Reserva", "amount": 2200, "member": "Ana", "date": month.day(6)}

    fridge = {"description": "Geladeira", "amount": 3500, "installments": 12, "category": "Casa", "card": "Nubank"}
    yield "recordExpense", fridge | {"date": start.day(14)}
    for day, shop, payer, card, amounts in _SPENDING:
        for month, price in zip(start.through(now), amounts, strict=True):
            if month.day(day) <= today:
                paid = {"paidBy": payer, "card": card, "date": month.day(day)}
                yield "recordExpense", {"description": shop, "amount": price} | paid

    for member, amount, payday in (("Gabriel", 8000, business_day(now, 5)), ("Ana", 6000, paid_on(now.day(20)))):
        if payday <= today:
            yield "recordIncome", {"member": member, "amount": amount, "date": payday}
    for member, balance in zip(MEMBERS, ("4310.55", "2874.20"), strict=True):
        yield "addAccount", {"name": f"Conta de {member}", "owner": member, "balance": balance}
        # No Pix key can be registered at example.com, so the demo's code pays nobody.
        yield "updateMember", {"member": member, "pixKey": f"{member.lower()}@example.com"}
