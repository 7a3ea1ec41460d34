"""Whom a request is about. A name that the household lacks is asked about, never dropped."""

from fractions import Fraction

from .....contexts.agent import Json
from .. import phrases
from ..spotting import Token
from .amounts import amount, number
from .filling import Doubt, Filling, Several, named, one_of, stated
from .texts import phrase, title

OWNS_A_CARD = "cartao|fatura|METHOD|CARD|no de? credito? @of [MEMBER]"
_SPEAKER = """
    @ispent|recebi|ganhei|faturei|tirei,
    eu ja|so|que|mais|ainda?
        gasto|tive|pago|ganho|recebo|tiro|fiz|coloquei|botei|deixei|usei|pedi|fui|lancei|anotei|tenho,
    @mine _? _? @expense|bolso|@wages|parte|nome|pagamento|INCOME|@windfall, @wages|@expense @mine,
    ^ e|agora|so? eu $, e eu $, apenas|somente eu, ^ e? so eu, so eu $, so eu gast*|pag*, eu mesmo|mesma,
    o|os|a|as @mine $, coisa|coisas so? @mine, fui eu, por mim, ganho|recebo|tiro|faturo, cadastrado pra mim,
    ^ e eu, eu que, to tirando|ganhando|faturando|recebendo, eu to|tenho|ando|venho gastando|gastado|ganhando,
    vou receber|ganhar, tenho ... pra|a receber, pra eu receber, eu bater|fechar|chegar, @earn|@camein pra mim,
    eu sozinho|sozinha, quanto que? ja? eu ja|so? gast*|pag*|pass*|us*|pedi|rodei|deixei,
    so|apenas|somente|e o|os|a|as @mine, quanto foi|e meu, @expense @personal @mine, @mine media,
    @expense so @mine, @mine melhor|pior|trampo|trabalho|faturamento, eu tirei, quanto eu? tive"""
_BOTH = """
    eu ou|e o|a? [MEMBER], [MEMBER] ou|e eu, [MEMBER] ou|e|x o|a|do|da? [MEMBER], quem, cada um|uma, os dois,
    as duas, ^ e? nos $, contando nos, do casal, juntos|juntas, nos dois, no geral, todo mundo,
    @mine _? com|e|mais o|a @of [MEMBER], somando|juntando eu|a|o ... [MEMBER], mais|menos do? que o|a? [MEMBER],
    [MEMBER] ... mais|menos do? que eu"""
_ASKED_OF = (
    "quanto que? ja? eu|nos|@ispent|gastamos|pagamos, quanto que? o|a MEMBER, o que eu|nos @ispent|gastou|comprou"
)
_OUTSIDER = """
    ele|ela ja|que? gastou|pagou|comprou|ganha|recebe|guardou,
    !pra|pro|com|de|da|do @mine|nossa|nosso|o|a|um|uma [@kin] ja|que? @spent|juntou|trocou,
    @expense|salario|renda|fatura|cartao @of @mine? [@kin] ASKS"""
_STRANGE = (
    "o|a [_] ja|que|so? gastou|pagou|comprou|deixou|torrou|bancou|ganha|recebe|deve, "
    "^ [_] ja? gastou|pagou|ganha|recebe"
)
_POSSESSOR = "salario|renda|pago|pagos|paga da|do|pela|pelo [_], devo|devendo pra|pro|ao|a o|a? [_]"
_BENEFITS = "pra|pro|com|ao o|a? [MEMBER], presente|aniversario|remedio|surpresa @of [MEMBER]"
_I_PAID = "fui eu, eu que|quem|mesmo|mesma paguei|guardei, quem pagou|guardou fui, eu paguei"
_THEY_PAID = """
    [MEMBER] que|quem|ja? pagou|bancou, quem pagou|gastou|comprou|passou foi? o|a? [MEMBER],
    pago|paga|feita|feito|custead*|bancad* pelo|pela|por [MEMBER], por conta @of [MEMBER]"""
_THEY_ACTED = """
    [MEMBER] que|quem|ja|tambem|DAY?
        gastou|comprou|passou|torrou|fez|abasteceu|pediu|parcelou|deixou|deu|desembolsou|levou|pegou|acabou|quitou|foi,
    o|a [MEMBER] _ uns? @amount no|na|de|em|com, foi o|a? [MEMBER], pagou o|a? [MEMBER] $, @expense @of [MEMBER],
    no nome @of [MEMBER], METHOD|conta|dinheiro|bolso @of [MEMBER], ^ o|a? [MEMBER]"""
_TO_US = "recebi|caiu, me @sent|pagou|devolveu|fez|deu|reembolsou|pagar|passar|mandar|acertou, comigo, pra mim"
_FROM_THEM = "MEMBER ja? me|acabou, @of MEMBER, MEMBER ja? @sent|pagou|devolveu|fez|acertou|deu|quitou"
_TO_THEM = "@to|a|com o|a? [MEMBER], paguei|reembolsei o|a [MEMBER]"


def speaker(form: Filling) -> str | Doubt:
    return form.situation.member or one_of("MEMBER", form.situation.members)


def partner(form: Filling, of: object) -> str | Doubt:
    return one_of("MEMBER", [name for name in form.situation.members if name != of])


def stranger(form: Filling, where: str = _STRANGE) -> Doubt | None:
    """Somebody outside the household stands where a member should: "quanto a Fernanda gastou?"."""
    suspects = [match[0] for match in form.said.matches(where) if match[0].place not in form.taken]
    unknown = any(each.word == "PERSON" or (each.word.islower() and form.said.is_content(each)) for each in suspects)
    return Doubt(phrases.unknown("MEMBER", form.situation.members)) if unknown or form.says(_OUTSIDER) else None


def asked_about(form: Filling) -> Several | None:
    """The one member whom a question is about, if it is not about everybody."""
    form.take_all(
        "MEMBER", within=f"{_BENEFITS}, sem contar? o|a? [MEMBER], [PRONOUN] ta|foi|e|ja? anotad*|lancad*|registrad*"
    )
    if form.hears(_BOTH):
        return Several(member=None)
    form.take_all("MEMBER", within="[MEMBER] fala|diz|acha|reclama que")
    if asking := next(form.said.matches(_ASKED_OF), None):  # in "a Ana quer saber quanto eu gastei", she only wonders
        form.take(form.said.between(0, asking[0].place).all("MEMBER"))
    found = stranger(form, f"{_STRANGE}, {_POSSESSOR}") or form.name("MEMBER")
    said = form.said.between(asking[0].place) if asking else form.said
    own_card = any(
        (each.name, each.owner) == (form.args.get("card"), form.situation.member) for each in form.situation.cards
    )
    own_card = own_card or any(
        (each.name, each.owner) == (form.args.get("account"), form.situation.member) for each in form.situation.accounts
    )
    own_card = own_card or (said.says("aquele|aquela|naquele|naquela|daquele|daquela") and not said.says("eu"))
    if own_card or (
        said.says(
            "ja eu|te? anotei|lancei|registrei|passei|paguei ... ASKS, ^ eu? ja? paguei|anotei|lancei o|a, "
            "se eu? ja? te? anotei|lancei|passei|paguei"
        )
        and not said.says("{howmuch}")
    ):
        return stated(member=found)
    return stated(member=found or (speaker(form) if said.says(_SPEAKER) else None))


def holder(form: Filling) -> Several | None:
    """Whose money a question is about, where "quanto eu tenho" and "minha conta" mean the speaker's."""
    if "account" in form.earlier and form.says("^ e o|a? @mine|eu $"):
        return Several(account=None, member=speaker(form))
    if "account" in form.earlier and form.free("MEMBER") and not form.said.all("ACCOUNT"):
        return Several(account=None, member=form.name("MEMBER"))
    if "account" in form.args:
        form.take_all("MEMBER")
        return Several(member=None)
    owners = {
        each.owner for token in form.free("ACCOUNT") for each in form.situation.accounts if each.name in token.value
    }
    if len(owners) == 1:
        return Several(member=owners.pop())
    own = form.says("tenho, to com, @mine dinheiro|conta|saldo|contas, eu chego|aguento|fico|vou") and not form.says(
        "nos|temos|nossa|nosso"
    )
    return Several(member=speaker(form)) if own and not form.free("MEMBER") else asked_about(form)


def payer(form: Filling) -> Several:
    if form.hears(
        "conta? conjunta|conjunto, dinheiro|conta|caixa|fundo|bolo em? comum, dinheiro|conta|caixa do casal, "
        "nossa conta, conta|dinheiro de? nos, conta dos dois, conta compartilhada"
    ):
        return Several(joint=True, paidBy=None)
    found = paid_by(form)
    return Several(joint=None, paidBy=found) if found else Several()


def bill_payer(form: Filling) -> str | Doubt | None:
    """With no joint account to pay it from, only an expense can say that the money was common."""
    return (
        Doubt(phrases.WHO_PAID)
        if "account" not in form.args and form.says("conjunta|conjunto|comum")
        else paid_by(form)
    )


def paid_by(form: Filling) -> str | Doubt | None:
    """Others who are named, such as whom it was for, are part of the story."""
    form.take_all("MEMBER", within="cartao|fatura|CARD|no @of [MEMBER]")
    found = form.free("MEMBER", within=_THEY_PAID)
    if not form.says("@ispent|fiz|dei|pedi|peguei"):
        found = found or form.free("MEMBER", within=_THEY_ACTED)
        if not found and form.says("pagou|bancou|custeou|arcou|comprou|gastou") and not form.says(_BENEFITS):
            found = form.free("MEMBER")
    form.take_all("MEMBER")
    if form.hears(_I_PAID):
        return speaker(form)
    told = form.says("@ispent|@record|gastamos|pagamos|fiz|dei")
    somebody = Doubt(phrases.WHO_PAID) if form.says("!um|uma pagou|pagaram") and not form.said.all("MEMBER") else None
    return named(found[-1:]) or (None if told else stranger(form) or somebody)


def actor(form: Filling) -> str | Doubt | None:
    """The member who did it, when that is not the speaker."""
    form.take_all("MEMBER", within="PRONOUN me, @to|com o|a? [MEMBER], MEMBER ... [PRONOUN]")
    if form.says("PRONOUN me? pagou, PERSON|@kin|@client ... PRONOUN") or form.says(
        "@ispent|@saved|emprestei|recebi ... PRONOUN"
    ):
        form.take_all("MEMBER", within="PRONOUN")
    if form.hears(_I_PAID):
        form.take_all("MEMBER")
        return speaker(form)
    return named(form.take_all("MEMBER")[-1:])


def saver(form: Filling) -> str | Doubt | None:
    return stranger(form, "o|a [_] ja? guardou|depositou|juntou|colocou") or actor(form)


def subject(form: Filling) -> str | Doubt | None:
    """The member named, and otherwise the speaker."""
    found = stranger(form, f"{_STRANGE}, {_POSSESSOR}, [@kin] ... PRONOUN") or named(form.take_all("MEMBER")[:1])
    return found or (None if "member" in form.earlier and not form.says(_SPEAKER) else speaker(form))


def owner(form: Filling) -> str | Doubt | None:
    return named(form.take_all("MEMBER")[-1:]) or (
        speaker(form) if form.says("meu|minha, pra mim, fiz|abri|peguei|tenho") else None
    )


def settling(form: Filling) -> Several:
    """Who paid whom."""
    found, me = form.take_all("MEMBER"), speaker(form)
    if not found and "from" in form.earlier:
        return Several()
    if (
        found
        and all("PRONOUN" in token.tags for token in found)
        and form.says("@to|o|a @article? WORD ... PRONOUN")
        and not form.says("@settle|@owe|@split")
    ):
        named_before = form.said.between(0, found[0].place).things()
        if named_before:  # "ele" is whoever was just named
            return Several(to=Doubt(phrases.unknown("MEMBER", form.situation.members)))
    first = stranger(form) or named(found[:1]) or partner(form, me)
    second = named([token for token in found[1:2] if token.value != (first,)])
    if second or first == me:
        second = second or partner(form, me)
        backwards = form.says("recebeu") or found[0] in form.said.within(_TO_THEM, "MEMBER")
        return stated(from_=second, to=first) if backwards else stated(from_=first, to=second)
    inbound = form.says(_TO_US) or (form.says(_FROM_THEM) and not form.says(f"{_TO_THEM}, @ispent"))
    return stated(from_=first, to=me) if inbound else stated(from_=me, to=first)


def split(form: Filling) -> Several:
    ratio = form.take_first("RATIO")
    weights = ratio.value if ratio else [token.value for token in form.take_all("PERCENT", "NUMBER")]
    if len(set(weights)) > 1 or (len(weights) == 1 and weights[0] != 50):
        return Several(rule="custom", shares=_shares(form, weights))
    said = form.said.without("nao ... mais [_] [_]? [_]? [_]? PAUSE, em|ao vez|inves de _, chega de _, de _ pra")
    equal = weights or said.says("metade|igual|iguais|igualmente|igualitari*")
    rule = "income" if said.says("proporc*|renda|salario*|ganha") else "equal" if equal else None
    return Several(rule=rule, shares=None) if rule else Several()


def _shares(form: Filling, weights: list[Fraction]) -> list[Json] | Doubt:
    """People and weights are paired in the order in which they were said. The other of two takes the rest."""
    members = form.situation.members
    mentioned = (each for each in form.said.tokens if each.word == "MEMBER" or "@myself" in each.tags)
    people = list(dict.fromkeys(name for token in mentioned for name in token.value or [form.situation.member]))
    people = people or [share["member"] for share in form.earlier.get("shares", ())]
    if len(members) == 2 and len(people) == 1:
        people += [name for name in members if name not in people]
        weights = weights if len(weights) > 1 else [weights[0], 100 - weights[0]]
    if len(people) != len(weights) or None in people:
        return Doubt(phrases.WHAT_SHARES)
    return [{"member": name, "weight": number(weight)} for name, weight in zip(people, weights, strict=True)]


def newcomer(form: Filling) -> str | None:
    said = form.said
    runs = said.without("@kin|@spouse").things("MEMBER", "PERSON")
    runs = [run for run in runs if said.typed(run)[0].isupper() and run[0].start] or runs
    return _proper(form, runs[0]) if runs else None


def _proper(form: Filling, run: list[Token]) -> str:
    name = form.said.typed(form.take(run))
    return name.title() if name.islower() else name


def settled(form: Filling) -> float | Doubt | None:
    """With no amount, it is all that was owed, but only if the message says as much."""
    found = amount(form)
    whole = form.says(
        "@settle|@owe|tudo|quitei|quitou|diferenca, ^ ja|pronto? PAUSE? paguei|mandei|passei $"
    ) and not form.says("parte|metade|pouco")
    return found if found or whole or "amount" in form.earlier else Doubt(phrases.HOW_MUCH_PAID)


def new_owner(form: Filling) -> str | Doubt | None:
    """In "o cartão da Ana vence dia 8" she only tells which card."""
    if len(form.args) > 1 and not form.says("titular|dono|dona"):
        form.take_all("MEMBER")
        return None
    found = form.said.all("MEMBER")
    return named(form.take(found)[-1:]) or (
        speaker(form) if form.says("e|ser|passa|agora ... meu|minha|mim, meu nome") else None
    )


def account_owner(form: Filling) -> str | Doubt | None:
    return (
        None if form.says("conjunta|nossa|casal") else owner(form) or (None if form.earlier else form.situation.member)
    )


def new_name(form: Filling) -> str | None:
    called = form.said.after("me chama|chame|chamar de, nome ... pra|para")
    return title(form.said, form.take(phrase(called))) if "fullName" not in form.args else None


def left_in(form: Filling) -> str | None:
    if not form.says("saiu|sai|mudou|embora, nao mora"):
        return None
    month = form.take_first("MONTH")
    return f"{month.value.past.first if month else form.said.today:%Y-%m}"
