"""What money earns while it waits."""

from datetime import date
from decimal import Context, Decimal

from attrs import frozen

_EXACT = Context(prec=28)


@frozen
class Cdi:
    """The interbank rate, which savings in Brazil are measured by."""

    on: date
    yearly: Decimal
    """In percent."""

    @property
    def monthly(self) -> Decimal:
        """In percent, to four places."""
        growth = _EXACT.power(_EXACT.add(1, _EXACT.divide(self.yearly, 100)), _EXACT.divide(1, 12))
        return _EXACT.multiply(_EXACT.subtract(growth, 1), 100).quantize(Decimal("0.0001"), context=_EXACT)
