"""An expense's amount, and whether it is shared."""

from .. import phrases
from ..spotting import AMOUNTS
from . import amounts
from .filling import Doubt, Filling, Several, stated

_REFUND = "@refund|@giveback, recebi ... de volta, de volta $, ^ MINUS MONEY ... estorno"
_NO_REFUND = """
    @will ... @refund|@giveback, reembolsei|reembolsamos|reembolsavel,
    devolver|estornar|reembolsar|devolve|estorna|reembolsa|devolvo"""
_BY_THE_UNIT = """
    MEASURE ... a @amount, @amount o|por litro|quilo|kg|metro, @amount por pessoa|cabeca ... fomos|nos|e,
    DURATION a @amount, nota de @amount ... troco"""
_PART_IS_OWED = (
    "metade|parte ... ... me|nos devolver|devolve|pagar|paga|deve, vai|vao me devolver|pagar ... metade|parte"
)
_NOT_SHARED = (
    "nao e|foi|era? gasto|despesa? do|dos|das|de casal|dois|duas|nos, nao e|foi|era? compartilhad*|nosso|nossa"
)
_SHARED = """
    nao e|foi|era pessoal, compartilhad*, e|foi do casal, e|foi dos dois, pode dividir,
    gastos|despesas em? comum|comuns|divididos"""
_PERSONAL = """
    @personal, so meu|minha|meus|minhas, so pra mim, so de MEMBER, sem dividir|rachar, por minha conta,
    nao e|precisa|vai|vamos? pra? divide|dividir|racha|rachar|divida|rateia com? o|a? MEMBER?,
    nao entra|conta|vai|coloca|poe|bota|entram na|no|pra|pro divisao|rateio|acerto|racha,
    fora da|do divisao|rateio|acerto,
    coisa|gasto minha|meu, esse|essa|isso e meu|minha, PAUSE|@amount e? meu|minha $,
    pra mim mesmo|mesma,
    como meu|minha, e do meu dinheiro, do meu bolso mesmo, e|foi do meu bolso"""
_A_PRIVATE_SERVICE = "SHOP|@noun|sangue|professor|professora|motorista|PAUSE particular, cuidados|higiene|uso @personal"
_ONES_OWN = """
    @personal, so|@ispent [comigo], comigo mesmo|mesma, coisa|coisas|gasto|gastos so @mine, coisa|coisas @mine,
    [coisa|coisas] so? de MEMBER, foi|foram|era so [@mine]"""
_PRIVATE = """
    @secret,
    nao deixa|deixe|deixar|mostra|mostre|conta|conte|fala|fale|comenta nada|isso? que|pra|pro|a|o|com? o|a? MEMBER,
    MEMBER nao pode|deve|precisa ver|saber|nem, MEMBER nao veja|saiba|descubra|ve, nao deixe* que,
    sem o|a? MEMBER saber|ver, pra? MEMBER nao ver|saber,
    bico calado|fechado,
    nao e pra|pro o|a? MEMBER ver|saber, nao quero que o|a? MEMBER veja|saiba, no off, fica entre nos,
    so eu vejo|ver|posso, shh*|xiu"""


def amount(form: Filling) -> float | Doubt | None:
    if form.says(_PART_IS_OWED) and not form.earlier:
        form.take_all(*AMOUNTS)
        return Doubt(phrases.YOUR_PART)
    if len(form.free(*AMOUNTS)) == 1 and form.says(_BY_THE_UNIT):
        form.take_all(*AMOUNTS)
        return Doubt(phrases.IN_ALL)
    earlier = form.earlier.get("amount")
    refund = (form.says(_REFUND) and not form.says(_NO_REFUND)) or (isinstance(earlier, int | float) and earlier < 0)
    return amounts.as_argument(amounts.whole_price(form, form.args.get("installments")), -1 if refund else 1)


def sharing(form: Filling) -> Several:
    """ "Não é do casal" is personal and "não é pessoal" is shared. A private expense is personal too."""
    if form.hears(_PRIVATE) and not form.says("nao e|precisa|era ser? @secret"):
        return Several(private=True, personal=None)
    if form.hears(_NOT_SHARED):
        return Several(personal=True)
    if form.hears(_SHARED):
        return Several(personal=False)
    return stated(personal=(not form.says(_A_PRIVATE_SERVICE) and form.hears(_PERSONAL)) or None)


def personal(form: Filling) -> bool | None:
    if form.hears(_SHARED):
        return False
    return (not form.says(_A_PRIVATE_SERVICE) and form.hears(f"{_NOT_SHARED}, {_ONES_OWN}")) or None
