"""The order of a couple's files never changes their totals, their balances, their bills or who owes whom."""

from collections import defaultdict
from datetime import date, timedelta

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from cofrinho import Cofrinho
from cofrinho.app.features.archive.checking import check
from cofrinho.shared import Month
from tests.adapters.statements.files import EVER, account, nubank_bill, ofx, owes, table
from tests.support import MEMBERS

START, TODAY = date(2026, 5, 4), date(2026, 9, 20)
NAMES = {"Gabriel": "GABRIEL COSTA LIMA", "Ana": "Ana Souza Lima"}
# Few amounts and few days, so that lines are easily taken for one another.
days = st.integers(0, 14).map(lambda step: START + timedelta(days=step * 6 + step % 3))
events = st.tuples(
    st.sampled_from(["debit", "typed", "sheet", "pix", "stranger", "salary", "card", "instalments"]),
    st.sampled_from(MEMBERS),
    days,
    st.sampled_from([4500, 12000, 30010]),
    st.booleans(),
)


class Life:
    """What happened, as the files that each bank would give and the entries that the couple would type."""

    def __init__(self, happened):
        self.accounts, self.bills, self.typed, self.sheet = defaultdict(list), defaultdict(list), [], []
        for place, (kind, *facts) in enumerate(happened):
            self.shop = f"Loja {chr(98 + place) * 3}"
            getattr(self, f"_{kind}")(*facts)
        for month, lines in list(self.bills.items()):
            owed = sum(cents for _, _, cents in lines if cents > 0)
            if owed and month.day(10) <= TODAY:
                self.accounts["Ana"].append((month.day(10), "Pagamento de boleto - NU PAGAMENTOS S.A.", -owed))
                self.bills[month + 1].append((month.day(10), "Pagamento recebido", -owed))

    def _debit(self, who, day, cents, _):
        self.accounts[who].append((day, f"Compra no débito - {self.shop}", -cents))

    def _typed(self, who, day, cents, late):
        self._debit(who, day + timedelta(days=late), cents, None)
        self.typed.append({"amount": f"{cents / 100:.2f}", "description": "algo", "date": str(day), "paidBy": who})

    def _sheet(self, who, day, cents, late):
        self._debit(who, day + timedelta(days=late), cents + 1, None)
        self.sheet.append(f"{day};{self.shop};Casa;{who};{(cents + 1) / 100:.2f}")

    def _pix(self, who, day, cents, named):
        (other,) = set(MEMBERS) - {who}
        self.accounts[who].append((day, f"Pix enviado - {NAMES[other]}", -cents))
        self.accounts[other].append((day, f"Pix recebido - {NAMES[who]}" if named else "PIX RECEBIDO", cents))

    def _stranger(self, who, day, cents, out):
        self.accounts[who].append((day, "Pix - Carla Dias", -cents - 2 if out else cents))

    def _salary(self, who, day, cents, _):
        self.accounts[who].append((day, "TED - Empresa", 400000 + cents))

    def _card(self, _, day, cents, __):
        self.bills[Month.of(day) + (day.day >= 3)].append((day, self.shop, cents))

    def _instalments(self, _, day, cents, odd_cent):
        for number in (1, 2, 3):
            bill = Month.of(day) + (day.day >= 3) + (number - 1)
            line = f"{self.shop} - Parcela {number}/3", cents + (odd_cent and number == 1)
            self.bills[bill].append((day if number == 1 else (bill - 1).day(3), *line))

    def files(self):
        for month, lines in self.bills.items():
            rows = (f"{day},{text},{cents / 100:.2f}" for day, text, cents in lines)
            yield {
                "file": nubank_bill(*rows),
                "name": f"Nubank_{month}-10.csv",
                "bill_month": str(month),
                "member": "Ana",
            }
        for who, lines in self.accounts.items():
            for month in sorted({Month.of(day) for day, *_ in lines}):
                rows = (f"{day};{text};{cents / 100:.2f};" for day, text, cents in lines if Month.of(day) == month)
                yield {"file": account(*rows), "member": who, "account": f"Conta {who}"}
        if lines := self.accounts["Ana"]:  # hers again, whole and in the bank's other format
            rows = (
                (f"{day:%Y%m%d}", f"{cents / 100:.2f}", text.upper().replace(" - ", ": ")) for day, text, cents in lines
            )
            yield {"file": ofx(*rows), "member": "Ana", "account": "Conta Ana"}
        if self.sheet:
            yield {"file": table("Data;Descrição;Categoria;Pago por;Valor", *self.sheet), "spending": "positive"}


def outcome(life, files):
    casa = Cofrinho.create(":memory:", members=MEMBERS, today=TODAY)
    casa.call("addCard", {"name": "Nubank", "closingDay": 3, "dueDay": 10, "owner": "Gabriel"})
    for who in MEMBERS:
        casa.call("addAccount", {"name": f"Conta {who}", "owner": who, "balance": 0, "date": "2026-01-01"})
        casa.call("setIncome", {"member": who, "amount": 4100, "month": "2026-01"})
    for expense in life.typed:
        casa.call("recordExpense", expense)
    for file in files:
        casa.import_statement(**file)
    check(casa._tenant)
    balances = {each["name"]: round(each["balance"]["amount"] * 100) for each in casa.call("balances")["accounts"]}
    assert balances == {f"Conta {who}": sum(cents for *_, cents in life.accounts[who]) for who in MEMBERS}
    return {
        "spending": casa.call("spending", EVER)["total"],
        "owes": owes(casa),
        "received": casa.call("income", {"month": "2026-05", "toMonth": "2026-09"})["received"],
        "debt": casa.call("listCards")["debt"],
    }


@settings(max_examples=25, phases=[Phase.generate])  # shrinking a household takes minutes
@given(st.lists(events, min_size=3, max_size=12), st.randoms(use_true_random=False))
def test_any_order_of_the_files_gives_the_same_figures(happened, chance):
    life = Life(happened)
    files = list(life.files())
    assert outcome(life, chance.sample(files, len(files))) == outcome(life, files) == outcome(life, files[::-1])
