"""The words that the agent itself listens for, without case or accents unless noted."""

import re


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


YES = _set("""
    sim s ss simm simmm siim sin yes yep claro confirmo confirma confirme confirmar confirmado pode ok okay isso certo
    certinho correto exato exatamente beleza blz positivo fechado fechou perfeito manda bora aham uhum autorizo aprovado
    salva salvar grava gravar anota anotar anote registra registrar registre lanca lancar
""")
NO = _set("""
    nao n nn naum nope negativo cancela cancelar cancele cancelado descarta descartar desisto esquece esqueca deixa nada
""")
BESIDE_NO = _set("""
    precisa pra la quieto melhor quero agora pode salva salvar grava gravar anota anotar registra registrar lanca lancar
""")
FILLERS = _set("""
    por favor pf pfv ta esta tudo mesmo ai ver bala com certeza valeu vlw obg obrigado obrigada e ja entao ser show
    os as dois duas tres todos todas fazer mandar seguir
""")
SIGNS = {"👍": "sim", "✅": "sim", "👌": "sim", "✔": "sim", "👎": "nao", "❌": "nao"}

CORRECTING = (
    "opa", "ops", "oops", "errei", "errado", "nao", "na verdade", "na real", "alias", "corrige", "corrigindo",
    "quis dizer", "digo", "mas", "esqueci de falar", "esqueci de dizer", "muda", "troca",
)  # fmt: skip
ANOTHER = ("outro", "outra", "mais um", "mais uma", "de novo", "tambem")

COMMON_WORDS = _set("""
    a ao aos as com como da das de do dos e em esse essa eu foi gente isso ja lembra mais me meu meus mim minha minhas
    na nas no nos o os ou para pela pelo por pra pro qual que sabe se sobre sou tem um uma vc voce
""")
"""Too common to tell one memory from another."""

A_GOAL, A_CARD = "meta", "cartão"
"""Naming one of the household's goals or cards counts as saying this cue."""

# The rest is matched against text as written.
CURRENCY_SIGNS = {
    "R$": "BRL",
    "US$": "USD",
    "U$": "USD",
    "$": "USD",
    "€": "EUR",
    "£": "GBP",
    "JP¥": "JPY",
    "¥": "JPY",
}
CURRENCY_WORDS = {
    "real": "BRL", "reais": "BRL", "conto": "BRL", "contos": "BRL", "pila": "BRL", "pilas": "BRL",
    "euro": "EUR", "euros": "EUR", "libra": "GBP", "libras": "GBP", "iene": "JPY", "ienes": "JPY",
    "dólar": "USD", "dólares": "USD", "dolar": "USD", "dolares": "USD",
}  # fmt: skip
SCALES = {
    "k": 10**3, "mil": 10**3, "mi": 10**6, "milhão": 10**6, "milhões": 10**6, "milhao": 10**6, "milhoes": 10**6,
    "bilhão": 10**9, "bilhões": 10**9,
}  # fmt: skip
HEDGES = ("cerca de", "quase", "uns", "aproximadamente", "perto de", "em torno de", "por volta de", "mais de")


_STEMS = "registrad|anotad|salv|lançad|gravad|apagad|removid|excluíd|criad|adicionad|cadastrad|atualizad|corrigid"
_DONE = rf"(?:{_STEMS})[oa]s?"

SAVING = re.compile(
    r"\b(?:registrei|anotei|salvei|lancei|gravei|apaguei|removi|excluí|cadastrei|adicionei|atualizei|corrigi|criei"
    r"|desfiz|acabei de (?:registrar|anotar|salvar|lançar))\b"
    rf"|\b(?:já (?:foi|foram|está|estão|tá)|ficou|ficaram) {_DONE}\b"
    rf"|\b{_DONE} com sucesso"
    # A sentence that is little more than the participle, so not "o gasto registrado em julho foi…".
    rf"|^\W*(?:\w+\W+){{0,2}}{_DONE}\W*(?:$|:)",
    re.IGNORECASE,
)
NEGATION = re.compile(r"\b(?:não|nada|nem|nenhum|nenhuma|sem|nunca)\b[^,;]*$", re.IGNORECASE)

_NUMBER_WORD = (
    "(?:uma?|dois|duas|três|quatro|cinco|seis|sete|oito|nove|dez|onze|doze|treze|quatorze|catorze|quinze|dezesseis"
    "|dezessete|dezoito|dezenove|vinte|trinta|quarenta|cinquenta|sessenta|setenta|oitenta|noventa|cem|cento"
    "|(?:duz|trez|quatroc|quinh|seisc|setec|oitoc|novec)ent[oa]s|mil)"
)
SPELT_OUT = re.compile(rf"(?<!\d)(?<!\d )\b{_NUMBER_WORD}(?: (?:e )?{_NUMBER_WORD})*\b(?! milh)", re.IGNORECASE)
THOUSANDS_AND = re.compile(r"(?<![\d.,])(\d{1,3}) mil e (\d{1,3})\b", re.IGNORECASE)
