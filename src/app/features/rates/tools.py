"""The use cases, and their declarations as tools."""

from ...unit_of_work import UnitOfWork
from ..operation import Done, write
from . import pt_br
from .schemas import SetRateArguments


def set_rate(uow: UnitOfWork, args: SetRateArguments) -> Done:
    day = args.date or uow.today
    uow.save(uow.rates.set(args.to_domain(day)))
    return Done(args.completed(date=day), pt_br.rate_set(args, day))


OPERATIONS = (
    write(
        "setRate",
        "Informar uma cotação",
        "Store an exchange rate (cotação).",
        set_rate,
        cues="cotação euro dólar câmbio",
    ),
)
