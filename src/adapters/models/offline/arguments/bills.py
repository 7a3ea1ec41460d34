"""Which bill was paid, and how much of a bill or a debt."""

from .....shared import Month
from .. import phrases
from ..spotting import AMOUNTS
from . import amounts, times
from .filling import Doubt, Filling, Several, named, stated


def bill(form: Filling) -> str | Doubt | None:
    found = form.free("BILL")
    bills = [each.name or each.category for each in form.situation.all_lines if each.due_day]
    if not found and "bill" not in form.earlier:
        return form.name("LINE") or Doubt(phrases.which("BILL", bills))
    if form.says("@paid o|a WORD|SHOP e o|a BILL"):
        return Doubt(phrases.unknown("BILL", bills))
    name = named(form.take(found))
    form.take(each for each in form.free("SHOP", "CATEGORY") if "BILL" not in each.tags)
    return name


def bill_month(form: Filling) -> str | None:
    """ "O aluguel de novembro". Any other month is when something else happens."""
    token = form.take_first("MONTH", within="BILL|conta|boleto|mensalidade|referente|o|a de|do|a|ao? [MONTH]")
    return str(Month.of(times.period_of(form.said, token, "near").first)) if token else None


def bill_payment(form: Filling) -> Several:
    """The tool knows what is open, so only another amount is given."""
    if form.says(
        "BILL ... e|depois ja|ainda? @ispent|@bought|@sent|@saved|@camein|dei @amount, @amount @of|@at SHOP ... BILL"
    ):
        return Several()  # that amount is of something else
    partial = form.says("@amount dos @amount") or form.hears(
        "metade, so|apenas|somente uma? parte, parte|parcial*, restante|resto, falta|faltam|faltando @amount|pagar|o, "
        "so|apenas [@amount] do|da, dei mais? [@amount] no|na, foi o que deu"
    )
    rest = form.says("paguei|quitei|pagamos o resto|restante, outra metade, o que faltava")
    _set_aside_the_rest(form)
    found = amounts.as_argument(amounts.with_extras(form))
    known = next(
        (each for each in form.situation.all_lines if (each.name or each.category) == form.args.get("bill")), None
    )
    if partial and not rest and found is None:
        found = (
            amounts.number(round(amounts.exact(known.amount) / 2, 2))
            if known and form.says("metade")
            else Doubt(phrases.HOW_MUCH_PAID)
        )
    return stated(amount=found, partial=(partial and not rest) or None)


def _set_aside_the_rest(form: Filling) -> None:
    """In "paguei 300 dos 800, faltam 500", only the first was paid."""
    others = form.free(*AMOUNTS, within="@lack|restante|resto|outros|dos|daqueles|veio|era de|os|so? [@amount]")
    if len(others) < len(form.free(*AMOUNTS)):
        form.take(others)


def part_paid(form: Filling) -> float | Doubt | None:
    """Of a debt whose whole the tool knows."""
    _set_aside_the_rest(form)
    found = amounts.amount(form)
    vague = form.says("metade, uma parte, um pouco|pedaco, o minimo, parcial*") and "amount" not in form.earlier
    return Doubt(phrases.HOW_MUCH_PAID) if found is None and vague else found
