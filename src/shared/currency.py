"""ISO 4217 currencies.

Stored amounts are minor units, so a currency's decimals must never change under them. That is why the
table is here, and not read from CLDR, whose figures follow cash habits and move between releases.
"""

from typing import Self

from .errors import UnknownCurrency

_CODES_BY_DECIMALS = {
    0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF",
    2: """
        AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF CHF
        CNY COP CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL HTG
        HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU
        MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR
        SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD UYU UZS VED
        VES WST XCD XCG YER ZAR ZMW ZWG
    """,
    3: "BHD IQD JOD KWD LYD OMR TND",
}
_DECIMALS = {code: decimals for decimals, codes in _CODES_BY_DECIMALS.items() for code in codes.split()}


class Currency(str):
    """A known currency code. It is the string itself, so `Currency("brl") == "BRL"`."""

    __slots__ = ()

    def __new__(cls, code: str) -> Self:
        if isinstance(code, cls):
            return code
        if not isinstance(code, str) or code.upper() not in _DECIMALS:
            raise UnknownCurrency(currency=code)
        return super().__new__(cls, code.upper())

    @property
    def decimals(self) -> int:
        return _DECIMALS[self]

    @property
    def symbol(self) -> str:
        """As Brazilians write it: R$, €, US$."""
        if self == "BRL":  # nearly every amount, and Babel would first load a whole locale
            return "R$"
        from babel.numbers import get_currency_symbol

        return get_currency_symbol(self, "pt_BR")


def currency_written_as(symbol: str, likely: Currency) -> Currency:
    """The currency of a symbol or a code. `likely` is tried first, which saves looking every symbol up."""
    for currency in (likely, *map(Currency, _DECIMALS)):
        if symbol.upper() in (currency, currency.symbol.upper()):
            return currency
    raise UnknownCurrency(currency=symbol)
