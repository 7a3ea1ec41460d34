"""What a question singles out, where its tool answers about many: one bill, one income, one purchase."""

from .....shared import words
from .. import phrases
from ..spotting import Reading

FIXED_BILLS = "*"
"""In place of names: all the bills together."""
_VOUCHERS = frozenset({"vale", "vr", "va", "refeicao", "alimentacao"})


def bills(said: Reading) -> list[str]:
    together = said.says("@bill|conta|despesas|gastos|custos fixa|fixas|fixo|fixos") and not said.says("@lack|@late")
    return [name for token in said.all("BILL") for name in token.value] or [FIXED_BILLS] * together


def incomes(said: Reading) -> list[str]:
    found = [name for token in said.all("INCOME") for name in token.value]
    if any(token.value == "voucher" for token in said.all("METHOD")):
        found += [each.name for each in said.situation.incomes if each.name and _VOUCHERS & set(words(each.name))]
    return found or [phrases.SALARY] * said.says("salario")


def purchases(said: Reading) -> list[str]:
    return [said.typed(run) for run in said.things()]
