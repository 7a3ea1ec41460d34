"""What "e se…" supposes, and the two offers of "à vista ou parcelado?"."""

from fractions import Fraction

from .....contexts.agent import Json
from .....shared import Month
from .....shared.month import add_months
from .. import phrases
from ..spotting import AMOUNTS, TIMES, Price
from . import amounts, goals, people, spending, times
from .filling import Doubt, Filling, Several, named, stated

SUPPOSITIONS = ("rate", "deadline", "monthlyChange", "purchase", "incomeLoss", "monthlyDeposit")
_MOST_PARTS = 72
_FAR_CHEAPER = 20
_BUYING = "@tobuy|compr*|parcel*|financi*|TIMES|avista|torrar"
_SPARING = "@saving|cort*|sobr*|enxug*|cancel*"
_LOWER = "@lower|tira|menos|cai|caia|cair|caisse|caiu|perd*|cancel*|economiz*|parar"
_RAISING = "@raise, a mais|menos"
_EARNING = "@wages|@earn|@camein|ganh*|receb*|descol*|entrem|entre|entrass*|entrarem|pingar|pingasse"
_TO_A_LEVEL = """
    for|fosse|subir|subisse|cair|caisse|passar|passasse|aumentar|baixar|baixasse|reduzir|ir ... pra @amount,
    mudar|mudarmos|mudasse|alugar|alugarmos ... ... @amount de BILL, BILL de @amount"""
_STOPPING = "parar|parasse|pararmos|cancel*|zerar|cortar|cortasse|cortarmos|eliminar|tirar|sair|saisse"
_LOSS = """
    @jobless, mandad* embora, sem renda|salario|trabalho|trabalhar|receber|@windfall|@client,
    parar|parasse|largar|largasse|sair|saisse ... trabalh*|emprego|empresa,
    nao ... nenhum|nada|mais @windfall|@client, licenca|afastad*|sabatico"""
_DEPOSIT = (
    "guard*|junt*|deposit*|coloc*|bot*|aport*|poup*|separ*|jog*|por|puser|mand* ... [@amount], com [@amount] mensal"
)


def rate(form: Filling) -> Json | Doubt | None:
    """A small number is an exchange rate where a currency is being talked of."""
    if not (form.free("CURRENCY") or form.says("@rate") or "rate" in form.earlier):
        return None
    small = [token for token in form.free(*AMOUNTS) if 0 < amounts.price_of(token).amount < amounts.HIGHEST_RATE]
    if not (quotes := [token for token in small if amounts.price_of(token).amount != 1]):
        return None
    home, goal = form.situation.currency or "BRL", form.args.get("goal")
    said = [token.value.currency if token.word == "MONEY" else token.value for token in form.free("CURRENCY", "MONEY")]
    form.take([*form.free("CURRENCY"), *small])
    held = [each.currency for each in form.situation.goals if not goal or each.name == goal]
    source = next(
        (code for code in (*said, form.earlier.get("rate", {}).get("from"), *held) if code not in (home, None)), None
    )
    value = amounts.number(amounts.price_of(quotes[0]).amount)
    return {"from": source, "to": home, "value": value} if source else Doubt(phrases.WHAT_TO_SUPPOSE)


def whose_income(form: Filling) -> str | Doubt | None:
    """None when it is everybody's."""
    if not form.says("se so? eu|MEMBER, se so? o|a MEMBER, se _ @mine") and form.says(
        "nos, os dois, as duas, ambos|ficassemos|ficarmos|perdermos|perdessemos"
    ):
        form.take_all("MEMBER")
        return None
    found = form.name("MEMBER") or (people.speaker(form) if form.says("eu|me|meu|minha|perco|fico") else None)
    return people.partner(form, found) if found and form.says("so|apenas|somente com|de|do|da|o|a|eu") else found


def income_loss(form: Filling) -> Json | Doubt | None:
    earlier = form.earlier.get("incomeLoss")
    if earlier and (count := amounts.count(form)):
        return dict(earlier, months=count)
    if form.free(*AMOUNTS) or not (form.hears(_LOSS) or (earlier and form.free("DURATION", "MEMBER"))):
        return None
    length = form.take_first("DURATION")
    months = length.value.months if length else 1 if form.take_all("MONTH") else earlier and earlier["months"]
    member = form.name("MEMBER") or (earlier and earlier["member"]) or people.speaker(form)
    return {"member": member, "months": months or Doubt(phrases.FOR_HOW_LONG)}


def monthly_deposit(form: Filling) -> Several:
    """ "Guardando 1.500 por mês" is the whole deposit, and "mais 200 por mês" is more to spare."""
    relative = form.says("mais|menos uns? @amount, @amount ... a mais|menos, economiz*|cort*|gast*|@wages")
    regular = form.says("mensal") or "monthlyDeposit" in form.earlier
    if (
        relative
        or not regular
        or not form.args.get("goal")
        or not (form.says(_DEPOSIT) or "monthlyDeposit" in form.earlier)
    ):
        return stated(monthlyYield=amounts.percent(form) if "monthlyDeposit" in form.earlier else None)
    goal = goals.known(form, form.args["goal"])
    if goal and any(token.value.currency != goal.currency for token in form.free("MONEY")):
        form.take_all("MONEY")
        return Several(monthlyDeposit=Doubt(phrases.IN_THE_GOALS_CURRENCY))
    return stated(
        monthlyYield=amounts.percent(form), monthlyDeposit=amounts.any_amount(form, "" if form.earlier else _DEPOSIT)
    )


def money(form: Filling) -> Several:
    """A purchase, or a change in what is left each month."""
    earlier = form.earlier.get("purchase")
    if form.args.get("goal"):
        form.take_all(*AMOUNTS, within="os|dos|pros|aos [@amount], meta de [@amount]")
    parts = form.take_first("TIMES")
    if not parts and form.says(_BUYING):
        parts = form.take_first("DURATION", within="em|por|durante [DURATION]")
    count = None if not parts else parts.value if parts.word == "TIMES" else parts.value.months
    if not count and len(form.free(*AMOUNTS)) > 1:
        count = amounts.installments(form).get("installments")
    if earlier and not count and (count := _other_count(form, earlier)):
        return Several(purchase=earlier | {"installments": count})
    level, price = _level(form), amounts.whole_price(form, count)
    if price is None and level and (percent := form.take_first("PERCENT") or form.says(f"{_STOPPING}, pela|na metade")):
        share = Fraction(1, 2 if form.says("metade") else 1) if percent is True else percent.value / 100
        return Several(monthlyChange=_monthly_change(form, Price(round(level * share, 2)), level))
    if not isinstance(price, Price):
        again = earlier | {"installments": count or 1} if earlier and (count or form.says("avista")) else None
        return stated(purchase=price or again)
    sparing = form.says(_SPARING) and not form.says(_BUYING)
    recurring = (
        sparing
        or form.says(f"@recurring|mensalidade, parcela de @amount, {_EARNING}, {_RAISING}")
        or (form.says(_TO_A_LEVEL) and level)
    )
    if not count and (recurring or ("monthlyChange" in form.earlier and not form.says(_BUYING))):
        return Several(monthlyChange=_monthly_change(form, price, level))
    return Several(purchase=_purchase(form, price, count))


def _purchase(form: Filling, price: Price, count: int | None) -> Json | Doubt:
    """Money that is saved or earned once is no purchase, and nothing else can be supposed once."""
    if form.args.get("goal") and form.says(_DEPOSIT) and not form.says(f"{_BUYING}, @spend"):
        return Doubt(phrases.ONLY_MONTHLY_DEPOSITS)
    if form.says(f"vend*, {_EARNING}") and not form.says(_BUYING):
        return Doubt(phrases.ONLY_MONTHLY)
    if price.currency not in (None, form.situation.currency):
        return Doubt(phrases.ONLY_OUR_CURRENCY)
    kept: Json = {} if form.rest.things() else form.earlier.get("purchase") or {}
    return kept | stated(amount=amounts.number(price.amount), installments=count)


def _other_count(form: Filling, purchase: Json) -> int | None:
    """After a sofa of 3.600 in 6x, the 12 of "e em 12?" or "esticando pra 12" is no price."""
    numbers = form.free("NUMBER", within="em [NUMBER]")
    if not numbers and "installments" in purchase and not form.free("MONEY", "SHOP"):
        numbers = [token for token in form.free("NUMBER") if token.value * _FAR_CHEAPER < purchase.get("amount", 0)]
    return next(
        (int(each.value) for each in form.take(each for each in numbers if each.value in range(1, _MOST_PARTS + 1))),
        None,
    )


def _level(form: Filling) -> Fraction:
    """What the plan has each month for the line, the category or the salary named."""
    lines = form.situation.all_lines
    if names := {name for token in form.said.all("LINE") for name in token.value}:
        return sum((amounts.exact(each.amount) for each in lines if each.name in names), Fraction(0))
    if form.said.all("CATEGORY"):
        category = spending.category(Filling(form.said, {}, {}))
        return sum((amounts.exact(each.amount) for each in lines if each.category == category), Fraction(0))
    member = named(form.said.all("MEMBER")) or form.situation.member
    own = [each for each in form.situation.incomes if each.member == member and form.says(f"{_EARNING}, aumento")]
    return max((amounts.exact(each.amount) for each in own), default=Fraction(0))


def _monthly_change(form: Filling, price: Price, level: Fraction) -> float | Doubt:
    """Positive when there is more to spare: less spent, or more earned."""
    priced = (each for each in form.said.clauses if each.all(*AMOUNTS, "PERCENT"))
    says = next((each for each in priced if each.says(f"{_LOWER}, {_RAISING}")), form.said).says
    if says("com @amount a mais|menos") and not says("@spend|CATEGORY|LINE|@fee"):
        return amounts.number(price.amount * (-1 if says("a menos") else 1))
    earned = says(f"{_EARNING}, @windfall") and (says("@wages") or not says("@fee")) and not says("@spend")
    if says(_TO_A_LEVEL) and (level or earned):
        return amounts.number((level - price.amount) * (-1 if earned else 1)) if level else Doubt(phrases.BY_HOW_MUCH)
    if says("@windfall") and not says("@recurring|@spend"):
        return Doubt(phrases.ONLY_MONTHLY)
    spent = says(f"@spend|@paid|@fee, {_SPARING}") or form.said.things("CATEGORY", "LINE")
    if earned or (says("aumento") and not spent):
        better = not says(_LOWER)
    elif says(f"{_SPARING}, {_LOWER}, {_RAISING}, @spend") or "monthlyChange" not in form.earlier:
        saves = says(_SPARING) and not says("@spend")
        better = (says(_LOWER) or saves) and not (saves and says("menos"))
    else:
        better = form.earlier["monthlyChange"] > 0
    return amounts.number(price.amount if better else -price.amount)


def deadline(form: Filling) -> Several:
    """A `delay` stays among the arguments only until the goal is known."""
    if form.args.keys() & {"purchase", "monthlyChange", "incomeLoss", "monthlyDeposit"} and not form.says(goals.MOVING):
        form.take_all(*TIMES)
        form.take_all("DURATION", within="!por|durante [DURATION]" if "monthlyChange" in form.args else "")
        return Several()
    months = form.args.get("delay") or goals.delay(form)
    moved = None if months else times.deadline(form)
    if not (months or moved):
        return Several()
    name = form.args.get("goal") or goals.needed_goal(form)
    if not (goal := goals.known(form, name)):
        return stated(goal=name, delay=months, deadline=moved)
    if isinstance(moved, str) and moved[:7] == str(Month.of(goal.deadline)) and not form.said.all("DAY"):
        return Several(deadline=None)
    return Several(goal=name, delay=None, deadline=str(add_months(goal.deadline, months)) if months else moved)


def anything(form: Filling) -> Doubt | None:
    return None if form.args.keys() & {*SUPPOSITIONS, "delay"} else Doubt(phrases.WHAT_TO_SUPPOSE)


def offers(form: Filling) -> Several:
    """The price in cash, perhaps as a discount, against the instalments, perhaps as their total."""
    monthly_yield = amounts.percent(form, "@yield|aplicad*|investid* ... [PERCENT], [PERCENT] mensal")
    discount, parts = form.take_first("PERCENT"), form.take_first("TIMES")
    count = parts.value if parts else form.earlier.get("installments")
    each = form.take_first(*AMOUNTS, within="TIMES iguais|fixas? de [@amount], TIMES [@amount]")
    cash = form.take_first(
        *AMOUNTS, within="[@amount] no|em? avista|METHOD, avista|METHOD @cost|sai|fica|e|faz|fazem? por? [@amount]"
    )
    rest = sorted(amounts.price_of(token).amount for token in form.take_all(*AMOUNTS))
    price = amounts.price_of(cash).amount if cash else rest[0] if rest else None
    part = amounts.price_of(each).amount if each else None
    if not (each or parts or rest[1:]) and "installmentAmount" in form.earlier:
        part = Fraction(str(form.earlier["installmentAmount"]))
    if each and count and price and part and part > price / 2 and count > 2:  # "em 10x 2.300" gives the total
        part /= count
    total = rest[-1] if rest else part * count if part and count else price
    if discount and total and (not cash or not (rest or part)):
        price = round(total * (100 - discount.value) / 100, 2)
    if part is None and total and count:
        part = total / count
    return stated(
        cash=price and amounts.number(price),
        installments=count,
        installmentAmount=part and amounts.number(round(part, 2)),
        monthlyYield=monthly_yield,
    )
