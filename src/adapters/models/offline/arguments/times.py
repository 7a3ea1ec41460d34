"""Which day, month or span a request is about."""

import re
from datetime import date, timedelta
from typing import Literal

from .....contexts.agent import Json
from .....shared import Month
from .. import phrases
from ..spotting import TIMES, Period, Reading, Token
from .filling import Doubt, Filling, Several

Lean = Literal["past", "near", "soon"]
NO_PERIOD = dict.fromkeys(("month", "toMonth", "since", "until"))
_RECENT_MONTHS = 4
_LONGEST_AGO = 270
_AVERAGED_MONTHS = 3
_MOST_DAYS_AHEAD = 366
_STEPS = {"anterior": -1, "seguinte": 1}
_VAGUE = ("no mes", "do mes", "o mes")
_PAST = """
    foi|foram|era|veio|ficou|deu|gastamos|gastei|gastou|fechou|venceu|sobrou|estourou|paguei|pagamos|teve|tinha|@camein,
    realizado|respeitou|respeitamos|cumpriu|cumprimos|estouramos|ficamos|fechamos"""
_FUTURE = "@will|vem|virao|vira|tera|teremos|previsto|previsao, a partir, passa|passo|passaremos a"
_SINCE = "desde o|a? @time, @time pra ca, @time em diante, a partir @of? @time, @time ateagora, depois do|de @time"
_UNTIL = "ate o|a? [@time]"
_EVER = "desde sempre, desde o comeco|inicio, desde que comec*, todos os tempos, historico todo|completo"
_LAST_ONE = "no|o|do|a|da|na passado|anterior|passada, fatura passada|anterior, ultima fatura"
_ALREADY_DUE = "quanto ... paguei|pagamos ... fatura, fatura ... que eu|nos? paguei|pagamos, venceu|atrasada|vencida"
_NEXT_ONE = "no|o|do|a|da|na proximo|seguinte|proxima $"
_BACK = "DURATION antes, MONTH antes, mes antes, volta|retroced*|recua mais? DURATION"
_FORTH = "DURATION depois, MONTH depois"
_COMPARED = (
    "@compare, mais|menos|melhor|pior ... do? que @time|em|no|o, maior|menor do? que @time|em|no|o, "
    "junta|soma|junto com MONTH"
)
_CHANGED = "subiu|aumentou|diminuiu|baixou|variou"
_TREND = "mesames, evolu*, aumentando|aumentado|subindo|subido|diminuindo|caindo, ultimos meses, qual|que mes eu|nos"
_NOT_ITS_DAY = """
    pra dar|usar|levar|entregar ... ... [@time],
    pra|pro|ate|todo|toda|vence|vencia|venceu|vencimento|vencendo|chega|entrega o|a|em|e|no|na? [@time], [amanha],
    @will|devolve|devolvo|devolvemos|devolver|pagar|prometeu|promete|resto|restante ... [@time],
    que|me|PRONOUN paga|pagam ... [@time], so|pode ... @secret|saber|ver ... [@time], ate ... ... [@time],
    @to @article? aniversario|festa|casamento|show|formatura @of? _? @of [@time], @to @article _ de|do|da [@time],
    passagem|passagens|SHOP|@noun de|pra [MONTH], aniversario|festa|casamento|show|viagem|prova ... e [@time],
    festa|aniversario|churrasco|casamento|show|viagem|jogo de|do|da [@time] ... @ispent,
    @camein ... @of _ de|do|da [@time], que dei|fiz [@time], devo|devendo ... @of _ de [@time],
    dinheiro @of _ do [@time], disse|falou|jurou|prometeu que ... [@time], PAUSE pago em [MONTH],
    que eu|nos tinha ... [@time], desde [@time]"""


def period_of(said: Reading, token: Token, lean: Lean) -> Period:
    """ "Março" lies behind in "quanto gastamos", and ahead in "quanto vamos gastar"."""
    past: Period = token.value.past
    ahead: Period = token.value.ahead
    behind = Month.of(said.today).since(Month.of(past.first))
    if lean == "past":
        return ahead if behind > _RECENT_MONTHS and said.says(_FUTURE) and not said.says(_PAST) else past
    recent = _RECENT_MONTHS // 2 if lean == "soon" or said.says(_FUTURE) else _RECENT_MONTHS
    return ahead if behind > (12 - _RECENT_MONTHS if said.says(_PAST) and lean != "soon" else recent) else past


def day(form: Filling) -> str | Doubt | None:
    """When something happened. "Semana passada" is no day, and it is not today either."""
    apart = form.said.within("PAUSE no|na|em? [DAY]", "DAY")
    others = form.free(*TIMES, within=_NOT_ITS_DAY if not form.earlier else "ate|vence [@time]")
    form.take(token for token in others if token not in apart)
    form.take(token for token in form.free("DAY") if token.value and token.value.past.first > form.said.today)
    form.take(each for each in form.free("DAY", within="na [DAY]") if each.text[0].isdigit())  # "na 25 de Março"
    found = form.take_all("DAY")
    if any(token.value is None for token in found):
        return Doubt(phrases.NO_SUCH_DAY)
    days = {token.value.past.first for token in found}
    if (
        any((form.said.today - each).days > _LONGEST_AGO for each in days)
        and not form.says("passado|YEAR")
        and not any(re.search(r"\d{4}|/.*/", each.text) for each in found)
    ):
        return Doubt(phrases.WHICH_DAY)  # "6 de dezembro", said in November, is more likely still to come
    if len(days) > 1:
        days.discard(form.said.today)  # "lembrei hoje do uber de sexta"
    vague = [token for token in form.take_all("SPAN", "MONTH", "YEAR") if token.value.past.last < form.said.today]
    referred = form.says(
        "PART, CATEGORY|LINE|SHOP|conta|mensalidade|boleto|referente|@wages|@windfall de|do|a|ao? MONTH"
    )
    if len(days) > 1 or (vague and not days and not referred):
        return Doubt(phrases.WHICH_DAY)
    return str(days.pop()) if days else None


def day_ahead(form: Filling) -> str | Doubt | None:
    """A day still to come, or the end of a span."""
    if length := form.take_first("DURATION"):
        return str(form.said.today + timedelta(length.value.days or length.value.months * 30))
    found = form.free(*TIMES)
    found = [token for token in found if "NOW" not in token.tags] or found
    if not (token := next(iter(form.take(found[:1])), None)):
        return None
    return str(token.value.ahead.last) if token.value else Doubt(phrases.NO_SUCH_DAY)


def days_ahead(form: Filling) -> int | None:
    form.take_all("MONTH", within="BILL de|do [MONTH]")
    ends = [token.value.ahead.last for token in form.take_all(*TIMES) if token.value]
    billed = {name for token in form.said.all("BILL") for name in token.value}
    later = (each for each in form.situation.later_lines if (each.name or each.category) in billed)
    ends += [each.month.last_day for each in later if each.month]
    ends = [end for end in ends if (end - form.said.today).days <= _MOST_DAYS_AHEAD] or ends
    days = (max(ends) - form.said.today).days if ends else None
    if length := form.take_first("DURATION"):
        days = length.value.days or length.value.months * 30
    elif form.earlier and (count := form.take_first("NUMBER")):
        days = int(count.value)
    elif days is None and "days" in form.earlier and form.hears("na|a|da outra|proxima|seguinte"):
        days = form.earlier["days"] + 7
    return days if days is not None and days >= 0 else None


def months_ahead(form: Filling) -> int | None:
    ends = [Month.of(token.value.ahead.last) for token in form.take_all(*TIMES) if token.value]
    months = max(ends).since(Month.of(form.said.today)) + 1 if ends else None
    if length := form.take_first("DURATION"):
        months = length.value.months or -(-length.value.days // 30)
    elif form.earlier and (count := form.take_first("NUMBER")):
        months = int(count.value)
    return months if months and months > 0 else None


def day_of_month(form: Filling, within: str) -> int | None:
    days = [each for each in form.free("DAY", "NUMBER", within=within) if _day_number(each)]
    return _day_number(form.take(days[-1:])[0]) if days else None


def _day_number(token: Token) -> int | None:
    if token.word == "NUMBER":
        return int(token.value) if token.value in range(1, 32) else None
    if token.value and token.value.day_of_month is None and any(map(str.isdigit, token.text)):
        return int(token.value.ahead.first.day)
    return token.value.day_of_month if token.value else None


def month(form: Filling, lean: Lean = "near") -> str | None:
    said, earlier = form.said, form.earlier
    if earlier and form.says(f"{_LAST_ONE}, {_NEXT_ONE}, {_BACK}, {_FORTH}"):
        length = form.take_first("DURATION")
        form.take_all("MONTH", within=f"{_BACK}, {_FORTH}")
        steps = (length.value.months if length else 1) * (1 if form.says(f"{_NEXT_ONE}, {_FORTH}") else -1)
        return str(Month.parse(earlier.get("month") or earlier.get("shown") or str(Month.of(said.today))) + steps)
    found = [each for each in form.free("MONTH", "YEAR") if each.word == "MONTH" or each.value.past.first > said.today]
    if found and _is_a_step(found[-1], earlier):
        return str(Month.parse(earlier["month"]) + _STEPS[form.take(found[-1:])[0].text.split()[-1]])
    found = [token for token in found if "NOW" not in token.tags] or found
    found = found or [token for token in form.free("DAY", "SPAN") if _in_another_month(said, token)]
    if found:
        form.take(token for token in found if token.value == found[-1].value)
        return str(Month.of(period_of(said, found[-1], lean).first))
    return str(Month.of(said.today) - 1) if form.says(_LAST_ONE) else None


def past_month(form: Filling) -> str | None:
    return month(form, "past")


def coming_month(form: Filling) -> str | None:
    """From when a change holds."""
    if form.earlier and form.free("MONTH"):
        return str(Month.of(period_of(form.said, form.take_all("MONTH")[-1], "soon").first))
    return month(form, "soon")


def last_month(form: Filling) -> str | None:
    """Until when it holds: "até junho", "por 6 meses"."""
    start = next(
        (each.value.ahead.first for each in form.free("MONTH") if form.said.before(each) != "ate"), form.said.today
    )
    if end := form.take_first("MONTH", "YEAR", within="ate|termina|acaba|MONTH a|o|em? [MONTH|YEAR]"):
        return str(Month.of(end.value.ahead.last))
    length = form.take_first("DURATION", within="por|durante|proximos|sao [DURATION]") or form.take_first("TIMES")
    months = length and (length.value if length.word == "TIMES" else length.value.months)
    return str(Month.of(start) + (months - 1)) if months else None


def bill_month(form: Filling) -> str | Doubt | None:
    """A card's bill goes by the month in which it is due, which its closing day does not settle."""
    named = (
        "@due|fecha|fechou|fechada|fechamento e|foi|era|agora? em|no|na|de|pra? [DAY], "
        "fatura|CARD do|de [DAY], ^ e a? do|de? [DAY] $"
    )
    dated = any(each.value and each.value.day_of_month is None for each in form.free("DAY"))
    card = next((each for each in form.situation.cards if each.name == form.args.get("card")), None)
    if card and card.due_day and form.says(_ALREADY_DUE) and not (form.free("MONTH") or dated):
        form.take_all("DAY", within="paguei|pagamos|venceu ... [DAY]")
        return str(Month.of(form.said.today) - (card.due_day > form.said.today.day))
    if not (days := form.take_all("DAY", within=named)):
        return month(form) if not form.free("DAY", "SPAN") or form.free("MONTH") else None
    if "NOW" in days[-1].tags:
        return None
    if days[-1].value is None:
        return Doubt(phrases.NO_SUCH_DAY)
    if form.says("@closing|fechou|fechada") and not form.says("@due"):
        return Doubt(phrases.WHICH_BILL)
    when = days[-1].value
    if when.day_of_month is None:
        return str(Month.of(period_of(form.said, days[-1], "near").first))
    return str(Month.of((when.past if form.says(_PAST) and not form.says("vence") else when.ahead).first))


def _in_another_month(said: Reading, token: Token) -> bool:
    """ "Dia 5 de julho" names its month as surely as "julho" does."""
    spelt = "/" in token.text or len([word for word in token.text.split() if word.isalpha() and word != "dia"]) > 1
    return bool(
        token.value
        and spelt
        and token.value.day_of_month is None
        and Month.of(token.value.past.first) != Month.of(said.today)
    )


def _is_a_step(token: Token, earlier: Json) -> bool:
    """ "E no mês seguinte?" counts from the month that was asked about, not from this one."""
    return token.word == "MONTH" and "month" in earlier and token.text.split()[-1] in _STEPS


def deadline(form: Filling) -> str | Doubt | None:
    """A bare month is its first day. "Em 6 meses" counts from this one."""
    found, today = form.take_all("DAY", "MONTH", "YEAR"), form.said.today
    if any(token.value is None for token in found):
        return Doubt(phrases.NO_SUCH_DAY)
    for token in reversed(found):
        first, last = token.value.ahead
        if first > today or (token.word == "YEAR" and last > today):
            return str(first if first > today else last)
    if not (length := form.take_first("DURATION")):
        return None
    months, days = length.value.months, length.value.days
    return str((Month.of(today) + months).first_day if months else today + timedelta(days))


def period(form: Filling) -> Several | None:
    """As `spending` takes it: whole months where it can be, or else dates. An average is of finished months."""
    said, earlier, now = form.said, form.earlier, Month.of(form.said.today)
    stepping = said.within(f"{_BACK}, {_FORTH}", "MONTH") if earlier else []
    tokens = form.take(each for each in form.free(*TIMES) if not (_is_a_step(each, earlier) or each in stepping))
    if any(token.value is None for token in tokens):
        return Several(NO_PERIOD, since=Doubt(phrases.NO_SUCH_DAY))
    tokens = [token for token in tokens if token.text not in _VAGUE] or tokens
    if (
        form.says("@average|mensal")
        and all(token.text in _VAGUE for token in tokens)
        and not form.says("diario")
        and form.args.get("groupBy") != "month"
    ):
        return _finished_months(form, now - _AVERAGED_MONTHS)
    if form.args.get("groupBy") == "month" and all(token.text in _VAGUE for token in tokens):
        return _as_arguments((now - 11).first_day, now.last_day)
    if not tokens:
        return _unstated(form)
    return _spanning(form, tokens)


def _finished_months(form: Filling, first: Month) -> Several:
    """A month from before the first expense would only drag an average down."""
    now, since = Month.of(form.said.today), form.situation.spending_since
    first = max(first, Month.of(since)) if since else first
    return _as_arguments(first.first_day, max(first, now - 1).last_day)


def _spanning(form: Filling, tokens: list[Token]) -> Several:
    said, now = form.said, Month.of(form.said.today)
    periods = [period_of(said, token, "past") for token in tokens]
    if form.says("@average") and len(tokens) == 1 and tokens[0].text.endswith("meses"):
        return _finished_months(form, Month.of(periods[0].first) - 1)
    first, last = min(each.first for each in periods), max(each.last for each in periods)
    if len(tokens) == 2 and {token.word for token in tokens} == {"MONTH", "DAY"}:
        if form.said.within(_UNTIL, "DAY"):
            last = periods[1].last if tokens[1].word == "DAY" else last
    elif len(periods) == 1:
        first, last = _opened(form, tokens[0], Period(first, last))
    if first > now.last_day and not form.says(_FUTURE):
        return Several(NO_PERIOD, since=Doubt(phrases.NOT_YET))
    if last == said.today and first.day == 1 and tokens[0].word == "MONTH":
        last = now.last_day  # "de outubro até hoje" is by month, like "desde outubro"
    if tokens[-1].word == "YEAR" and first <= said.today <= last:
        last = now.last_day
    if tokens[-1].word == "SPAN" and first <= said.today < last < now.last_day:
        last = said.today  # what is still to come of this week is only instalments
    return _as_arguments(first, last)


def _unstated(form: Filling) -> Several | None:
    now = Month.of(form.said.today)
    if form.says(f"{_TREND}, {_COMPARED}, {_CHANGED}") and form.args.get("groupBy") in (None, "month"):
        back = 2 if form.says(_TREND) else 1
        return _as_arguments((now - back).first_day, now.last_day)
    if form.hears(_EVER):
        return Several(NO_PERIOD, until=str(form.said.today))
    if "since" in form.earlier and form.says("na|a passada|anterior"):  # the week before the one asked about
        first = date.fromisoformat(form.earlier["since"]) - timedelta(7)
        return _as_arguments(first, first + timedelta(6))
    other = month(Filling(form.said, form.earlier or {"month": str(now)}, form.args, form.taken))
    return Several(NO_PERIOD, month=other) if other else None


def _opened(form: Filling, token: Token, period: Period) -> Period:
    """One time with its other end unsaid: "desde junho", "até o dia 5", "comparado com julho"."""
    today, now = form.said.today, Month.of(form.said.today)
    if form.says(_SINCE) and "NOW" not in token.tags:
        return Period(period.first, max(period.last, now.last_day if token.word == "MONTH" else today))
    if form.says(_UNTIL) and token.word == "DAY":
        return Period(Month.of(period.last).first_day, now.last_day if period.last == today else period.last)
    if token.word == "MONTH" and "groupBy" not in form.args and form.says(f"{_COMPARED}, {_CHANGED}, {_TREND}"):
        other = Month.parse(form.earlier.get("month", str(now)))
        other -= other == Month.of(period.first)
        if form.says(_CHANGED) and not (form.earlier or form.says("@compare")):
            other = Month.of(period.first) - 1
        return Period(min(period.first, other.first_day), max(period.last, other.last_day))
    return period


def _as_arguments(first: date, last: date) -> Several:
    start, end = Month.of(first), Month.of(last)
    if (first, last) != (start.first_day, end.last_day):
        return Several(NO_PERIOD, since=str(first), until=str(last))
    return Several(NO_PERIOD, month=str(start), toMonth=str(end) if end != start else None)


def months(form: Filling) -> Several | None:
    """One month or a run of them, for a tool that takes no days."""
    if form.take(each for each in form.free("SPAN") if (each.value.past.last - each.value.past.first).days < 7):
        return Several(month=Doubt(phrases.ONLY_BY_MONTH))
    many = len({token.value for token in form.free("MONTH")}) > 1 or form.free("YEAR", "SPAN")
    if not (many or form.says(f"@average, qual|que mes, {_SINCE}, {_TREND}, {_EVER}")) or form.says(_FUTURE):
        return Several(month=one, toMonth=None) if (one := month(form)) else None
    if not (found := period(form)) or isinstance(found["since"], Doubt):
        return found
    if found["until"] and not found["since"]:
        return Several(month=str(Month.of(form.said.today) - 11), toMonth=found["until"][:7])
    first, last = found["month"] or found["since"][:7], found["toMonth"] or (found["until"] or "")[:7]
    return Several(month=first, toMonth=last if last and last != first else None)


def dates(form: Filling) -> Several | None:
    """A period for a tool that takes one month, or else dates."""
    found = period(form)
    if found and found["toMonth"]:
        return Several(NO_PERIOD, since=f"{found['month']}-01", until=str(Month.parse(found["toMonth"]).last_day))
    return found


def since(form: Filling) -> str | Doubt | None:
    token = form.take_first(*TIMES)
    return None if not token else str(token.value.past.first) if token.value else Doubt(phrases.NO_SUCH_DAY)


def compared(form: Filling) -> Several:
    """The later month stands beside the earlier. One named after "que" or "com" is what this one is compared with."""
    now = Month.of(form.said.today)
    other = form.free(
        "MONTH", within="que|com|ou|relacao|comparado|x|contra a|ao|o|em|no|de|do? [MONTH], mesmo|mesma ... [MONTH]"
    )
    other = other or [each for each in form.free("MONTH") if each.text.endswith("atras")]
    if len(form.free("MONTH")) > 2 or form.says("de MONTH a|ate MONTH"):
        return Several()  # a run of months is left for a tool that shows each
    found = sorted(
        {Month.of(token.value.past.first) for token in ([] if form.says(_SINCE) else form.take_all("MONTH"))}
    )
    if len(found) == 1 and other and not form.says("por que MONTH, por que em|no MONTH"):
        found = sorted({*found, Month.parse(form.earlier.get("month", str(now)))})
    if not found:
        return Several()
    return Several({"month": str(found[-1]), "with": str(found[0]) if found[0] < found[-1] - 1 else None})


def reminder_day(form: Filling) -> str | Doubt | None:
    """A span or a month is remembered when it starts."""
    if not form.free("DAY") and (span := form.take_first("SPAN", "MONTH")) and span.value.ahead.first > form.said.today:
        return str(span.value.ahead.first)
    return day_ahead(form)
