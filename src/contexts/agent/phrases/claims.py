"""How a reply says that it changed the data, and how amounts are spelt out."""

import re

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
