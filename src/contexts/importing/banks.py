"""Banks and card issuers, by the names under which they appear in statements, files and the couple's own cards."""

import re
from functools import lru_cache

from ...shared import words

_BANKS = {
    "Nubank": ("260", "nubank|nu|roxinho|ultravioleta"),
    "Itaú": ("341", "itau|itaucard|itau unibanco|personnalite|credicard|hipercard"),
    "Inter": ("77", "inter|intermedium"),
    "C6": ("336", "c6|c6bank"),
    "Santander": ("33", "santander"),
    "Bradesco": ("237", "bradesco|bradescard"),
    "Banco do Brasil": ("1", "banco do brasil|bco do brasil|bb|ourocard"),
    "Caixa": ("104", "caixa economica|cartoes caixa|cef|caixa"),
    "XP": ("348", "xp"),
    "BTG": ("208", "btg"),
    "Mercado Pago": ("323", "mercado pago|mercadopago"),
    "PicPay": ("380", "picpay"),
    "PagBank": ("290", "pagbank|pagseguro"),
    "Neon": ("536", "neon"),
    "Sicredi": ("748", "sicredi"),
    "Sicoob": ("756", "sicoob|bancoob"),
    "Banrisul": ("41", "banrisul"),
    "BRB": ("70", "brb"),
    "Safra": ("422", "safra"),
    "BV": ("655", "bv|votorantim"),
    "Pan": ("623", "banco pan"),
    "Porto": ("724", "portoseg|porto bank|cartao porto"),
    "Carrefour": ("368", "banco csf|cartao carrefour|cartao atacadao"),
}
_NAMED = {bank: re.compile(rf"\b(?:{names})\b") for bank, (_, names) in _BANKS.items()}


def bank_with_code(code: str) -> str | None:
    return next((bank for bank, (theirs, _) in _BANKS.items() if theirs == code.lstrip("0")), None)


@lru_cache(maxsize=1024)
def banks_in(text: str) -> frozenset[str]:
    said = " ".join(words(text))
    return frozenset(bank for bank, named in _NAMED.items() if named.search(said))


def is_only_a_bank(name: str) -> bool:
    return any(named.fullmatch(" ".join(words(name))) for named in _NAMED.values())
