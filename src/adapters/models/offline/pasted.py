"""What was pasted rather than typed: a bank's notification, or a boleto's line."""

import re

from ....contexts.agent import Json
from ....contexts.budget import usual_category
from ....shared import fold, words
from . import boleto, phrases
from .arguments import Doubt, Filling, amounts, expenses, payment, people, texts, times
from .arguments.filling import named, stated
from .requests import Reply, Request
from .spotting import AMOUNTS, Reading, read

_DECLINED = (
    "negad*|recusad*|recusamos|recusou|negamos, nao foi? aprovad*|autorizad*|realizad*|concluid*|efetuad*, "
    "@limit|saldo insuficiente"
)
_BANK_TALK = "compra|transacao|pagamento|METHOD|transferencia|cartao"
_ADVERT = """
    pre aprovad*,
    simule|aproveite|contrate|confira|clique|ative|concorra|ganhe|parcele|antecipe|invista|indique|acesse,
    cartao verificado,
    seu @limit ... aument*, voce tem ... disponive*|liberad*, sua fatura ... fechou|fechada|vence|disponivel,
    agendad*"""
_NO_MOVEMENT = """
    codigo de seguranca|verificacao|acesso|confirmacao, nao compartilhe, so hoje STOP,
    imperdivel|oferta|ofertas|promocao|cupom|liquida* ... ... aproveite|confira|corra|clique|acesse, pre aprovad*,
    seu|sua ... sera|foi bloquead*|suspens*|cancelad* ... regulariz*|link|ligue, regulariz*|golpe, no link,
    METHOD|pagamento|transferencia agendad*, agendad* pra DAY no valor, clique|acesse aqui|no|o|agora|ja,
    http|https|www|bit, responda|envie sair|sim|pare, cartao verificado, seu boleto ... vence|venceu,
    STOP conheca|descubra|saiba, MONEY off, ^ oferta|ofertas @of|@at? _ _? _? _? PAUSE ... MONEY,
    concorra|convide|garanta|recarregue, e ganhe, valido|valida so|ate|em, partir de MONEY ... so|aproveite,
    TIMES de MONEY PAUSE so ate, ^ black|promo ... ... por TIMES|MONEY, por apenas MONEY, cupom de MONEY pra voce,
    seu|sua pedido|encomenda|entrega ... saiu|chega|caminho|enviado|entregue"""
_REFUNDED = (
    "cancelada|estornada a compra, compra ... ... estornada, sua compra ... ... cancelada, "
    "voce recebeu um estorno, estorno ... ... realizado|efetuado|aprovado|processado|creditado|confirmado"
)
_INCOMING = (
    "voce recebeu, METHOD|transferencia|deposito|credito de? MONEY? recebido|recebida, te enviou, "
    "recebemos sua transferencia, voce depositou, creditad*|enviada|enviado na|em|pra sua conta"
)
_OUTGOING = (
    "METHOD|transferencia de? MONEY? enviado|enviada|realizado|realizada|efetuado, "
    "voce fez|enviou|transferiu|pagou, METHOD automatico realizado|efetuado, "
    "pagamento ... realizado|efetuado|aprovado|confirmado"
)
_PURCHASE = (
    "compra|transacao|pagamento ... ... aprovada|aprovado|autorizada, voce acaba de comprar, sua compra, "
    "compra no? cartao final, compra de MONEY em"
)
_NOT_THE_AMOUNT = "saldo|@limit|disponivel ... [@amount]"
_NAMED = re.compile(
    r"""\b(?:em|para|de|no\(a\)|no|na|(?:estabelecimento|beneficiário|favorecido|para|recebedor|destinatário|local):?)\s+
    (?!R\$|RS\b|USD|\d+[/,.x ]|(?:o\ |seu\ |sua\ )?(?:cart|cr[eé]d|d[eé]b|valor|conta|comprar|pix|boleto))
    (\S.{0,80}?)
    (?=\s+(?:para\ o|no\ valor|o\ valor|valor|foi|com\ o|no\ dia|às|via|(?:aprov|credit|realiz|efetu)ad\w+)\b
      |\s+(?:pelo\ pix|no\ cart|no\ seu|em\ \d|dia\ \d|as\ \d|R\$|\d\d/\d\d|-\s)|[,;!\n"”]|\.(?:\s|$)|\s{2}|$)""",
    re.IGNORECASE | re.VERBOSE,
)
_SENDER = re.compile(r"\b([^\W\d][^.:!\n]{0,80}?) te enviou")
_AFTER_THE_CARD = re.compile(r"final \d{4} - (\S.{0,80}?) valor\b", re.IGNORECASE)
_CAPITALS = re.compile(r"(?<!\w)[A-ZÀ-Ú][A-ZÀ-Ú\d*&']{2,}(?: [A-ZÀ-Ú*&'][A-ZÀ-Ú\d*&']*(?![\w$]))*")
_NO_NAMES = re.compile(r"\b(?:compra|aprovada|cartao|cartoes|final|valor|pix|visa|master|mastercard|bra)\b")


def pasted(said: Reading) -> Request | Reply | None:
    """None for anything that a person would type."""
    if line := boleto.line_in(said.text):
        return _boleto(said, line)
    if said.says(_NO_MOVEMENT) and not said.says("@ispent|@bought"):
        return Reply(phrases.ONLY_A_NOTICE)
    if said.says(_DECLINED) and said.says(_BANK_TALK) and not said.says("@ispent|@undo|cancela, {howmuch}"):
        return Reply(phrases.DECLINED)
    kind = next((kind for kind in (_REFUNDED, _INCOMING, _PURCHASE, _OUTGOING) if said.says(kind)), None)
    if kind is None or said.says("agendad*, pre aprovad*"):
        return (
            Reply(phrases.ONLY_A_NOTICE)
            if said.says(_ADVERT) and said.says("voce|seu|sua|app") and said.all("MONEY", "PERCENT")
            else None
        )
    if (
        kind == _OUTGOING
        and said.says("@record|favor|poderia|gostaria")
        and not said.says("voce fez|enviou|pagou|transferiu")
    ):
        return None
    if said.says("{howmuch}, pagamento ... @cardbill") or not (said.all("MONEY") or kind == _REFUNDED):
        return None
    form = Filling(said, {}, {})
    form.take_all(*AMOUNTS, within=_NOT_THE_AMOUNT)
    if len(form.free("MONEY")) > 1 and not said.all("TIMES"):
        return None
    return _notice(form, kind, _counterparty(said))


def _notice(form: Filling, kind: str, name: str | None) -> Request | Reply:
    other = read(name or "", form.situation, form.said.lexicon)
    form.take(token for token in form.said.tokens if name and 0 <= token.start - form.said.text.find(name) < len(name))
    form.take_all("NUMBER")
    args = stated(date=times.day(form))
    first_name = words(name or "")[:1]  # a bank makes no typos and uses no nicknames
    member = next((each for each in form.situation.members if words(each)[:1] == first_name), None)
    if member and kind in (_INCOMING, _OUTGOING):
        if member == form.situation.member:
            return Reply(phrases.OWN_TRANSFER)
        ends = (member, people.speaker(form)) if kind == _INCOMING else (people.speaker(form), member)
        return Request(
            "recordSettlement", args | {"from": ends[0], "to": ends[1]} | stated(amount=amounts.amount(form))
        )
    person = named(other.all("PERSON")[:1])
    if any(loan.person == person and loan.borrowed == (kind == _OUTGOING) for loan in form.situation.loans):
        return Request(
            "recordRepayment", args | stated(person=person, amount=amounts.amount(form), account=payment.account(form))
        )
    if kind == _INCOMING:
        return Request("recordIncome", args | stated(amount=amounts.amount(form), account=payment.account(form)))
    args |= _way_of_paying(form, kind)
    if kind == _OUTGOING and (bill := named(other.all("BILL")[:1]) or _usual_bill(form, name)):
        return Request("payBill", args | stated(bill=bill, amount=amounts.amount(form)))
    args |= (
        amounts.installments(form) | stated(currency=amounts.foreign_currency(form)) | stated(**expenses.sharing(form))
    )
    price = amounts.as_argument(amounts.whole_price(form, args.get("installments")), -1 if kind == _REFUNDED else 1)
    return Request("recordExpense", args | stated(amount=price, description=name and texts.as_a_shop(name)))


def _usual_bill(form: Filling, name: str | None) -> str | None:
    """A power company's name is the power bill."""
    category = usual_category(name or "", form.situation.categories)
    lines = [each for each in form.situation.lines if each.category == category]
    return (lines[0].name or lines[0].category) if len(lines) == 1 and lines[0].due_day else None


def _way_of_paying(form: Filling, kind: str) -> Json:
    """The last digits tell the card better than the bank's name does. A transfer is never on one."""
    if digits := form.free("CARD", within="final|terminado em? [CARD]"):
        form.take(token for token in form.said.all("CARD", "BANK") if token not in digits)
    found = stated(**payment.means(form))
    if kind == _OUTGOING and "card" in found and not form.says("cartao|METHOD ... CARD, TIMES"):
        return stated(account=payment.account(Filling(form.said, {}, {})))
    return found


def _counterparty(said: Reading) -> str | None:
    own = {fold(each.name) for each in said.situation.cards} | {
        token.text for token in said.all("BANK", "CARD", "METHOD")
    }
    introduced = [name for pattern in (_SENDER, _AFTER_THE_CARD, _NAMED) for name in pattern.findall(said.text)]
    names = (name.strip() for name in (*introduced, *_CAPITALS.findall(said.text)))
    return next(
        (name for name in names if fold(name) not in own and not _NO_NAMES.search(fold(name).removesuffix(" bra"))),
        None,
    )


def _boleto(said: Reading, line: re.Match[str]) -> Request | Reply:
    if not (found := boleto.decoded(line[0], said.today)):
        return Reply(phrases.BAD_BOLETO)
    around = read(said.text.replace(line[0], " "), said.situation, said.lexicon)
    known = stated(amount=found.amount and amounts.number(found.amount))
    planned = [each for each in said.situation.lines if each.due_day and amounts.exact(each.amount) == found.amount]
    tool = "payBill" if around.all("BILL") or (len(planned) == 1 and not around.things("CATEGORY")) else "recordExpense"
    request = Request(
        tool,
        known
        | stated(
            method="boleto", bill=(planned[0].name or planned[0].category) if tool == "payBill" and planned else None
        ),
    )
    if around.says("@paid") and not around.says("{unreal}"):
        return request.filled(around)
    request = request.filled(around.only(token for run in around.things("CATEGORY", "LINE") for token in run))
    question = phrases.boleto(found.amount, found.due_on)
    return Reply(question, draft=Request(tool, request.args | {"date": Doubt(question)}))
