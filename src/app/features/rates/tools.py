"""The use cases, and their declarations as tools."""

from decimal import Decimal

from ....contexts.agent.wire import RateUsed
from ....shared import Money
from ...unit_of_work import UnitOfWork
from ..operation import Done, read, write
from . import pt_br
from .schemas import ConvertArguments, Converted, SetRateArguments


def set_rate(uow: UnitOfWork, args: SetRateArguments) -> Done:
    day = args.date or uow.today
    uow.save(uow.rates.set(args.to_domain(day)))
    return Done(args.completed(date=day), pt_br.rate_set(args, day))


def convert(uow: UnitOfWork, args: ConvertArguments) -> Converted:
    given, target = Money.of(args.amount, args.source), args.target or uow.currency
    amount, rate = uow.rates.convert(given, target, uow.today), uow.rates.in_force(args.source, target, uow.today)
    return Converted(
        given=given, amount=amount, rate=rate.value if rate else Decimal(1), used=rate and RateUsed.of(rate)
    )


OPERATIONS = (
    read(
        "convert",
        "Converter moedas",
        "An amount in another currency, at the stored rate (cotação).",
        convert,
        pt_br.converted,
        cues="converte euro dólar reais cotação",
    ),
    write(
        "setRate",
        "Informar uma cotação",
        "Store an exchange rate (cotação).",
        set_rate,
        cues="cotação euro dólar câmbio",
    ),
)
