"""Who is on the other side of a Pix, a transfer or a boleto, going by the bank's words."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from ...shared import fold, words
from ..household import Member
from .banks import banks_in

_SENT = frozenset(("pix", "ted", "doc", "tef", "tev", "tbi", "transf", "transfe", "transferencia", "transferido"))
_PAID = frozenset(("pagamento", "pagto", "pgto", "pag", "boleto", "titulo", "cobranca", "fatura"))
_BOUGHT = frozenset(("compra", "tarifa", "juros", "iof", "saque"))
_MEANS = re.compile(r"pix|ted\b|doc\b|te[fv]\b|tbi\b|transf|pag|pgto|boleto|t[ií]tulo|cobran|fatura|ba?n?co")
_BANKS_WORDS = (_SENT | _PAID).union(
    """
    enviado enviada envio env recebido recebida recebimento receb rec emitido efetuado efetuada realizado realizada
    agendado agendada pelo pela por via para p de da do em a o no na com des dest rem cp qr qrs code chave cred credito
    deb debito str outra outro outros if mesma eletron eletronico eletronica online int internet conta contas entre
    bancos tit saldo lancamento valor estatico dinamico dev devolvido devolvida devolucao estorno estornado
    """.split()  # noqa: SIM905
)
_OF_A_BANK = re.compile(
    r"banco|bco|bank|s|a|sa|ip|ltda|d[eo]|e|pagamentos?|instituicao|financeira|cartao|cartoes|holding"
    r"|multiplo|federal|brasil|credito|cfi|investimentos?|pactual|seguro"
)
_DOCUMENT = r" - [•*0-9][•*0-9./-]{10,}"
_DETAILS = re.compile(rf"(?:{_DOCUMENT} - .*)?\bAg(?:[eê]ncia|\.)?:.*|{_DOCUMENT}$", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]+(?:[0-9]\b)?")
_JOINING = frozenset(("de", "da", "do", "das", "dos", "e"))


class Party(NamedTuple):
    means: Literal["sent", "paid"] | None
    """By Pix or transfer, or by boleto. None for a purchase, a fee or anything else."""
    name: str

    @property
    def key(self) -> str:
        return " ".join(words(self.name))

    @property
    def banks(self) -> frozenset[str]:
        """Those that it is: "Banco Inter S.A." is one, and "Inter Modas" is not."""
        rest = [word for word in words(self.name) if not (_OF_A_BANK.fullmatch(word) or banks_in(word))]
        return banks_in(self.name) if len(rest) < 2 and all(word in _IN_BANKS_NAMES for word in rest) else frozenset()


_IN_BANKS_NAMES = frozenset(("unibanco", "economica", "csf", "pan", "porto", "mercado", "pago"))
_NOBODY = Party(None, "")


def party_of(description: str) -> Party:
    return _party_of(description) if _MEANS.search(description.lower()) else _NOBODY


@lru_cache(maxsize=4096)
def _party_of(description: str) -> Party:
    said = set(words(description.partition(" - ")[0])) & _BOUGHT or set(words(without_details(description)))
    party = Party("sent" if said & _SENT else "paid", name_in(description))
    is_named_bank = party.banks and said & {"banco", "bco", "pagamentos"}
    return party if (said & (_SENT | _PAID) or is_named_bank) and not said & _BOUGHT else _NOBODY


def name_in(description: str) -> str:
    """The first stretch that is not the bank's own wording, before any documents and account numbers."""
    for part in without_details(description).split(" - "):
        found = list(_WORD.finditer(part))
        if first := next((word for word in found if fold(word[0]) not in _BANKS_WORDS), None):
            return part[first.start() : found[-1].end()]
    return ""


def without_details(description: str) -> str:
    return _DETAILS.sub("", description)


def plain_description(description: str) -> str:
    """The payee alone, where the bank adds documents and accounts: "Conta: 123" is no utility bill."""
    has_details = (":" in description or " - " in description) and _DETAILS.search(description)
    return (party_of(description).name if has_details else "") or description


def surely_named(name: str, members: Iterable[Member]) -> Member | None:
    """By their name here, or as banks write it, which some shorten or cut."""
    said = _name(name)
    fitting = [each for each in members if said and (said == _name(each.name) or _is_short_for(said, _full(each)))]
    return fitting[0] if len(fitting) == 1 else None


def may_be_named(name: str, member: Member) -> bool:
    """By their first name, while the rest is unknown. "Ana Paula Manicure" may not be Ana at all."""
    said, full = _name(name), _full(member)
    if not said or said[0] not in (*_name(member.name)[:1], *full[:1]):
        return False
    return not member.full_name or len(said) == 1 or any(word.startswith(said[1]) for word in full[1:])


def _full(member: Member) -> list[str]:
    return _name(member.full_name or member.name)


def _is_short_for(said: list[str], full: list[str]) -> bool:
    rest = iter(full[1:])
    in_order = all(any(word.startswith(part) for word in rest) for part in said[1:])
    return said[:1] == full[:1] and in_order and any(len(part) > 2 for part in said[1:])


def _name(text: str) -> list[str]:
    return [word for word in words(text) if word not in _JOINING]
