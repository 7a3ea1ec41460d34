"""Exchange rates as rows."""

from datetime import date
from decimal import Decimal

from sqlalchemy import Table

from ...shared import ExchangeRate, Rates
from .decoding import decoding
from .edits import Row
from .rows import Rows
from .schema import household_table, text

rates = household_table(
    "rates", text("pair"), text("day"), text("source"), text("target"), text("value"), key=["pair", "day"]
)


@decoding(rates)
def load(rows: Rows) -> Rates:
    return Rates(
        tuple(
            ExchangeRate(row["source"], row["target"], Decimal(row["value"]), date.fromisoformat(row["day"]))
            for row in rows.select(rates)
        )
    )


def dump(known: Rates) -> dict[Table, list[Row]]:
    return {
        rates: [
            {
                "pair": "/".join(sorted([rate.source, rate.target])),
                "day": str(rate.on),
                "source": str(rate.source),
                "target": str(rate.target),
                "value": str(rate.value),
            }
            for rate in known.known
        ]
    }
