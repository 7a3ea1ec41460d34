"""The lines of the plan, spending and income alike, and the bills among them."""

from collections.abc import Sequence
from fractions import Fraction

from .....contexts.agent import KnownIncome, KnownLine
from .....shared import Month, fold
from .. import phrases
from ..spotting import AMOUNTS, Price, Token
from . import amounts, people, spending, times
from .filling import Doubt, Filling, Several, named, one_of, stated
from .texts import title

_ONCE = """
    so|apenas|somente|unicamente em|no|nesse|esse|de|pra|pro? MONTH, so|apenas|somente naquele|aquele mes, uma vez so,
    so uma|dessa vez, unico|unica|pontual|avulso|excepcional*, MONTH apenas|somente|so $, so ... nesse|esse mes"""
_MONTHLY = "@recurring|mensalidade|recorrente, todo DAY, @amount no|num|do|o? MONTH a? mais|menos"
_ONWARD = "a partir, em diante, pra frente, doravante"
_BY = """
    @raise|@lower|tira ... em [@amount], @raise|@lower|mais de? uns? [@amount], tira [@amount] do|da,
    [@amount] a mais|menos,
    [@amount] de aumento|reajuste"""
_APART = "extra|extras|adicional|separa|separar|reserva|reservar|matricula|rematricula|material|taxa|previsto"
_USUAL = "tirar|ganhar|receber|entrar|faturar so|apenas|menos, so|apenas vou? @earn|tirar|faturar, fraco|fraca"
_TO = "pra|pro uns? @amount"
_DOWN = "@lower|menos|tira|cai|caiu|desconto"
_ENDING = (
    "tirei|retir*|zera|zerar|zere|@cancel|@remove|acabou|terminou|terminei|quitei|sai|saimos, "
    "nao vamos|vou? mais, nao pagamos|pago|tem|temos|recebo mais"
)
_ARRIVED = "chegou|veio|chegaram|vai|vem ... BILL, BILL ... chegou|veio"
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
    if form.says(_MONTHLY) or "until" in form.args:
        return Several(once=None)
    passing = form.says(f"{_ONCE}, {_ARRIVED}, extra|extras|adicional") and not form.says(_ONWARD)
    in_a_month = form.says("em|pra|pro|no|de MONTH, DAY, YEAR") and not form.says(
        f"{_ONWARD}, comec*|passa|passar|agora"
    )
    dated = "month" in form.args and ("dueDay" not in form.args or not form.says("mensalidade|assin*|comec*"))
    this_month_alone = (
        form.says("nesse|esse mes, NOW") and form.free(*AMOUNTS) and "month" in form.args and not form.says(_ONWARD)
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
    found = _new_amount(form, amounts.exact(known.amount) if known else None)
    if (
        not found
        and known
        and "amount" not in form.earlier
        and form.args.keys() & {"dueDay", "rollover", "card", "until"}
    ):
        found = Several(amount=amounts.number(amounts.exact(known.amount)))
    if known and form.args.get("once") and form.args.get("dueDay") == known.due_day:
        found["dueDay"] = None
    elif known and known.due_day and not form.args.get("once") and "dueDay" not in form.args:
        found["dueDay"] = known.due_day
    return found


def _new_amount(form: Filling, now: Fraction | None) -> Several:
    """The tools take a line's whole amount, but for a single month they take only what is added."""
    sign, by = -1 if form.says(_DOWN) else 1, form.says(_BY) and not form.says(_TO)
    percent, price = form.take_first("PERCENT"), amounts.price(form)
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
    source = form.take_all("CATEGORY", "SHOP", within="@of|tirando|desconta o|a? orcamento|verba? de? [CATEGORY|SHOP]")[
        :1
    ]
    target = (
        form.take_all("CATEGORY", "SHOP")[:1] or [each for each in form.said.all("CATEGORY") if each not in source][:1]
    )
    return stated(from_=_category_of(form, source), to=_category_of(form, target))


def _category_of(form: Filling, tokens: Sequence[Token]) -> str | Doubt | None:
    return spending.category(Filling(form.said.only(tokens), {}, {}))


def bill(form: Filling) -> str | Doubt | None:
    found = form.free("BILL")
    bills = [each.name or each.category for each in form.situation.all_lines if each.due_day]
    if not found and "bill" not in form.earlier:
        return form.name("LINE") or Doubt(phrases.which("BILL", bills))
    name = named(form.take(found))
    form.take(each for each in form.free("SHOP", "CATEGORY") if "BILL" not in each.tags)
    return name


def bill_month(form: Filling) -> str | None:
    """ "O aluguel de novembro". Any other month is when something else happens."""
    token = form.take_first("MONTH", within="BILL|conta|boleto|mensalidade|referente|o|a de|do|a|ao? [MONTH]")
    later = (each.month for each in form.situation.later_lines if (each.name or each.category) == form.args.get("bill"))
    month = Month.of(times.period_of(form.said, token, "near").first) if token else next(later, None)
    return str(month) if month else None


def bill_payment(form: Filling) -> Several:
    """The tool knows what is open, so only another amount is given."""
    if form.says(
        "BILL ... e|depois ja|ainda? @ispent|@bought|@sent|@saved|@camein|dei @amount, @amount @of|@at SHOP ... BILL"
    ):
        return Several()  # that amount is of something else
    partial = form.says("@amount dos @amount") or form.hears(
        "metade, so|apenas|somente uma? parte, parte|parcial*, restante|resto|falta|faltam|faltando, "
        "so|apenas [@amount] do|da"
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


def _incomes(form: Filling, member: object) -> list[KnownIncome]:
    return [each for each in form.situation.incomes if each.member == member]


def _income(form: Filling) -> KnownIncome | None:
    own = _incomes(form, form.args.get("member") or form.situation.member)
    return next((each for each in own if each.name == form.args.get("name")), None)


def _own_income(form: Filling, member: object) -> KnownIncome | Doubt | None:
    """The member's line that the message names. "Salário" is also the line with no name, or their only one."""
    own, found = _incomes(form, member), form.free("INCOME")
    fitting = [each for each in own if any(each.name in token.value for token in found)]
    fitting = [each for each in fitting if all(each.name in token.value for token in found)] or fitting
    form.take(found if fitting else ())
    if len(fitting) > 1:
        exactly = [each for each in fitting if any(fold(each.name or "") == token.text for token in found)]
        return exactly[0] if exactly else one_of("INCOME", [each.name or "" for each in fitting])  # type: ignore[return-value]
    if (
        not fitting
        and form.says("salario*|pagamento|ordenado|renda|ganho|ganha|ganhar|aumento|recebo|recebe")
        and not form.says("decimo")
    ):
        fitting = [each for each in own if fold(each.name or "salario") == "salario"] or own[: len(own) == 1]
    return next(iter(fitting), None)


def _source(form: Filling) -> str | None:
    if form.says("decimo"):
        return phrases.THIRTEENTH
    said = form.rest
    found = [
        token
        for token in said.tokens
        if not token.tags.isdisjoint(("@windfall", "@voucher")) or token.text.startswith(("vr", "vale"))
    ]
    sources = (
        match[0] for match in said.matches("@amount mensal? @of|com um|uma? [_], vendi|vendeu|vendemos @article? [_]")
    )
    found += [
        token for token in sources if said.is_content(token) or token.word in ("CATEGORY", "pensao", "aposentadoria")
    ]
    return title(said, form.take(found[:1]))


def received(form: Filling) -> Several:
    """Whose income arrived, which one, and how much: what was planned, unless the message says."""
    member = people.actor(form)
    owners = {
        each.member for each in form.situation.incomes for token in form.free("INCOME") if each.name in token.value
    }
    if not member and len(owners) == 1 and not form.says("@mine|recebi|ganhei|@windfall|salario|pagamento"):
        member = owners.pop()
    known = _own_income(form, member or form.earlier.get("member") or form.situation.member)
    found = amounts.amount(form)
    if isinstance(known, Doubt):
        return stated(member=member, amount=found, name=None if found else known)
    if found is None and known and "amount" not in form.earlier:
        found = amounts.number(amounts.exact(known.amount))
    extra = not known and form.says(
        "vendi|vendeu|vendemos|presente|premio|restituicao|sorteio|rifa|bolao|heranca|bonus|plr|extra, me deu"
    )
    return stated(member=member, amount=found, name=known.name if known else _source(form), extra=extra or None)


def income_line(form: Filling) -> Several:
    """A second income has a name, so that it does not take the salary's place."""
    member = form.args.get("member")
    usual = form.says(_USUAL)
    another = not usual and (
        form.says("tambem|outra|segunda|extra|alem") or (form.says("@windfall") and not form.free("INCOME"))
    )
    source = (
        None
        if usual or (form.says("salario") and not form.says("decimo|alem"))
        else _source(Filling(form.rest, {}, {}))
    )
    known = None if (another or source) and not form.free("INCOME") else _own_income(form, member)
    own = _incomes(form, member)
    if form.says(f"{_ONCE}, ferias|terco, em|pra MONTH recebo|entra|cai, ficou de") and not (
        usual or form.says("salario|INCOME")
    ):
        known, another = None, True
    if not (known or source or another or form.earlier) and own:
        known = next(
            (each for each in own if fold(each.name or "salario") == "salario"), own[0] if len(own) == 1 else None
        )
        known = known or Doubt(phrases.which("INCOME", [each.name or "" for each in own]))
    name = known if isinstance(known, Doubt) else known.name if known else source and _source(form)
    passing = (
        form.says(f"{_ONCE}, decimo|bonus|plr|ferias|terco|restituicao")
        or (usual and form.says("MONTH"))
        or (not known and form.says("@windfall|extra|@client|servico, ficou de"))
    )
    once = passing and not form.says(f"{_MONTHLY}, {_ONWARD}")
    if another and not (name or once or form.earlier) and own:
        name = Doubt(phrases.INCOME_NAME)
    return stated(name=name, once=once or None)


def payday(form: Filling) -> Several:
    """The day that a change names, as against "o salário do quinto dia útil", which only tells which."""
    form.take_all("WORKDAY", "DAY", within="salario|pagamento|adiantamento do [WORKDAY|DAY]")
    if workday := form.take_first("WORKDAY"):
        return Several(payBusinessDay=workday.value or Doubt(phrases.WHICH_WORKDAY), payDay=None)
    return stated(payDay=None if form.args.get("once") else times.day_of_month(form, "DAY"))


def income_month(form: Filling) -> str | None:
    days = form.take_all("DAY") if form.args.get("once") else []
    dated = next((str(Month.of(each.value.ahead.first)) for each in days if each.value), None)
    return planned_month(form) or dated or (f"{form.said.today.year}-12" if form.says("decimo") else None)


def income_amount(form: Filling) -> Several:
    known = (
        _income(form) if form.args.get("name") or not form.args.get("once") or form.says(f"salario, {_USUAL}") else None
    )
    if form.hears("demitid*|desempregad*, perdi|perdeu o emprego, sem renda|salario") and not form.free(*AMOUNTS):
        return Several(amount=0)
    found = _new_amount(form, amounts.exact(known.amount) if known else None)
    if (
        not found
        and known
        and "amount" not in form.earlier
        and form.args.keys() & {"payDay", "payBusinessDay", "account", "until"}
    ):
        return Several(amount=amounts.number(amounts.exact(known.amount)))
    return found


def thirteenth(form: Filling) -> str | None:
    return f"{form.said.today.year}-12" if form.says("decimo") and "month" not in form.args else None
