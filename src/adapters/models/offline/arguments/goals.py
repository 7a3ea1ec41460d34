"""Which goal is meant, and what is put into it or changed about it."""

from fractions import Fraction
from itertools import takewhile

from .....contexts.agent import KnownGoal
from .....shared import words
from .....shared.month import add_months
from .. import phrases
from ..spotting import AMOUNTS, vocabulary
from . import amounts, times
from .filling import Doubt, Filling, Several, one_of, stated
from .texts import phrase, title

MOVING = "@postpone|atras*|prazo, DURATION depois|antes, DURATION a mais, mais DURATION"
_NAMED = (
    "@goal nova|novo? @of|pra|pro [_], @goal [@noun], "
    "@saved|botei|coloquei|falta ... @to|@at|@of a|o? [_], @trip @to|@of|no|na [_]"
)
_OUT = "@withdrew|tirar|tira|peguei|pegamos|pegou|mexer|mexi, MINUS @amount"
_IN = "@sent|@saved ... @at|@to GOAL|@goal"
_FROM_ITS_MONEY = """
    @withdrew|tira|tirar|tirando|tirado|tirados|saiu|desconta|descontar|abate|abater ... do|da
        @article? [GOAL|@trip|@goal],
    sai|saindo|veio do|da @article? [GOAL|@trip|@goal], usando|usei|usamos|usa|pela a|o|nossa? [GOAL|@goal],
    @amount|@paid|@bought|foi ... com a|o|nossa? [GOAL|@goal] $,
    @paid|@bought|@ispent ... ... com a|nossa [GOAL|@goal], conta|e da [@trip],
    @withdrew|tira|tirar|saiu|desconta de [GOAL],
    dinheiro|fundo|caixinha|verba|euros|dolares @of [GOAL|@trip|@goal],
    com o|a|os? dinheiro|CURRENCY que? ... [guardado|guardados|guardamos|juntamos|separamos] @to? @article?
        [GOAL|@trip]?,
    meta @of? [GOAL], PAUSE da|pela [GOAL] $"""
_ALREADY = (
    "ja temos|tenho|tem|juntamos|guardamos|juntei|guardei|com uns? [@amount], "
    "[@amount] ja? guardado*|juntado*, comec* com [@amount]"
)
_PETTY = 300


def _open(form: Filling) -> list[KnownGoal]:
    return [each for each in form.situation.goals if not each.archived]


def goal(form: Filling) -> str | Doubt | None:
    """By its name; failing that, "a viagem" or "os euros" is the one goal that can be."""
    if (
        form.says("a|na|da outra")
        and not form.free("GOAL")
        and (last := form.earlier.get("goal") or form.earlier.get("name"))
    ):
        return one_of("GOAL", [each.name for each in _open(form) if each.name != last])
    if found := form.name("GOAL"):
        form.hears("@trip")
        return found
    said, goals = form.rest, _open(form)
    others = [run for run in said.things() if "@trip" not in run[0].tags]
    if not form.situation.goals:  # a host may give the tools without the names
        return next((said.typed(form.take(run)) for run in others), None)
    placed = {match[0].place for match in form.said.matches(_NAMED)}
    if any(run[0].place in placed for run in others):
        return Doubt(phrases.unknown("GOAL", [each.name for each in goals]))
    codes = {
        token.value.currency if token.word == "MONEY" else token.value for token in form.said.all("MONEY", "CURRENCY")
    }
    foreign = [each for each in goals if each.currency != form.situation.currency]
    fitting = [each for each in foreign if each.currency in codes]
    if not fitting and form.hears("@trip"):
        fitting = foreign or [each for each in goals if set(words(each.name)).isdisjoint(vocabulary().lists["notrip"])]
    return one_of("GOAL", [each.name for each in fitting]) if fitting else None


def needed_goal(form: Filling) -> str | Doubt | None:
    """With no names to go by, the tool itself says which goals there are."""
    found, names = goal(form), [each.name for each in _open(form)]
    if found or form.earlier.keys() & {"goal", "name"} or not names:
        return found
    earned = form.says("@yield") and not form.said.all("ACCOUNT")
    targets = earned and [each.name for each in _open(form) if "reserva" in words(each.name)]
    sums = [amounts.price_of(token).amount for token in form.said.within("os|nos|aos|dos|pros [@amount]", *AMOUNTS)]
    targets = targets or [each.name for each in _open(form) if each.target and amounts.exact(each.target) in sums]
    return one_of("GOAL", targets or names)


def paying_goal(form: Filling) -> str | Doubt | None:
    """The goal whose money paid for an expense. Merely to name one is not that."""
    if not form.situation.goals or not form.says(_FROM_ITS_MONEY) or form.says("taxa|sinal @of GOAL, GOAL do|da SHOP"):
        return None
    marked = [token for match in form.said.matches(_FROM_ITS_MONEY) for token in match]
    about = form.said.only(each for each in form.said.tokens if each in marked or each.word in ("MONEY", "CURRENCY"))
    if not about.all("GOAL") and len({token.value for token in form.said.all("GOAL")}) == 1:
        about = form.said.only(form.said.all("GOAL"))
    return needed_goal(Filling(about, {}, {}, form.taken))


def spent_from(form: Filling) -> str | Doubt | None:
    return form.name("GOAL", within="@of [GOAL]") if form.says("dinheiro|saiu|usamos|tiramos|meta") else None


def deposit(form: Filling) -> float | Doubt | None:
    earlier = form.earlier.get("amount")
    out = (form.says(_OUT) and not form.says(_IN)) or (isinstance(earlier, int | float) and earlier < 0)
    return amounts.as_argument(amounts.price(form), -1 if out else 1)


def deposit_currency(form: Filling) -> str | None:
    """A bare number is in the goal's own currency, and stays in it when the goal is put right."""
    before = known(form, form.earlier.get("goal"))
    moved = before and "currency" not in form.earlier and form.args.get("goal") != before.name
    return amounts.currency(form) or (before.currency if before and moved else _too_little(form))


def _too_little(form: Filling) -> str | None:
    """Toward 600.000 yen, a bare 300 is in the household's money."""
    own, found = known(form, form.args.get("goal")), form.free("NUMBER")
    petty = own and own.target and len(found) == 1 and found[0].value * _PETTY < amounts.exact(own.target)
    return form.situation.currency if petty and own and own.currency != form.situation.currency else None


def already_saved(form: Filling) -> float | Doubt | None:
    if len(form.free(*AMOUNTS)) > 1:
        form.take_all(*AMOUNTS, within="[@amount] mensal")  # the tool works out the month's part
    return amounts.any_amount(form, _ALREADY) if len(form.free(*AMOUNTS)) > 1 or form.earlier else None


def started_on(form: Filling) -> str | None:
    token = form.take_first(
        "DAY", "MONTH", within="comecamos|comecei|comecou|comecando|inici*|desde|partir ... [@time]"
    )
    return (
        str(token.value.past.first) if token and token.value and form.says("desde|comecamos|comecei|comecou") else None
    )


def new_name(form: Filling) -> str | None:
    if "name" in form.earlier and not form.says("@rename"):
        return None
    said, kinds = form.rest, ("CATEGORY", "GOAL")
    called = phrase(said.after("chamada|chamado, nome de|e?, @goal nova|novo? PAUSE? pra|pro|@of?"))
    called = list(takewhile(lambda token: token.word in (*kinds, "SHOP") or token.word.islower(), called))
    if runs := said.only(called).things(*kinds):
        return title(said, form.take(token for token in called if token.end <= runs[-1][-1].end))
    runs = said.after("@to|comprar|trocar").things(*kinds) or said.things(*kinds)
    trip = [[token] for token in said.tokens if "@trip" in token.tags or token.word == "reserva"]
    return title(said, form.take(next(iter([*runs, *trip]), [])))


def target(form: Filling) -> float | Doubt | None:
    relative = form.says("@raise|@lower ... em @amount, @raise|@lower|mais de? @amount, @amount a mais|menos")
    found, own = amounts.any_amount(form), known(form, form.args.get("goal"))
    if isinstance(found, int | float) and own and own.target and own.target.amount >= 100 * Fraction(str(found)):
        return Doubt(phrases.NEW_TARGET)  # "de 30 mil pra 25"
    return Doubt(phrases.NEW_TARGET) if found and relative and not form.says("pra @amount") else found


def known(form: Filling, name: object) -> KnownGoal | None:
    return next((each for each in form.situation.goals if each.name == name), None)


def delay(form: Filling) -> int | None:
    """In months: "adiar dois meses" is 2, and "antecipar um mês" is -1."""
    if not form.says(MOVING) or form.says("daqui") or any("NOW" not in each.tags for each in form.free("MONTH", "DAY")):
        return None
    if not (length := form.take_first("DURATION")):
        return None
    months: int = length.value.months or round(length.value.days / 30)
    return -months if form.says("antecip*|adiant*|antes") else months


def new_deadline(form: Filling) -> str | Doubt | None:
    own = known(form, form.args.get("goal"))
    return str(add_months(own.deadline, months)) if own and (months := delay(form)) else times.deadline(form)


def archived(form: Filling) -> bool | None:
    if form.hears("desarquiv*|reativ*|reabr*|retom*"):
        return False
    unchanged = not form.args.keys() & {"amount", "deadline", "name"} and not form.free(*AMOUNTS)
    return (unchanged and form.hears("@cancel|engavet*|@remove|abandon*|conclu*|fechei|encerrei")) or None


def own_deadline(form: Filling) -> Several:
    """ "Até setembro" supposes nothing when that is the goal's own month."""
    own = known(form, form.args.get("goal"))
    for token in form.free("MONTH", "YEAR", "DAY"):
        ahead = token.value and token.value.ahead
        if not form.situation.goals or (own and ahead and ahead.first <= own.deadline <= ahead.last):
            form.take([token])
    return stated()


def supposed(form: Filling) -> str | Doubt | None:
    """A thing to be bought is no unknown goal, and a trip with a price is not the one being saved for."""
    found = goal(form)
    priced = form.says(
        "@trip @of|@to ... @amount, @amount ... @of|@at @trip, @trip ... TIMES, viajar ... @amount"
    ) and not form.said.all("GOAL")
    priced = priced or form.says(
        "um|uma GOAL ... @amount, @tobuy @article _ @of GOAL, sem mexer|usar|tirar|tocar ... GOAL"
    )
    return None if priced or (isinstance(found, Doubt) and not form.says("@goal")) else found


def reserve(form: Filling) -> str | Doubt | None:
    found = form.name("GOAL")
    return None if isinstance(found, str) and "reserva" in words(found) else found
