"""How Portuguese writes money, and what stands around a number that is no money. Matched against text as written."""

import re
from collections.abc import Callable

from ....shared import MONTH_NAMES

CURRENCY_SIGNS = {"R$": "BRL", "US$": "USD", "U$": "USD", "$": "USD", "€": "EUR", "£": "GBP", "JP¥": "JPY", "¥": "JPY"}
CURRENCY_WORDS = {
    "real": "BRL", "reais": "BRL", "conto": "BRL", "contos": "BRL", "pila": "BRL", "pilas": "BRL", "paus": "BRL",
    "euro": "EUR", "euros": "EUR", "libra": "GBP", "libras": "GBP", "iene": "JPY", "ienes": "JPY",
    "dólar": "USD", "dólares": "USD", "dolar": "USD", "dolares": "USD",
}  # fmt: skip
SCALES = {
    "k": 10**3, "mil": 10**3, "mi": 10**6, "milhão": 10**6, "milhões": 10**6, "milhao": 10**6, "milhoes": 10**6,
    "bi": 10**9, "bilhão": 10**9, "bilhões": 10**9,
}  # fmt: skip
HEDGES = {
    "quase": "under", "menos de": "under", "mais de": "over", "acima de": "over", "passa de": "over",
    "cerca de": "about", "uns": "about", "umas": "about", "aproximadamente": "about", "perto de": "about",
    "em torno de": "about", "por volta de": "about", "~": "about",
}  # fmt: skip
PER_CENT = r"%|por\s?cento\b|pontos? percentua(?:l|is)\b"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_NUMBER_WORD = (
    "(?:uma?|dois|duas|tr[êe]s|quatro|cinco|seis|sete|oito|nove|dez|onze|doze|treze|quatorze|catorze|quinze|dezesseis"
    "|dezessete|dezoito|dezenove|vinte|trinta|quarenta|cinquenta|sessenta|setenta|oitenta|noventa|cem|(?<!por )cento"
    "|(?:duz|trez|quatroc|quinh|seisc|setec|oitoc|novec)ent[oa]s|mil)"
)
SPELT_OUT = _pattern(rf"(?<!\d)(?<!\d )\b{_NUMBER_WORD}(?: (?:e )?{_NUMBER_WORD})*\b")
ARTICLES = ("um", "uma")
REWORDINGS: tuple[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]], ...] = (
    (_pattern(r"\bmeio (?=[mb]ilh)"), "0,5 "),
    (_pattern(r"\bum (?=[mb]ilh|real\b|euro\b|d[óo]lar\b|centavo\b|por cento)"), "1 "),
    (_pattern(r"(?<![\d.,])(\d{1,3}) (mil|[mb]ilh\w+) e meio\b"), r"\1,5 \2"),
    (_pattern(r"(?<![\d.,])(\d{1,3})000 e meio\b"), r"\g<1>500"),
    (_pattern(r"(?<![\d.,])(\d{1,3}) milh\w+ e (\d{4,6})\b"), lambda match: f"{match[1]}{match[2]:0>6}"),
    (_pattern(r"(?<![\d.,])(\d{1,3}) mil e (\d{1,3})\b"), lambda match: f"{match[1]}.{match[2]:0>3}"),
    (
        _pattern(r"(?<![\d.,])(?:([\d.]{1,20}) (reais|real|euros?|d[óo]lar(?:es)?) e )?(\d\d?) centavos?\b"),
        lambda match: f"{match[1] or 0},{match[3]:0>2} {match[2] or 'reais'}",
    ),
)
"""Applied in order, once numbers are in digits."""

_MONTH = "(?:" + "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTH_NAMES) + r")\b"
NO_FIGURE = _pattern(
    r"(?<![\d.,])(?:\d{4}-\d\d(?:-\d\d)?|\d\d?/\d\d?(?:/\d{2}(?:\d\d)?)?|\d\d?/\d{4}|\d\d?[:h]\d\d)(?![\d]|[.,]\d)"
    rf"|\b{_MONTH}/\d{{2,4}}\b"
    r"|(?:^|(?<=\n)|(?<=[;:] ))\d\d?(?:\)|\.(?= \S))"
)
"""Dates, times, an instalment such as 2/12, and the numbers of a list."""
COUNTED = _pattern(
    rf"[*_]*(?:\s?[xºª°]|\sde\s{_MONTH}|\s(?:dias?|semanas?|m[êe]s|meses|anos?|horas?|minutos?|vez|vezes|parcelas?"
    r"|prestaç(?:ão|ões)|lançamentos?|gastos(?! (?:em|com|n[oa]) )|despesas?|compras?|contas?|faturas?|boletos?|metas?"
    r"|categorias?|cart(?:ão|ões)|pessoas?|itens|linhas?|pedidos?|corridas?|transaç(?:ão|ões)|transferências?"
    r"|pagamentos?|depósitos?|aportes?|assinaturas?|noites?|diárias?|polegadas|km|kg|litros?|[gt]b|milhas|pontos"
    r"|caracteres|palavras))(?!\w)"
)
NUMBERED = _pattern(r"\b(?:dias?|final|n[º°o]\.?|número|opção|passo|item|ap(?:p|licativo)|uber(?:,| e| ou))\s$")
BEFORE_A_YEAR = _pattern(rf"\b(?:{_MONTH}|ano|semestre|trimestre)(?: de |/| )[*_]*$")
BEFORE_A_TIME = _pattern(r"\b(?:em|(?<!é )de|até|desde|para|com|entre|e|a|ou) [*_]*$")
BEFORE_MONEY = _pattern(
    r"\b(?:gast(?:ou|aram|ar|am)|pag(?:ou|aram)|cust\w+|sobr\w+|deve|devem|deu|saldo:?|\d+x de) (?:uns )?$"
)
AFTER_MONEY = _pattern(r"\s(?:por (?:dia|semana|m[êe]s)|livres|disponíveis|de (?:saldo|juros|multa|tarifa))\b")
