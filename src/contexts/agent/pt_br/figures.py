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
    "em torno de": "about", "por volta de": "about", "~": "about", "≈": "about", "aprox": "about",
    "mais ou menos": "about", "praticamente": "about", "na casa dos": "about", "na faixa de": "about",
    "algo como": "about", "próximo de": "about", "próximo a": "about", "perto dos": "about", "beirando": "under",
    "abaixo de": "under", "abaixo dos": "under", "acima dos": "over", "passou de": "over", "passou dos": "over",
    "passa dos": "over", "arredondando": "about", "não chega a": "under", "não chegou a": "under",
}  # fmt: skip
PER_CENT = r"%|por\s?cento\b|pontos? percentua(?:l|is)\b|p\.p\."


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
_SPACE = r"[^\S\n]"
NO_FIGURE = _pattern(
    r"(?<![\d.,])(?:\d{4}-\d\d(?:-\d\d)?|\d\d?/\d\d?(?:/\d{2}(?:\d\d)?)?|\d\d?/\d{4}|\d\d?[:h]\d\d)(?![\d]|[.,]\d)"
    rf"|\b{_MONTH}/\d{{2,4}}\b"
    r"|(?:^|(?<=\n)|(?<=[;:] ))\d\d?(?:\)|\.(?= \S))"
)
"""Dates, times, an instalment such as 2/12, and the numbers of a list."""
COUNTED = _pattern(
    rf"[*_]*(?:{_SPACE}?[x×ºª°]|\sde\s{_MONTH}|{_SPACE}(?:dias|semanas|meses|anos|horas|minutos|vezes|parcelas"
    r"|prestações|lançamentos|gastos(?! (?:em|com|n[oa]) )|despesas|compras|contas|faturas|boletos|metas"
    r"|categorias|cartões|pessoas|itens|linhas|pedidos|corridas|transações|transferências"
    r"|pagamentos|depósitos|aportes|assinaturas|noites|diárias|polegadas|km|kg|litros|[gt]b|milhas|pontos"
    r"|caracteres|palavras|desculpas|del[ae]s|dess[ae]s))(?!\w)"
)
"""In the plural only: "água 85 dia 18" counts no days."""
UNDER_TWO = _pattern(r"[*_]* (?:dia|semana|m[êe]s|ano|hora|vez|salário|parcela)\b")
NUMBERED = _pattern(r"\b(?:dias?|final|n[º°o]\.?|número|opção|passo|item|ap(?:p|licativo)|uber(?:,| e| ou))\s$")
BEFORE_A_YEAR = _pattern(rf"\b(?:{_MONTH}|ano|semestre|trimestre)(?: de |/| )[*_]*$")
BEFORE_A_TIME = _pattern(r"\b(?:em|(?<!é )de|até|desde|para|com|entre|e|a|ou) [*_]*$")
BEFORE_MONEY = _pattern(
    r"\b(?:gast(?:ou|aram|ar|am)|pag(?:ou|aram)|cust\w+|sobr\w+|deve|devem|deu|saldo:?|\d+x de) (?:uns )?$"
)
AFTER_MONEY = _pattern(r"\s(?:(?:por|ao) (?:dia|semana|m[êe]s)|livres|disponíveis|de (?:saldo|juros|multa|tarifa))\b")
SHARED_UNIT = _pattern(
    r"\b((?:entre|de) (?:R\$ ?)?\d\d?(?:,\d\d?)?)(?= (?:e|a|para|pra) (?:R\$ ?)?\d\d?(?:,\d\d?)?( mil\b|%))"
)
"""The first of "de 4,7 para 6 mil" and of "entre 40 e 42%"."""
AND_A_BIT = _pattern(r"(?<![\d.,])((?:R\$ ?)?\d[\d.]{0,20}(?: mil)?(?: reais)?) e (?:pouc|pouquinh|tant)[oa]s?\b")
HEADINGS = (
    ("%", _pattern(r"%|percent|porcent")),
    (" euros", _pattern(r"€|\beur(?:os)?\b")),
    (" dólares", _pattern(r"US\$|\busd\b|dólares")),
    (" reais", _pattern(r"R\$|\bbrl\b|\breais\b|^\W*valor\W*$")),
    (" vezes", _pattern(r"^\W*(?:qtde?|quantidade|n[º°]|dias|meses|ano|vezes|lançamentos)\b")),
)
"""The unit that a table's heading gives to its bare cells."""
