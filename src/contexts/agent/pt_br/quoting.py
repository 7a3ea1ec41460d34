"""The words that state a figure, and those that only mention it. Matched without case or accents."""

import re

_SAID = (
    r"(?:disse|pergunt|mencion|inform|coment|relat|imagin|estim|sugeri|pedi|pens|esper|lembr|acredit)\w*"
    r"|(?:fal|cit|cont|ach|chut|pass|mand|avis|digit)(?:ou|aram|ava\w*|ad[oa]s?)|diz|acha|escreveu|entendi"
)

BREAK = re.compile(r"[,;:](?=\s|$)|\s[—–]\s|\b(?:mas|porem|entao|porque|pois|e (?=(?:voces?|nao|ainda|ja|foram|sao) ))")
"""Between clauses."""
BUT = re.compile(r";|\b(?:mas|porem|e (?:e isso|foram|sao|esta certo|tem razao|confere))\b")
ATTRIBUTED = re.compile(
    rf"\b(?:{_SAID})\b|\b(?:segundo|de acordo com) (?![oa]s? (?:\w+s|cofrinho|app|plano)\b)|\bpalpite"
)
"""The figure is somebody's word."""
UNSTATED = re.compile(
    r"\b(?:nao|nem|sem|nenhum\w*|nada|(?<!-)se|caso|supondo|considerando|quando|assim que|antes de|quer|querem|queira"
    r"|posso|consigo|preciso|vou|vai|vao|\w+[ei]riam?|(?:fic|sobr|falt|d|est|pass|pes|estour)ariam?"
    r"|\w{2,}[aei]rao|(?:se|fica|passa|entra|esta)ra"
    r"|(?:para|pra|ao|(?<!ram )(?<!ou )de) (?:eu |voces? )?\w+[aei]r(?:em)?"
    r"|(?:em vez|ao inves|longe|abaixo|acima|menos|mais(?! de)|menor|maior|diferente|aquem)(?: d[eoa]s?| que)+)\b"
)
"""A denial, a supposition, an offer, a future or a comparison."""
WEIGHED = re.compile(
    r"\b(?:cabe|cabem|compr\w+|gastar\w*(?<!ram)|estoura|pesa|passa|ultrapassa|supera|cobre|compromete)\b"
)
"""Held against a result, if there is one."""
AGREED = re.compile(
    r"(?:^\W*|, )(?:sim|isso|exato|exatamente|confere|correto|certinho|bate|confirmado|verdade)\b(?: mesmo| sim)?[,.!:]"
    r"|(?<!nao )\b(?:(?:esta|ta) cert[oa]|tem razao|acertou|de fato|realmente|(?:como|conforme) (?:\w+ ){1,2}"
    rf"(?:{_SAID}))\b|✅|✔"
)
STATED = re.compile(
    r"\b(?:tem|temos|ha|e|sao|esta|estao|ta|foi|foram|deu|da|ja|agora|mesmo|cabe|cabem|\w{2,}(?:ou|[aei]ram)"
    r"|(?:soma|consta|sobra|resta|fica|deve|ganha|recebe|gasta|aparece|totaliza|chega|segue|continua|mostra)m?"
    r"|registrados|livres?|disponive\w+|guardados?|gastos)\b"
)
"""A verb or a state that gives the figure as the household's."""
HELD = re.compile(
    r"\b(?:tem|temos|ja|agora|consta\w*|aparece\w*|entr(?:ou|aram)|foram para|(?:registr|lanc|anot)ados)\b"
)
REFERRED_TO = re.compile(r"\b(?:[dn]?(?:os|ess[ea]s?)|pel[oa]s?|aos?|de|para|pra|sobre|por|com)\W*$")
PROPOSED = re.compile(
    r"\b(?:nao|nada|posso|quer que|antes de|para|pra|assim que|se voce|eu) (?:\w+ ){0,3}"
    r"(?:registr|anot|salv|lan[cq]|grav|cadastr|atualiz|alter|inclu|mud)|\bconfirma"
    r"|\b(?:ou|qual|quem|registro|lanco|anoto|salvo)\b[^.!?]{0,80}\?"
    r"|\b(?:certo|correto|ok|isso|pode(?: ser)?|posso \w+)\?"
)
"""The reply offers to save what the person told, says that it has not, or asks for what it lacks."""
NEW_QUESTION = re.compile(r"[,;] (?:e )?(?:quer|querem|posso|vamos|que tal)\b")
