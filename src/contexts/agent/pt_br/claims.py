"""How a clause tells of a change, asks for one, or only quotes the person. Matched without case or accents."""

import re

_VERBS = (
    "registr|anot|salv|lanc|grav|apag|remov|exclu|delet|cadastr|adicion|acrescent|inclu|inser|atualiz|corrig|corrij"
    "|alter|mud|troc|ajust|cri|coloc|coloqu|bot|comput|marc|marqu|zer|adi|antecip|aument|reduz|diminu|import|program"
    "|agend|configur|defin|arquiv|renome|cancel|quit|transfer|mov|memoriz|contabiliz|lanqu|troqu"
)
_DONE = rf"(?:(?:{_VERBS})(?:ad|id)|salv|desfeit|realizad|efetuad|concluid)[oa]s?"

SAVING = re.compile(
    rf"\b(?:(?:{_VERBS})(?:ei|i)|desfiz|dei baixa|(?:acabei de|consegui) (?:{_VERBS})[aei]r)\b"
    rf"|\b(?:ja (?:foi|foram|esta|estao|ta)|ficou|ficaram|deixei(?: \w+){{0,5}}) {_DONE}\b"
    rf"|\b(?:foi|foram) {_DONE}\W*(?:$|e )|\b{_DONE} com sucesso|\b(?:feito|pronto|prontinho)[!,.](?= \w)"
    # Little more than the participle, or a headline with no other verb, so not "o gasto registrado em julho foi…".
    rf"|^\W*(?:\w+\W+){{0,2}}{_DONE}\W*(?:$|:)"
    rf"|^(?![oa]s? |.*\b(?:e|sao|ha|tem|esta|estao|foi|foram)\b)[^:]* {_DONE}(?: (?:n[oa]s?|em|para|como) [^:]*)?[.!]$"
)
"""A reply's own claim to have changed something. No list has them all, so more than this list guards a save."""
NEGATION = re.compile(r"\b(?:nao|nada|nem|nenhum|nenhuma|sem|nunca)\b[^,;]*$")

ORDER = re.compile(
    rf"(?:^|\b(?:pode|podia|poderia|favor|quero|queria|vamos|e) )(?:me )?"
    rf"(?:(?:{_VERBS})(?:a|e|i|[aei]r)|desfaz|tira)\b"
)
"""The person asks for a change."""
TELLING = re.compile(
    r"(?<!que )(?<!quanto )(?<!nao )(?<!que eu )\b"
    r"(?:(?:gast|pagu|compr|guard|deposit|emprest|quit|zer|resgat)ei|recebi|transferi)\b"
    r"|^(?:lembra|lembre|lembre-se) (?:de )?que\b"
)
"""The person tells of something to be kept, with or without its amount."""
QUESTION = re.compile(
    r"^\W*(?:e |mas |me )?(?:quant[oa]s?|qto|qnt|qual|quais|quando|quem|como|onde|o que|por ?que|pq|sera|se|cabe|cabem"
    r"|da (?:pra|para)|vale|compensa|consigo|conseguimos|posso|podemos"
    r"|mostr\w+|list\w+|simul\w+|compar\w+|convert\w+)\b"
)
"""A question typed with no question mark."""
OPEN = re.compile(
    r"\?|\b(?:nao|nada|nenhum\w*|preciso|precisa|falta|faltou|posso|me (?:diga|diz|conte|conta|fale|fala|informe|avise)"
    r"|informe|confirm[ae]r?|se (?:voces?|quiser\w*)|desculp\w+|infelizmente)\b"
)
"""A reply that asks, offers or declines, and so does not leave the person thinking that it is done."""

QUOTING = re.compile(
    r"\b(?:(?<!como )voces? (?:\w+ )?(?:disse\w*|pergunt\w+|pedi\w+|mencion\w+|inform\w+|fal(?:ou|aram)|cit\w+|quer\w*)"
    r"|(?<!-)se|caso|supondo|posso|nao (?:sei|consigo|consegui|tenho como|posso|encontrei|achei|registrei|salvei))\b"
)
"""Before a figure, it makes the figure the person's and not the reply's."""
QUOTED = re.compile(r"\bque voces? (?:\w+ )?(?:disse\w*|pedi\w+|mencion\w+|inform\w+|fal(?:ou|aram)|cit\w+)\b")
WEIGHING = re.compile(r"\b(?:cabe\w*|nao|menos|abaixo|acima|longe|comprar|compra de|gastar\w*m|\w+ri(?:a|am))\b")
"""The clause weighs the person's figure against a result, and does not state it."""
