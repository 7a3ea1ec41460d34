"""Looking up the central bank's rates. One that the couple typed for a day is never replaced."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal

from attrs import Factory, define

from ....contexts.importing import Line
from ....shared import Cdi, ExchangeRate, OutsideError
from ...ports.feeds import RateFeed
from ...repositories.goals import CDI
from ...unit_of_work import UnitOfWork
from . import pt_br

_ALWAYS = ("USD", "EUR")
_LONGEST_HOLIDAY = timedelta(days=14)
_HOME, _CDI = "BRL", "CDI"


@define
class LookedUp:
    rates: list[ExchangeRate] = Factory(list)
    cdi: tuple[date, Decimal] | None = None
    missed: list[str] = Factory(list)
    """The currencies, or the CDI, that could not be had."""

    def save(self, uow: UnitOfWork) -> tuple[list[str], list[str]]:
        """Gives what is new, and what stays as it was for want of an answer, in words."""
        rates, kept = uow.rates, uow.repository(CDI)
        new = [each for each in self.rates if not _has_its_day(uow, each)]
        for rate in new:
            rates = rates.set(rate)
        uow.save(rates)
        said = [pt_br.rate_found(rate) for rate in {each.source: each for each in new}.values()]
        old = kept.first()
        if self.cdi and (old is None or old.on < self.cdi[0]):
            kept.replace(kept.all(), [cdi := Cdi(*self.cdi)])
            said.append(pt_br.cdi_found(cdi))
        last = {what: old if what == _CDI else rates.in_force(what, _HOME, uow.today) for what in self.missed}
        return said, [pt_br.not_looked_up(what, found.on if found else None) for what, found in last.items()]


def wanted_rates(uow: UnitOfWork, lines: Iterable[Line]) -> dict[str, date]:
    """The currencies in use, each with the first day that needs its rate. The central bank quotes only in reais."""
    quoted = (currency for rate in uow.rates.known for currency in (rate.source, rate.target))
    wanted = dict.fromkeys((*_ALWAYS, *quoted, *(goal.currency for goal in uow.goals)), uow.today)
    for line in (each for each in lines if not uow.rates.in_force(each.amount.currency, _HOME, each.day)):
        wanted[line.amount.currency] = min(line.day, wanted.get(line.amount.currency, uow.today))
    return {currency: day for currency, day in wanted.items() if currency != _HOME}


def look_up(feed: RateFeed | None, wanted: dict[str, date], today: date) -> LookedUp:
    found = LookedUp()
    if feed is None:
        return found
    for currency, since in (each for each in wanted.items() if feed.quotes(each[0])):
        try:
            closes = feed.closes(currency, since - _LONGEST_HOLIDAY, today)
        except OutsideError:
            found.missed.append(currency)
            continue
        earlier = sum((each.on or today) <= since for each in closes)
        found.rates += closes[max(earlier - 1, 0) :]
    with suppress(OutsideError):
        found.cdi = feed.cdi(today)
    found.missed += [] if found.cdi else [_CDI]
    return found


def _has_its_day(uow: UnitOfWork, rate: ExchangeRate) -> bool:
    known = uow.rates.in_force(rate.source, rate.target, rate.on or uow.today)
    return known is not None and known.on == rate.on
