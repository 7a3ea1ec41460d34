"""What a bank's line means, going by its words: spending, a refund, income, or money that only changed pockets."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

from ...shared import fold, words
from ..budget import MAX_INSTALLMENTS, STARTER_CATEGORIES, usual_category
from .entry import Entry
from .parties import party_of, without_details
from .statement import Installment, Kind, Line, Statement

_PAID = r"(?:pagamentos?|pagto|pgto|pagt|pag|pg)"
_ISSUERS = (
    "nubank|nu|itau|itaucard|bradesco|bradescard|santander|inter|c6|xp|bb|ourocard|caixa|btg|picpay|neon|sicredi|"
    "sicoob|credicard|hipercard|visa|master|mastercard|elo|amex"
)
_BALANCE = re.compile(
    r"(?:starting|opening|closing) balance$|s a l d o\b|sdo\b"
    r"|saldos? (?:d[eoa] |n[oa] )?(?:ant(?:erior)?|inicial|final|disp\w*|bloq\w*|dia)\b"
    r"|saldos?(?: (?:\d+|[acre]|d[aeo]s?|em|n[ao]|com|apos|tota\w+|atua\w+|geral|parcial|liquido|contabil|devedor"
    r"|credor|conta|corrente|cta|cc|apl\w*|aut\w*|mais|invest\w*|facil|poup\w*|liberar|limite|lim|mes|data|periodo"
    r"|fatura|anterior|restante|transportado|abertura|fechamento|provisorio|previsto|diario|livre|lancamentos?"
    r"|disponivel|bloqueado|dia))*$"
)
_NEVER_A_TRANSFER = re.compile(
    r"\b(?:juros|multa|iof|tarifa|anuidade|encargos?|seguro|rend|rendimentos?|imposto|ir|irrf|compra (?:no|com))\b"
)
_REFUND = re.compile(r"\b(?:estorn\w+|est|devol\w*|dev pix|reembols\w+|cancelamento|chargeback)\b")
_INCOME = re.compile(r"\b(?:salario|proventos?|recebid[oa]|recebimento|rendimentos?|deposito|resgate|pro labore)\b")
_PURCHASE = re.compile(r"\b(?:compra|enviad[oa]|saque|boleto|parcela)\b")
_OWN_POCKETS = re.compile(
    r"\b(?:aplic|aplicacao(?! de (?!cdb|rdb))|apl aplic|resgate|resg|rdb|cdb|rdc|lci|lca|poupanca|poup|tesouro direto"
    r"|invest facil|rende facil|caixinha|cofrinho|porquinho|dinheiro (?:guardado|resgatado|reservado|retirado)"
    r"|mesma titularidade|mesma titul|mesmo titular|entre (?:suas |minhas )?contas|conta propria)\b"
)
_BILL_PAID = re.compile(
    rf"\b(?:(?:{_PAID}|gastos|deb|debito aut\w*|fatura|fat) (?:(?:de|da|do|efetuado|fatura|fat) )*cart(?:ao|oes)?\b"
    r"(?! (?:de )?(?:deb|transporte))"
    rf"|gastos? c credito\b|fatura paga\b|fatura (?:d[oae] )?(?:{_ISSUERS})\b|boleto (?:efetuado )?nu pagamentos\b"
    r"|itau (?:black|click|visa|mc|platinum)\b)"
)
_BILL_WORD = re.compile(
    rf"{_PAID}|{_ISSUERS}|de|da|do|em|efetuado|deb|debito|aut\w*|lancamento|online|int|\d+|fatura|fat"
)
_CARD_PAID = re.compile(
    rf"(?:inclusao de |credito de )?{_PAID}\b(?:$| (?:\d|(?:recebido|efetuado|de|da|em|on|online|por|via|fatura|fat|deb"
    r"|debito|boleto|pix|antecipado|validos|com|cash|ag)\b))|obrigado pelo pagamento|deb\w* aut\w*(?: de)? fatura"
)
_ONLY_PAID = re.compile(
    rf"(?:inclusao de )?{_PAID}(?: (?:recebido|efetuado|de|da|em|on|line|online|por|fatura|fat|cartao|deb|debito"
    r"|aut\w*|conta|cc|c|internet|antecipado|\d+))+|inclusao de pagamento"
)
_OLD_DEBT = re.compile(
    r"valor pendente|fatura anterior|(?:saldo em|credito de) (?:atraso|rotativo)|encerramento de divida"
)
_FROM_THE_CARD = re.compile(r"valor adicionado.*(?:cartao|credito)|pix no credito")
_NO_SAVINGS = re.compile(r"^compra\b.*\b(?:caixinha|cofrinho|porquinho)\b|\benviad[oa]\b.*\bresgate\b")
_FILED_AS_MOVED = re.compile(
    r"transferencias?(?: entre contas| interna| de (?:saida|entrada))?|transfers?|(?:re)?ajuste de saldo|saldo inicial"
    r"|(?:pagamento d[aeo] )?fatura(?: d[eo] cartao)?|pagamento d[eo] cartao(?: de credito)?|credit card payment"
)
_SENDING = frozenset(("pix", "ted", "doc", "transf", "transferencia"))
_FILLERS = _SENDING | {"enviado", "enviada", "recebido", "recebida", "pelo", "via", "para", "de", "da", "do", "cp"}

_SERIAL = re.compile(r"[0-9][0-9]{3,}")  # found twice as fast as [0-9]{4,}
_NUMBERS = r"(\d{1,3}) ?(?:/|de) ?(\d{1,3})(?![\d/])"
_SPELLED_OUT = re.compile(rf"\(?(?<![^\W\d])parc(?:ela)?[.:= ]{{0,2}}{_NUMBERS}\)?", re.IGNORECASE)
_TRAILING = re.compile(r"\(?(?:(\d\d)|(?<![\d/])(\d))/(\d\d?)\)?$")


def installment_in(description: str, *, on_card: bool) -> tuple[str, Installment | None]:
    """The description without its "Parcela 3/10", and (3, 10). A bare "02/09" is one on a card; elsewhere a date."""
    if "/" not in description and "parc" not in description.lower():
        return description, None
    found = _SPELLED_OUT.search(description) or (_TRAILING.search(description) if on_card else None)
    if not found or description[: found.start()].endswith("/"):
        return description, None
    number, count = (int(digits) for digits in found.groups() if digits)
    if not 1 <= number <= count <= MAX_INSTALLMENTS:
        return description, None
    rest = f"{description[: found.start()].rstrip(' -–')} {description[found.end() :].lstrip(' -–')}".strip()
    return rest or description, (number, count) if count > 1 else None


def gist(description: str) -> str:
    """Without its document numbers. A long statement has few gists, so each is judged and filed only once."""
    return _SERIAL.sub("0000", description)


def is_balance(description: str) -> bool:
    """A row that states a balance, which a shop called "Saldo Certo" does not."""
    return description[:2].lower() in ("sa", "s ", "sd", "st", "op", "cl") and bool(_BALANCE.match(_plain(description)))


def is_old_debt(description: str) -> bool:
    """On a bill: what the one before left unpaid, which is no new spending."""
    return bool(_OLD_DEBT.search(text := _plain(description))) and not _NEVER_A_TRANSFER.search(text)


def is_only_a_card_payment(description: str) -> bool:
    """Whatever its sign, since it names nothing else: a "Pagamento de boleto" may be a charge on the card."""
    return description[:1] in "pPiI" and bool(_ONLY_PAID.fullmatch(_plain(description)))


def is_card_payment(description: str) -> bool:
    """As it reads on the card's own bill."""
    return bool(_CARD_PAID.match(" ".join(words(description))))


def is_withdrawal(entry: Entry) -> bool:
    """Of cash, from a bank's account."""
    text = entry.line.description
    said = "saque" in text.lower() and "saque" in words(text) and not _NEVER_A_TRANSFER.search(_plain(text))
    return said and entry.is_out and not (entry.source.on_card or entry.source.own_sheet)


def is_pix_on_credit(description: str) -> bool:
    return bool(_FROM_THE_CARD.search(fold(description)))


def sounds_like_spending(description: str) -> bool | None:
    """Evidence of a file's sign convention: True for money out, False for money in, None when the words do not say."""
    text = " ".join(words(description))
    if _REFUND.search(text) or _INCOME.search(text):
        return False
    return True if _PURCHASE.search(text) or usual_category(description, STARTER_CATEGORIES) else None


def pays_a_bill(description: str, cards: Collection[str] = ()) -> bool:
    """In an account. A bare "Pagamento de fatura" is the card's; "Pagamento fatura Vivo" is the phone's."""
    said = words(description)
    if _BILL_PAID.search(" ".join(said)):
        return "compra" not in said
    if "fatura" not in said and "fat" not in said:
        return False
    theirs = {word for name in cards for word in words(name)}
    return all(_BILL_WORD.fullmatch(word) for word in said if word not in theirs)


class Classifier:
    """Knows the household's people and cards, and the corrections that the couple asked to be kept."""

    def __init__(self, members: Iterable[str], cards: Iterable[str], corrected: Iterable[Entry] = ()) -> None:
        self._members = {tuple(word for word in words(name) if word not in _FILLERS) for name in members} - {()}
        self._cards = list(cards)
        self._taught = {_likeness(entry.line, of_its_purchase=not entry.always): entry for entry in corrected}
        self._judged: dict[tuple[str, bool, bool, bool, bool], Kind] = {}

    def taught(self, line: Line) -> Entry | None:
        """The corrected entry that this line follows: an instalment of its purchase, or one worded like it."""
        if not self._taught:
            return None
        return self._taught.get(_likeness(line, of_its_purchase=True)) or self._taught.get(_likeness(line))

    def kinds_of(self, statement: Statement) -> list[Kind]:
        """The couple's own sheet may file a line as a transfer, which a bank does with any Pix.

        A Pix on credit passes through the account, in and out at once, and is spent on the card's bill.
        """
        kinds = [
            self.kind_of(line, on_card=statement.on_card, of_spending=statement.of_spending) for line in statement.lines
        ]
        for place, line in enumerate(statement.lines if statement.is_own_sheet else ()):
            if line.category and _FILED_AS_MOVED.fullmatch(_plain(line.category)):
                kinds[place] = "transfer"
        credits = ((place, line) for place, line in enumerate(statement.lines) if line.amount.minor > 0)
        from_card = {place: line for place, line in credits if is_pix_on_credit(line.description)}
        owed = Counter((line.day, -line.amount) for line in from_card.values())
        for place, line in enumerate(statement.lines if owed and not statement.on_card else ()):
            if place in from_card:
                kinds[place] = "transfer"
            elif owed[line.day, line.amount] and kinds[place] == "expense" and party_of(line.description).means:
                owed[line.day, line.amount] -= 1
                kinds[place] = "transfer"
        return kinds

    def kind_of(self, line: Line, *, on_card: bool, of_spending: bool = False) -> Kind:
        if line.kind:
            return line.kind
        case = gist(line.description), line.amount.minor < 0, on_card, of_spending, bool(line.category)
        if case not in self._judged:
            self._judged[case] = self._classify(*case)
        return self._judged[case]

    def _classify(self, description: str, out: bool, on_card: bool, of_spending: bool, filed: bool) -> Kind:
        description = without_details(description)
        said = words(description)
        text = " ".join(said)
        if on_card:
            moved = bool(_OLD_DEBT.search(text) or (not out and _CARD_PAID.match(text)))
        elif of_spending and filed:  # in their own sheet, "caixinha do porteiro" under Casa is a tip
            moved = pays_a_bill(description, self._cards)
        else:
            moved = (
                bool(_OWN_POCKETS.search(text) and not _NO_SAVINGS.search(text))
                or pays_a_bill(description, self._cards)
                or self._names_a_member(description, said)
            )
        if moved and not _NEVER_A_TRANSFER.search(text):
            return "transfer"
        if out:
            return "expense"
        return "refund" if on_card or _REFUND.search(text) or (of_spending and not _INCOME.search(text)) else "income"

    def _names_a_member(self, description: str, said: list[str]) -> bool:
        """The whole name and no more: a Pix to "Ana Paula Manicure" is not to Ana."""
        if _SENDING.isdisjoint(said):
            return False
        names = (words(part) for part in description.split(" - "))
        return any(tuple(w for w in name if w.isalpha() and w not in _FILLERS) in self._members for name in names)


def _plain(description: str) -> str:
    return " ".join(words(description))


def _likeness(line: Line, *, of_its_purchase: bool = False) -> tuple[object, ...]:
    """What two lines of one standing arrangement share: the direction, and the words without their numbers."""
    purchase = (line.installment and line.installment[1], round(line.amount.minor, -2)) if of_its_purchase else None
    return (line.amount.minor < 0, purchase, *(word for word in words(line.description) if word.isalpha()))
