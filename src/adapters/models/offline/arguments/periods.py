"""The stretch of time that a question covers: a run of months or days, or two months side by side."""

from datetime import date, timedelta

from .....shared import Month
from .. import phrases
from ..spotting import TIMES, Period, Token
from .filling import Doubt, Filling, Several
from .times import BACK, FORTH, FUTURE, is_a_step, month, period_of

NO_PERIOD = dict.fromkeys(("month", "toMonth", "since", "until"))
_AVERAGED_MONTHS = 3
_VAGUE = ("no mes", "do mes", "o mes")
_SINCE = "desde o|a? @time, @time pra ca, @time em diante, a partir @of? @time, @time ateagora, depois do|de @time"
_UNTIL = "ate o|a? [@time]"
_EVER = "desde sempre, desde o comeco|inicio, desde que comec*, todos os tempos, historico todo|completo"
_COMPARED = (
    "@compare, mais|menos|melhor|pior ... do? que @time|em|no|o, maior|menor do? que @time|em|no|o, "
    "junta|soma|junto com MONTH"
)
_CHANGED = "subiu|aumentou|diminuiu|baixou|variou"
_TREND = "mesames, evolu*, aumentando|aumentado|subindo|subido|diminuindo|caindo, ultimos meses, qual|que mes eu|nos"


def period(form: Filling) -> Several | None:
    """As `spending` takes it: whole months where it can be, or else dates. An average is of finished months."""
    said, earlier, now = form.said, form.earlier, Month.of(form.said.today)
    stepping = said.within(f"{BACK}, {FORTH}", "MONTH") if earlier else []
    tokens = form.take(each for each in form.free(*TIMES) if not (is_a_step(each, earlier) or each in stepping))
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
    if first > now.last_day and not form.says(FUTURE):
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
    if not (many or form.says(f"@average, qual|que mes, {_SINCE}, {_TREND}, {_EVER}")) or form.says(FUTURE):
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
