"""How a clause tells of a change or asks for one. Matched without case or accents."""

import re

from ....shared import MONTH_NAMES, fold

_VERBS = (
    "registr|anot|salv|lanc|grav|apag|remov|exclu|delet|cadastr|adicion|acrescent|inclu|inser|atualiz|corrig|corrij"
    "|alter|mud|troc|ajust|cri|coloc|coloqu|bot|comput|marc|marqu|zer|adi|antecip|aument|reduz|diminu|import|program"
    "|agend|configur|defin|arquiv|renome|cancel|quit|transfer|mov|memoriz|contabiliz|lanqu|troqu"
)
_MORE_VERBS = (
    "ativ|desativ|paus|manej|aloc|classific|categoriz|vincul|prorrog|estorn|envi|resolv|estend|ampli|elev|edit|modific"
    "|substitu|retir|distribu|equilibr|organiz|baix|aplic|confirm|encerr|acert|fix|desmarc|restaur|sincroniz|unific"
)
_DONE = (
    r"(?!incluid\w+ (?:ness|n[oa]s? (?:r\$|total|valor|soma|calculo)))"
    rf"(?:re)?(?:(?:{_VERBS}|{_MORE_VERBS})(?:ad|id)|salv|desfeit|realizad|efetuad|concluid)(?:inh)?[oa]s?"
)
_READING = (
    "v|rev|l|rel|olh|consult|confer|verifi|chequ|chec|busc|busqu|procur|pesquis|ach|encontr|localiz|identifi|not|repar"
    "|perceb|observ|entend|compreend|interpret|analis|avali|examin|revis|filtr|pux|levant|descobr|aprend|receb|peg"
    "|calcul|recalcul|som|subtra|multipli|descont|cont|compar|simul|estim|projet|convert|arredond|consider|us|utiliz"
    "|assum|imagin|pens|base|ignor|desconsider|agrup|orden|list|resum|detalh|desta|mostr|fal|coment|mencion|cit|expli"
    "|pergunt|respond|suger|indi|confund|err|engan|esquec|perd|tent|precis|consegu|ador|am|gost|fi|cheg|demor|comec"
    "|foqu|acess|constat|cruz|express|apur|mape|rastre|acompanh|vasculh|investig|explor|deduz|apont|apresent|referi"
)
_ANSWER = (
    r"calculos?|simulac\w+|comparac\w+|comparativo|conversao|consulta|busca|pesquisa|analise|levantamento|projecao"
    r"|estimativa|olhad\w+|conferida|resum\w+|tabel\w+|lista|panorama|visao|ideias|dicas|sugest\w+"
    r"|opcoes|cenarios|pontos"
)
_MONTH = "|".join(map(fold, MONTH_NAMES))
_NO_DATE = rf"(?!\d|r\$|dia |(?:\S+ de )?(?:{_MONTH}))"
_FINITE = r"e|sao|ha|tem|esta|estao|foi|\w{2,}(?:ou|ram)|(?:soma|ajuda|vale|fica|vence|chega|totaliza|mostra|indica)m?"
_SUBJECT = r"(?:(?:nov[oa]|seu|sua)s? )?\w+(?: nov[oa]s?)?(?: (?:d[eoa]s?|n[oa]s?|em|com|para)(?: \S+){1,3}?){0,3}"

FIRST_PERSON = re.compile(
    r"\b(?:[Aa]cab(?:ei|o|amos) de|[Cc]onsegui|[Aa]proveitei para|liberdade de) (?P<infinitive>\w+r)\b"
    r"|(?:^\W*(?=[A-Z])|\b(?=[a-z]))(?:\w*(?:[^\W\d]ei|[bcdghnrvz]i|[eirs]ti|uí)|(?:[Rr]e)?[Ff]iz|[Pp]us)"
    r"(?= (?:[oa]s?|u(?:m|ma|ns|mas)|[dn]?(?:ess|est|el)[ea]s?|[dn]?isso|s(?:eu|ua)s?|tud\w|tod\w+|n[oa]s?|em"
    r"|p\w?ra|como|aqui|agora|também|mais|voc\w+|dois|duas|três|baixa|nota|\w+[ai]d[oa]s?)\b| \W{0,2}(?:R\$|€|\d)| \*)"
    rf"|\b(?i:(?!\w+ui\b)(?:{_VERBS})(?:ei|i|í)|desfiz)\b|\b[a-z]\w*ei\b"
    r"|^\W*[A-Z]\w+ei (?!(?:e|é|tem|está|foi|deve|\w+[oei]u)\b)(?=[a-z])"
)
"""A first-person past: by its ending and an object after it, or a verb of saving anywhere. Matched as written,
as only an accent tells "incluí" from "inclui", and only a capital tells a name."""
NO_DEED = re.compile(
    rf"\W*(?:(?:{_READING})(?:(?:qu|u)?ei|i|c?[aei]r)|sei|lei|rei|hei|volei|joquei|hoquei|ponei"
    r"|\w*[aei]r(?<!par|tir|ter|ger|ber|zer)ei)\b"
    r"|\W*(?:re)?fiz (?:\w+ ){1,2}(?:contas?|soma)\b|\W*abri [oa]s? "
    r"|\W*(?:levei em con|dividi .*\b(?:por|pel[oa]s) \d|(?:conclui|confirmei) (?:aqui )?que)"
    r"|\W*(?!salv|anot|registr|cadastr|grav|agend)\w+ (?!.*\bsalv)"
    rf"(?:\w+ ){{0,3}}?(?:(?<!d[aeo] )(?:{_ANSWER})|n(?:a|essa) (?:conta|soma)\b(?! \w)"
    r"|no total|abaixo|a seguir|de fora|em ordem|(?:os|as) (?:\w+ )?(?:maiores|principais)"
    r"|por (?:categoria|pessoa|loja|mes|valor|data))\b"
)
"""At such a verb: it reads, reckons or says, is a future, or what it made is only the answer."""
SAVED = re.compile(
    rf"\b(?:(?:ja|agora) (?:foi|foram|esta|estao|ta)|ficou|ficaram|acabou de ser|(?:esta|ta) tudo) {_DONE}\b"
    rf"|(?<!que )\b(?:foi|foram) {_DONE}(?:\W*$| (?:e|para|como|agora)\b)|\b{_DONE} com sucesso"
    rf"|\b(?:baixa dada|ja (?:esta|ta) valendo|(?<!que )foi salv[oa] n[oa]\b|considerar {_DONE})"
    r"|^\W*(?:registr|anot|salv|lanc)ando .*\bagora\W*$"
    rf"|\b(?:estou|to) (?:{_VERBS})[aei]ndo\b|^\W*(?:esta|ta|fica) (?:{_DONE}|feito)\W*$"
    r"|\b(?:ja esta|ficou|esta|estao) (?:guardad\w+|anotad\w+) (?:aqui|comigo|n[oa] (?:minha|historico|memoria))"
    # A headline, with no other verb: not "o gasto registrado em julho foi…".
    rf"|^(?!\W*(?:[oa]s?|total|com|pel[oa]s?|d[oa]s?|entre|so|apenas|dados|valores|\d+|{_ANSWER}) |.*\b(?:{_FINITE})\b)"
    rf"\W*(?:{_SUBJECT} )?(?:ja )?{_DONE}"
    rf"(?:\W*$| (?:n[oa]s?|aos?|as?|em|para|pra|como|d[eoa]|aqui) (?!(?:\S+ de )?(?:{_MONTH})))"
)
"""A clause which says that something is now saved. No list has them all, so more than this guards a save."""
ALL_DONE = re.compile(rf"\W*(?:(?:tudo |ta |esta )?(?:feito|pronto)|prontinho|(?!{_ANSWER})\w+ feit[oa])\W*")
ONLY_READY = "Pronto."
"""As a whole reply it names nothing. Where a change was asked for, it is dropped like any other "ok"."""
PRESENTING = re.compile(
    rf"\W*(?:\w+\W+){{0,2}}(?:aqui (?:esta|estao|vai|vao)|seguem?|eis|falta|fiz as contas"
    rf"|{_ANSWER}|(?:{_READING})(?:ei|i))\b"
)
"""After "Pronto!", it shows that what is ready is the answer."""
IN_EFFECT = re.compile(
    r"\bja (?:entr(?:ou|aram)|consta\w*|aparece\w*|sai(?:u|ram)|vale|(?:esta|estao|ta) (?:n[oa]s?|em|\w+ndo))\b"
    r"|(?<!ate )(?<!por )\bagora (?:e(?! so)|sao|esta|estao|fica\w*|consta\w*|aparece\w*|conta)\b"
    rf"|(?<!que )\b(?:esta|ta|foi) (?:registrad|anotad|lancad|gravad|salv)[oa](?:\W*$| (?:em|n[oa]) {_NO_DATE})"
    rf"|^\W*(?:(?:ta|esta) la|entrou (?:em|n[oa]) {_NO_DATE})"
    r"|\bpass(?:ou|aram) a (?:ser|valer|contar)\b"
)
"""It tells of a change by its effect, where one was asked for."""
PROMISED = re.compile(
    r"\b(?:vou (?:te |lhe )?(?:avisar|lembrar|notificar)|(?:te|lhe) (?:aviso|lembro|avisarei|lembrarei)"
    r"|(?:vai|vao) receber (?:um|o) (?:aviso|lembrete|alerta))\b"
)
"""Only something saved could keep this promise."""
OFFERED = re.compile(r"\b(?:se|caso|quer\w*|posso)\b|\?")
CONDITION = re.compile(r"\W*(?:se|caso|quando|assim que|depois (?:de|que)|confirmando)\b")
UNREAL = re.compile(
    r"\b(?:nao|nada|nem|nenhum\w*|sem|nunca|se|caso|quando|assim que|depois (?:de|que)|antes de|ser|sera|serao|seria\w*"
    r"|seja\w*|for|forem|fique\w*|ficar\w*|estar|estiver\w*|ter|deixar|deixe|deixo|manter|mantenha\w*|falta\w*|o que)\b"
)
"""Earlier in the clause, it denies the saving or leaves it for later."""
DENIED = re.compile(r"\b(?:nao|nem|nunca|nada|jamais)(?: \w{1,3}| consegui)?$")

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
