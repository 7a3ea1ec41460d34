"""Which day or month a request is about, or how far ahead it looks."""

import re
from datetime import timedelta
from typing import Literal

from .....contexts.agent import Json
from .....shared import Month
from .. import phrases
from ..spotting import TIMES, Period, Reading, Token
from .filling import Doubt, Filling

Lean = Literal["past", "near", "soon"]
_RECENT_MONTHS = 4
_LONGEST_AGO = 270
_MOST_DAYS_AHEAD = 366
_STEPS = {"anterior": -1, "seguinte": 1}
_PAST = """
    foi|foram|era|veio|ficou|deu|gastamos|gastei|gastou|fechou|venceu|sobrou|estourou|paguei|pagamos|teve|tinha|@camein,
    realizado|respeitou|respeitamos|cumpriu|cumprimos|estouramos|ficamos|fechamos"""
FUTURE = "@will|vem|virao|vira|tera|teremos|previsto|previsao, a partir, passa|passo|passaremos a"
_LAST_ONE = "no|o|do|a|da|na passado|anterior|passada, fatura passada|anterior, ultima fatura"
_ALREADY_DUE = "quanto ... paguei|pagamos ... fatura, fatura ... que eu|nos? paguei|pagamos, venceu|atrasada|vencida"
_NEXT_ONE = "no|o|do|a|da|na proximo|seguinte|proxima $"
BACK = "DURATION antes, MONTH antes, mes antes, volta|retroced*|recua mais? DURATION"
FORTH = "DURATION depois, MONTH depois"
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
        return ahead if behind > _RECENT_MONTHS and said.says(FUTURE) and not said.says(_PAST) else past
    recent = _RECENT_MONTHS // 2 if lean == "soon" or said.says(FUTURE) else _RECENT_MONTHS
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
    if earlier and form.says(f"{_LAST_ONE}, {_NEXT_ONE}, {BACK}, {FORTH}"):
        length = form.take_first("DURATION")
        form.take_all("MONTH", within=f"{BACK}, {FORTH}")
        steps = (length.value.months if length else 1) * (1 if form.says(f"{_NEXT_ONE}, {FORTH}") else -1)
        return str(Month.parse(earlier.get("month") or earlier.get("shown") or str(Month.of(said.today))) + steps)
    found = [each for each in form.free("MONTH", "YEAR") if each.word == "MONTH" or each.value.past.first > said.today]
    if found and is_a_step(found[-1], earlier):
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


def is_a_step(token: Token, earlier: Json) -> bool:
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


def since(form: Filling) -> str | Doubt | None:
    token = form.take_first(*TIMES)
    return None if not token else str(token.value.past.first) if token.value else Doubt(phrases.NO_SUCH_DAY)


def reminder_day(form: Filling) -> str | Doubt | None:
    """A span or a month is remembered when it starts."""
    if not form.free("DAY") and (span := form.take_first("SPAN", "MONTH")) and span.value.ahead.first > form.said.today:
        return str(span.value.ahead.first)
    return day_ahead(form)
