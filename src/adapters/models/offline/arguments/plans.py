"""The lines of the plan: which one, how often, and its new amount."""

from collections.abc import Sequence
from fractions import Fraction

from .....contexts.agent import KnownLine
from .....shared import Month
from .. import phrases
from ..spotting import AMOUNTS, Price, Token
from . import amounts, spending, times
from .filling import Doubt, Filling, Several, named, one_of, stated
from .texts import title

ONCE = """
    so|apenas|somente|unicamente em|no|nesse|esse|de|pra|pro? MONTH, so|apenas|somente naquele|aquele mes, uma vez so,
    so uma|dessa vez, unico|unica|pontual|avulso|excepcional*, MONTH apenas|somente|so $, so ... nesse|esse mes"""
MONTHLY = "@recurring|mensalidade|recorrente, todo DAY, @amount no|num|do|o? MONTH a? mais|menos"
ONWARD = "a partir, em diante, pra frente, doravante"
_BY = """
    @raise|@lower|tira ... em [@amount], @raise|@lower|mais de? uns? [@amount], tira [@amount] do|da,
    [@amount] a mais|menos,
    [@amount] de aumento|reajuste"""
_APART = "extra|extras|adicional|separa|separar|reserva|reservar|matricula|rematricula|material|taxa|previsto"
_TO = "pra|pro uns? @amount"
_DOWN = "@lower|menos|tira|cai|caiu|desconto"
_ENDING = (
    "tirei|retir*|zera|zerar|zere|@cancel|@remove|acabou|terminou|terminei|quitei|sai|saimos, "
    "nao vamos|vou? mais, nao pagamos|pago|tem|temos|recebo mais"
)
_ARRIVED = "ter|tem|tenho|temos que pagar, chegou|veio|chegaram ... BILL, vai|vem o|a BILL, BILL ... chegou|veio"
_DUE = "@due|todo|paga|pago|pagar|debita|cobra|cobrado|cobrada|sempre ... [DAY], @due [NUMBER], [DAY]"
_INTRODUCED = (
    "fixa|fixo|categoria|linha|inclui|inclua|adiciona|adicione|coloca|assinei|assinamos|comecar PAUSE? o|a? [_]"
)


def _line(form: Filling) -> KnownLine | None:
    wanted = (form.args.get("category"), form.args.get("name"))
    return next((each for each in form.situation.all_lines if (each.category, each.name) == wanted), None)


def due_day(form: Filling) -> int | None:
    return times.day_of_month(form, _DUE)


def line(form: Filling) -> Several:
    """A line by its own name, a category, or what a new one is to be called."""
    said, lines = form.rest, form.situation.all_lines
    if token := form.take_first("LINE"):
        form.take_all("CATEGORY", "SHOP")
        return stated(category=next(each.category for each in lines if each.name in token.value), name=named([token]))
    runs = sorted(
        said.things("GOAL"), key=lambda run: run[0].place not in {each[0].place for each in said.matches(_INTRODUCED)}
    )
    shops = [run for run in runs if any(token.word == "SHOP" for token in run)]
    longer = [run for run in said.things("CATEGORY") if len(run) > 2 and run[-1].word == "CATEGORY" != run[0].word]
    if longer and not form.says("em|como|categoria CATEGORY"):  # "seguro do carro" is not all of Carro
        return Several(category=title(said, form.take(longer[0])), name=None)
    if category := named(form.take_all("CATEGORY")[-1:]):
        own = [each for each in lines if each.category == category]
        if shops and (form.says("em|como|categoria CATEGORY, assin*") or all(each.name for each in own)):
            return Several(category=category, name=title(said, form.take(shops[0])))
        form.take_all("SHOP")
        if len(own) > 1 and all(each.name for each in own):
            return Several(category=category, name=one_of("LINE", [each.name or "" for each in own]))
        return Several(category=category, name=own[0].name if len(own) == 1 else None)
    home = spending.category(Filling(said, {}, {}))
    beside = [each for each in lines if each.category == home]
    if (
        shops and home and (all(each.name for each in beside) if beside else form.says("assin*"))
    ):  # one more subscription
        return Several(category=home, name=title(said, form.take(shops[0])))
    if (
        form.says(f"{_TO}, {_ENDING}")
        and not form.free("MONTH")
        and not form.says("@create|@budget|mensal")
        and any(each.category == home for each in lines)
    ):
        return Several(
            category=Doubt(phrases.unknown("CATEGORY", form.situation.categories))
        )  # it may be part of a line
    run = next(iter(shops or ([] if "category" in form.earlier else runs)), None)
    form.take_all("SHOP")
    return stated(category=run and title(said, form.take(run)))


def recurrence(form: Filling) -> Several:
    """Once, every month, or every so many."""
    every = form.take_first("DURATION", within="cada|de [DURATION]")
    if every or form.hears(
        "anual, todo MONTH, todo mes de, mensal de MONTH, sempre em MONTH, semestral|trimestral|bimestral"
    ):
        months = (
            every.value.months
            if every
            else next(
                (size for word, size in (("semestral", 6), ("trimestral", 3), ("bimestral", 2)) if form.says(word)), 12
            )
        )
        return Several(everyMonths=months, once=None)
    if (known := _line(form)) and known.month and known.due_day and not form.says("mensal"):
        return Several(month=str(known.month), everyMonths=12)  # a bill that is not monthly is yearly
    if form.says(MONTHLY) or "until" in form.args:
        return Several(once=None)
    passing = form.says(f"{ONCE}, {_ARRIVED}, extra|extras|adicional|matricula|rematricula")
    passing = passing and not form.says(f"{ONWARD}, passa|passar|vai pra, YEAR ... pra @amount")
    in_a_month = form.says("em|pra|pro|no|de MONTH, DAY, YEAR") and not form.says(
        f"{ONWARD}, comec*|passa|passar|agora"
    )
    dated = "month" in form.args and ("dueDay" not in form.args or not form.says("mensalidade|assin*|comec*"))
    this_month_alone = (
        form.says("nesse|esse mes, NOW") and form.free(*AMOUNTS) and "month" in form.args and not form.says(ONWARD)
    )
    passing = passing or (
        form.says("so esta|essa|ta vez, depois volta, deve sair|ficar|dar|custar, pretendemos|pretendo")
        and "month" in form.args
    )
    return stated(
        once=bool(passing or this_month_alone or (not form.earlier and not _line(form) and dated and in_a_month))
        or None
    )


def planned_month(form: Filling) -> str | None:
    """ "Vence em 20 de janeiro" gives both the day and the month."""
    dated = [
        each
        for each in form.said.all("DAY")
        if each.value and each.value.day_of_month is None and any(map(str.isdigit, each.text))
    ]
    found = times.coming_month(form) or next((str(Month.of(each.value.ahead.first)) for each in form.take(dated)), None)
    if any(each.text.startswith(("fim ", "final ")) for each in form.free("DAY")):
        found = found or str(Month.of(form.said.today) + 1)
    form.take_all("YEAR")
    return found


def planned_amount(form: Filling) -> Several:
    known = _line(form)
    found = new_amount(form, amounts.exact(known.amount) if known else None)
    if (
        not found
        and known
        and "amount" not in form.earlier
        and form.args.keys() & {"dueDay", "rollover", "card", "until"}
    ):
        found = Several(amount=amounts.number(amounts.exact(known.amount)))
    fell_due = known and known.due_day and not known.month and known.due_day < form.said.today.day
    if fell_due and found.get("amount") == 0 and "month" not in form.args:
        found["month"] = str(Month.of(form.said.today) + 1)  # this month's has been charged
    if known and form.args.get("once") and form.args.get("dueDay") == known.due_day:
        found["dueDay"] = None
    elif known and known.due_day and not form.args.get("once") and "dueDay" not in form.args:
        found["dueDay"] = known.due_day
    return found


def new_amount(form: Filling, now: Fraction | None) -> Several:
    """The tools take a line's whole amount, but for a single month they take only what is added."""
    sign, by = -1 if form.says(_DOWN) else 1, form.says(_BY) and not form.says(_TO)
    percent, price = form.take_first("PERCENT"), amounts.price(form)
    if isinstance(price, Price) and price.currency not in (None, form.situation.currency or "BRL"):
        return Several(amount=Doubt(phrases.ONLY_OUR_CURRENCY))
    if price is None and form.args.get("once") and "amount" in form.earlier and not form.earlier.get("once"):
        price = Price(Fraction(str(form.earlier["amount"])))  # "só esse mês", of the change that waits
    if price is None and now is not None and (percent or form.says("pela|na metade")):
        by, price = True, Price(round(now * (percent.value if percent else 50) / 100, 2))
    if price is None:
        return (
            Several(amount=0)
            if form.hears(_ENDING) and "amount" not in form.earlier and "until" not in form.args
            else Several()
        )
    if isinstance(price, Doubt):
        return Several(amount=price)
    if form.args.get("once"):
        is_level = (
            now is not None
            and not (by or form.says("extra|adicional"))
            and (form.says("BILL ... vem|vira|veio|vai|ficou|sera ... @amount") or not form.says(_APART))
        )
        extra = price.amount - now if now and is_level else price.amount * (sign if by else 1)
        if extra < 0 and now:  # an extra cannot be negative, so the line itself is lower for that month
            month = form.args.get("month", str(Month.of(form.said.today)))
            return Several(amount=amounts.number(now + extra), once=None, until=month)
        return Several(amount=amounts.number(extra))
    if by and now is None:
        return (
            Several(amount=Doubt(phrases.NEW_TOTAL))
            if form.says("@raise|@lower")
            else Several(amount=amounts.number(price.amount))
        )
    return Several(amount=amounts.number(now + price.amount * sign if by and now is not None else price.amount))


def moved(form: Filling) -> Several:
    """Between two categories: "passa 100 do lazer pro mercado"."""
    source = form.take_all(
        "CATEGORY", "SHOP", within="@of|tirando|desconta o|a? orcamento|verba|categoria? de? [CATEGORY|SHOP]"
    )[:1]
    target = (
        form.take_all("CATEGORY", "SHOP")[:1] or [each for each in form.said.all("CATEGORY") if each not in source][:1]
    )
    return stated(from_=_category_of(form, source), to=_category_of(form, target))


def _category_of(form: Filling, tokens: Sequence[Token]) -> str | Doubt | None:
    return spending.category(Filling(form.said.only(tokens), {}, {}))
