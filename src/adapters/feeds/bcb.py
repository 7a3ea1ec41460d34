"""The Banco Central's open data (ODbL): the PTAX exchange rates and the CDI. It needs no key."""

from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Annotated, TypeVar

import httpx2
from pydantic import BaseModel, BeforeValidator, Field

from ...shared import ExchangeRate
from .service import Refused, Service

T = TypeVar("T")

_PTAX_HOST, _SERIES_HOST = "https://olinda.bcb.gov.br", "https://api.bcb.gov.br"
_PTAX = (
    "/olinda/servico/PTAX/versao/v1/odata/"
    "CotacaoMoedaPeriodo(moeda=@moeda,dataInicial=@dataInicial,dataFinalCotacao=@dataFinalCotacao)"
    "?@moeda='{currency}'&@dataInicial='{since:%m-%d-%Y}'&@dataFinalCotacao='{until:%m-%d-%Y}'&$format=json"
)
_YEARLY_CDI = "/dados/serie/bcdata.sgs.4389/dados?formato=json&dataInicial={since:%d/%m/%Y}&dataFinal={until:%d/%m/%Y}"
_QUOTED = frozenset(("AUD", "CAD", "CHF", "DKK", "EUR", "GBP", "JPY", "NOK", "SEK", "USD"))
_LONGEST_HOLIDAY = timedelta(days=14)


class _Bulletin(BaseModel):
    selling: Decimal = Field(alias="cotacaoVenda", ge=Decimal("0.000001"), lt=10**6)
    at: datetime = Field(alias="dataHoraCotacao")
    kind: str = Field(alias="tipoBoletim")


class _Bulletins(BaseModel):
    value: list[_Bulletin]


class _Point(BaseModel):
    day: Annotated[date, BeforeValidator(lambda text: "-".join(str(text).split("/")[::-1]))] = Field(alias="data")
    value: Decimal = Field(alias="valor", ge=0, lt=1000)


class BancoCentral:
    def __init__(self, address: str | None = None) -> None:
        """An `address` stands for both of its hosts."""
        self._address = address and address.rstrip("/")

    def quotes(self, currency: str) -> bool:
        return currency in _QUOTED

    def closes(self, currency: str, since: date, until: date) -> list[ExchangeRate]:
        """Of a day's five bulletins only the close counts, and today's comes at about one in the afternoon."""
        found = self._get(_PTAX_HOST, _PTAX.format(currency=currency, since=since, until=until), _Bulletins)
        closes = {
            each.at.date(): Decimal(f"{each.selling:.6f}".rstrip("0"))
            for each in found.value
            if each.kind.startswith("Fechamento")
        }
        return [ExchangeRate(currency, "BRL", closes[day], day) for day in sorted(closes) if since <= day <= until]

    def cdi(self, today: date) -> tuple[date, Decimal] | None:
        try:
            points = self._get(
                _SERIES_HOST, _YEARLY_CDI.format(since=today - _LONGEST_HOLIDAY, until=today), list[_Point]
            )
        except Refused as refusal:
            if refusal.status == 404:  # its answer to an empty window
                return None
            raise
        return max(((each.day, each.value) for each in points if each.day <= today), default=None)

    def _get(self, host: str, path: str, gives: type[T]) -> T:
        with httpx2.Client() as client:
            return Service("o Banco Central", client).ask("GET", f"{self._address or host}{path}", gives)
