"""Bank files coming in, and exports going out."""

from collections.abc import Iterable, Mapping, Sequence
from typing import IO, Literal, Protocol, TypeAlias

from attrs import field, frozen

from ...contexts.budget import Charge
from ...contexts.importing import Statement
from ...shared import CofrinhoError, Currency, Month
from .tables import Row

MAX_BYTES = 50 * 1024 * 1024
MAX_ROWS = 500_000

Sign: TypeAlias = Literal["positive", "negative"]
COLUMN_ROLES = (
    *("date", "description", "amount", "credit", "debit", "direction"),
    *("installment", "category", "payer", "status", "currency", "balance"),
)


class PasswordNeeded(CofrinhoError):
    code = "password_needed"
    template = "Este PDF tem senha. Costumam ser os 5 ou 6 primeiros dígitos do CPF, ou ele todo. Diga com --password."


class WrongPassword(PasswordNeeded):
    template = "A senha não abre este PDF. Costumam ser os 5 ou 6 primeiros dígitos do CPF do titular, ou ele todo."


class WhichColumns(CofrinhoError):
    """A table whose header is not understood. `columns` are its names, to choose from."""

    code = "bad_file"
    template = (
        "Não sei quais são as colunas de data, descrição e valor entre estas: {names:.400}. Diga uma vez, com "
        "--column date=NOME --column description=NOME --column amount=NOME, e eu lembro."
    )

    def __init__(self, columns: Sequence[str]) -> None:
        super().__init__(names=", ".join(columns))
        self.columns = columns


@frozen(kw_only=True)
class Hints:
    """What is known of a file besides its bytes."""

    name: str
    currency: Currency
    """For amounts that name none."""
    on_card: bool | None = None
    bill: Month | None = None
    spending: Sign | None = None
    year: int | None = None
    password: str | None = field(default=None, repr=False)
    columns: Mapping[str, str] = field(factory=dict)
    """For some of `COLUMN_ROLES`, the name of the column."""
    remembered: Mapping[str, Mapping[str, str]] = field(factory=dict)
    """The `columns` once given for each `Statement.header`."""


@frozen
class Skipped:
    line: int
    reason: str
    harmless: bool = False
    """A balance, a total or the like: nothing that could have been a purchase."""


@frozen
class Reading:
    statements: Sequence[Statement]
    skipped: Sequence[Skipped]
    warnings: Sequence[str] = ()


@frozen
class NamedCharge:
    charge: Charge
    payer: str | None
    card: str | None


@frozen
class Archive:
    """The whole of a household, as it leaves one store and enters another."""

    format: int
    name: str
    currency: str
    timezone: str
    tables: Iterable[tuple[str, Iterable[Row]]]
    """Each one's name and rows, to be read once and in order."""
    garbled: bool = False
    """Its accents were changed on the way."""


class StatementFormats(Protocol):
    def read(self, content: bytes, hints: Hints) -> Reading:
        """Whatever the format. Refuses a file that is cut short, too large, ambiguous or no statement."""

    def write_archive(self, archive: Archive, out: IO[bytes]) -> None: ...

    def read_archive(self, file: IO[bytes], latest: int) -> Archive:
        """Refuses what is not an export, or is of a format after `latest`. The rows are the caller's to verify."""

    def write_csv(self, charges: Iterable[NamedCharge], out: IO[bytes]) -> None: ...

    def write_journal(self, charges: Iterable[NamedCharge], out: IO[bytes]) -> None: ...
