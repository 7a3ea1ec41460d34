"""Cards, accounts and the way in which something was paid."""

from collections.abc import Sequence

from .....contexts.agent import KnownAccount
from .....shared import fold, words
from .. import phrases
from ..spotting import Token
from . import people
from .filling import Doubt, Filling, Several, named, one_of, stated
from .texts import title

_OWN_CARD = "@mine proximo|proxima|ultima? cartao|fatura|credito"
_SOME_CARD = "no|pelo|com|do|via o|meu? cartao|credito, no @of MEMBER"
_OFF_CARD = """
    nao foi no cartao|METHOD, sem cartao, conta do|da? CARD|BANK|ACCOUNT, boleto|transferencia|debitad*,
    tarifa ... ACCOUNT, app|aplicativo do ACCOUNT, BILL ... pelo ACCOUNT"""
_KIND_BY_WORD = {"poupanca": "savings", "carteira|gaveta|especie": "cash", "conta|corrente|banco": "checking"}
_VOUCHER_WORDS = {
    word: group for group in ({"vr", "refeicao"}, {"va", "alimentacao", "valealimentacao"}) for word in group
}


def method(form: Filling) -> str | None:
    found = {token.value for token in form.free("METHOD")}
    if len(found) != 1:
        return None
    form.take_all("METHOD")
    return str(found.pop())


def means(form: Filling) -> Several:
    """The card, or else the account, and the method. A bank's name is its card unless the method says otherwise."""
    form.take_all("METHOD", "CARD", "ACCOUNT", within="[METHOD|CARD|ACCOUNT] nao passou")
    said_method = form.free("METHOD")
    way = method(form)
    by_its_name = {fold(name) for token in form.free("ACCOUNT") for name in token.value if fold(name) == token.text}
    by_its_name -= {word for each in form.situation.cards for word in (fold(each.name), *words(each.name))}
    off_card = (
        way is None and bool(by_its_name) and not form.says("cartao|@cardbill|final") and len(form.free("CARD")) < 2
    )  # Banco do Brasil, not Ourocard
    off_card = (off_card or way not in (None, "credit") or form.says(_OFF_CARD)) and not form.says("TIMES")
    if not off_card and (form.free("CARD") or way == "credit" or form.says(_SOME_CARD) or not form.free("ACCOUNT")):
        found = card(form)
        if not found and form.situation.cards and (way == "credit" or form.says(_SOME_CARD)):
            found = _card_of(form, form.said.within("[MEMBER] que|ja? pagou|passou|comprou|gastou", "MEMBER"))
        return Several(card=found, account=None, method=None) if found else stated(method=way)
    found = _voucher(form, said_method) if way == "voucher" else _account(form, form.take_all("ACCOUNT"))
    form.take_all("CARD", "BANK", "ACCOUNT")
    kind = next((each.kind for each in form.situation.accounts if each.name == found), None)
    way = way or (kind if kind in ("cash", "voucher") else None)
    return Several(stated(account=found, method=way), card="" if "id" in form.args else None)


def _card_of(form: Filling, named_payers: Sequence[Token]) -> str | Doubt:
    payer = named(named_payers) or form.args.get("paidBy") or form.situation.member
    cards = form.situation.cards
    return one_of("CARD", [each.name for each in cards if each.owner == payer] or [each.name for each in cards])


def card(form: Filling) -> str | Doubt | None:
    """By its name or its owner."""
    cards = form.situation.cards
    names = [each.name for each in cards]
    owners = [name for token in form.take_all("MEMBER", within=people.OWNS_A_CARD) for name in token.value]
    owners = owners or ([form.situation.member] if form.says(_OWN_CARD) else [])
    owned = [each.name for each in cards if each.owner in owners]
    if found := form.take_all("CARD"):
        form.take_all("MEMBER", within="a|o @of [MEMBER] PAUSE")
        fitting = [name for token in found for name in token.value]
        form.take_all("BANK")
        return (
            one_of("CARD", [name for name in fitting if name in owned] or fitting) if len(found) == 1 else named(found)
        )
    if form.earlier.get("card") and form.says("a|o|na|no|da|do outro|outra"):
        return one_of("CARD", [name for name in names if name != form.earlier["card"]] or names)
    if form.take_all("BANK"):
        return Doubt(phrases.unknown("CARD", names))
    return one_of("CARD", owned or names) if owners and cards else None


def needed_card(form: Filling) -> str | Doubt | None:
    """For a tool that is about one card: when several would do, it is asked for."""
    cards = form.situation.cards
    if found := card(form):
        return found
    if any(form.said.is_content(match[0]) for match in form.said.matches("cartao|fatura @of cartao? @of? [_]")):
        return Doubt(phrases.unknown("CARD", [each.name for each in cards]))
    if "card" in form.earlier:
        form.take_all("MEMBER", within="@paid [PRONOUN], [PRONOUN] @due|@closing|ta|veio")  # "acabei de pagar ela"
    if members := form.take_all("MEMBER"):
        return _card_of(form, members[:1])
    if "card" in form.earlier and not form.says("a|o|da|do @mine"):
        return None
    return (
        _card_of(form, ())
        if form.says("@mine|@ispent|eu|tenho|devo|consegui|quitei|adiantei")
        else one_of("CARD", [each.name for each in cards])
    )


def as_filter(form: Filling) -> Several:
    """What a question about spending is narrowed to. "No cartão" with none named is all that went on credit."""
    said_method = form.free("METHOD")
    way = method(form)
    if way == "voucher" and form.said.all("ACCOUNT"):
        return stated(account=_voucher(form, said_method))
    if (
        way in (None, "credit")
        and not form.says("conta|extrato @of? ACCOUNT, conta @of? CARD")
        and (found := card(form))
    ):
        return Several(card=found)
    if (
        not way
        and form.hears(
            "no|pelo|do|via o|meu? cartao|credito, @spend ... com o? cartao, nos cartao, de cartao, na fatura"
        )
        and not form.says("cada|qual|por cartao")
    ):
        return Several(card=_card_of(form, ())) if form.says("@ispent") else Several(method="credit")
    return stated(method=way, account=_joint(form) or _account(form, form.take_all("ACCOUNT")))


def _account(form: Filling, found: Sequence[Token]) -> str | Doubt | None:
    """Of two accounts at one bank, the speaker's is meant unless the other member is named."""
    if not found:
        return None
    fitting = [name for name in found[0].value if all(name in token.value for token in found)]
    if len(fitting) <= 1:
        return named(found)
    accounts = [each for each in form.situation.accounts if each.name in fitting]
    accounts = _owned(form, accounts) or accounts
    return one_of(
        "ACCOUNT", [each.name for each in accounts if each.kind == "checking"] or [each.name for each in accounts]
    )


def _owned(form: Filling, accounts: Sequence[KnownAccount]) -> list[KnownAccount]:
    owner = named(
        form.said.within(
            "conta|ACCOUNT|METHOD|poupanca @of [MEMBER], [MEMBER] ja? @sent|sacou|pagou|recebeu", "MEMBER"
        )[:1]
    )
    return [each for each in accounts if each.owner == (owner or form.situation.member)]


def _voucher(form: Filling, said: Sequence[Token]) -> str | None:
    form.take_all("ACCOUNT")
    accounts = [each for each in form.situation.accounts if each.kind == "voucher"]
    typed = {word for token in said for each in form.said.whole[token.place :][:2] for word in each.text.split()}
    sought = {word for each in typed - {"vale"} for word in _VOUCHER_WORDS.get(each, {each})}
    accounts = [each for each in accounts if sought & set(words(each.name))] or accounts
    accounts = _owned(form, accounts) or accounts
    return accounts[0].name if len(accounts) == 1 else None


def account(form: Filling) -> str | Doubt | None:
    """Where money arrived or left, if that is said and the household has such an account."""
    ways = form.take_all("METHOD")
    vouchers = [token for token in ways if token.value == "voucher"]
    found = _account(form, form.take_all("ACCOUNT")) or (_voucher(form, vouchers) if vouchers else None)
    form.take_all("CARD", "BANK")
    wallet = _of_kind(form, "cash") if any(token.value == "cash" for token in ways) else None
    return found or (wallet if isinstance(wallet, str) else None)


def account_asked(form: Filling) -> str | Doubt | None:
    """The one account that a request is about: by name, or by its kind and its owner."""
    accounts = form.situation.accounts
    if not accounts:
        return Doubt(phrases.NO_ACCOUNTS)
    if joint := _joint(form):
        return joint
    unknown = form.free("BANK", "CARD") and not form.free("ACCOUNT")
    kind = "cash" if any(token.value == "cash" for token in form.free("METHOD")) else None
    if (found := account(form)) or unknown:
        form.take_all("MEMBER", within="@of [MEMBER]")
        return found or Doubt(phrases.unknown("ACCOUNT", [each.name for each in accounts]))
    kind = kind or next((kind for word, kind in _KIND_BY_WORD.items() if form.says(word) and kind != "checking"), None)
    return _of_kind(form, kind) if kind else None


def _joint(form: Filling) -> str | None:
    """ "A conjunta" is the one account that is nobody's own, whatever it is called."""
    common = [each.name for each in form.situation.accounts if each.kind == "checking" and not each.owner]
    return common[0] if len(common) == 1 and not form.free("ACCOUNT") and form.hears("conjunta") else None


def needed_account(form: Filling) -> str | Doubt | None:
    found = account_asked(form)
    if found or "account" in form.earlier:
        return found
    found = _of_kind(form, "checking")
    form.take_all("MEMBER")
    return found


def _of_kind(form: Filling, kind: str) -> str | Doubt:
    accounts = [each for each in form.situation.accounts if each.kind == kind]
    names = [each.name for each in _owned(form, accounts) or accounts]
    return (
        one_of("ACCOUNT", names)
        if names
        else Doubt(phrases.unknown("ACCOUNT", [each.name for each in form.situation.accounts]))
    )


def route(form: Filling) -> Several:
    """From which account to which. An end that goes unsaid is the speaker's own, and a withdrawal ends in cash."""
    if len(form.situation.accounts) < 2:
        form.take(form.said.tokens)
        return Several(to=Doubt(phrases.OWN_TRANSFER))
    ends: dict[str, str | Doubt | None] = {}
    for end, lead in (("from", "@of|tava|tinha|estavam|tavam"), ("to", "@to|na|no")):
        places = [
            match[0].place
            for match in form.rest.matches(f"!conta [{lead}] @at? @article? ACCOUNT|CARD|BANK|@account|conjunta")
        ]
        part = form.rest.between(places[0] + 1, places[0] + 7) if places else form.said.only(())
        part = part.between(
            0,
            next(
                (
                    each.place
                    for each in part.tokens[1:]
                    if not each.tags.isdisjoint(("@to", "@at", "PAUSE", "@amount"))
                ),
                None,
            ),
        )
        ends[end] = needed_account(Filling(part, {}, {}, form.taken)) if places else form.earlier.get(end)
        form.take(token for token in part.tokens if "@time" not in token.tags)
    form.take(token for token in form.free("ACCOUNT") if ends["to"] in token.value)  # "pra conta da Ana no Inter"
    if form.says("saquei|saque|sacou|sacamos|eletronico"):
        ends = {"from": ends["from"] or ends["to"], "to": _of_kind(form, "cash")}
    elif form.says("deposit*") and form.says("dinheiro|especie|METHOD") and not form.says("pix, !conta @of ACCOUNT"):
        ends["from"] = _of_kind(form, "cash")
    if ends["from"] and not ends["to"] and ends["from"] != _of_kind(form, "checking"):
        ends["to"] = _of_kind(form, "checking")
    ends["from"] = ends["from"] or _of_kind(form, "checking")
    return (
        stated(**ends) if ends["from"] != ends["to"] else stated(to=ends["to"], from_=Doubt(phrases.FROM_WHICH_ACCOUNT))
    )


def card_name(form: Filling) -> str | None:
    said, kinds = form.rest, ("BANK", "CARD", "ACCOUNT")
    runs = [run for run in said.things(*kinds) if run[0].word == "BANK" and not said.says("chamado|nome")]
    runs = (
        runs
        or said.after("cartao|METHOD novo? PAUSE? chamado|do|da|e? o? PAUSE?").things(*kinds, "CATEGORY")
        or said.things(*kinds)
    )
    renaming = "name" not in form.earlier or said.all("BANK") or said.says("@rename")
    return title(said, form.take(runs[0])) if runs and renaming else None


def account_name(form: Filling) -> str | None:
    said = form.rest
    if banks := said.all("BANK", "CARD", "ACCOUNT") or [each for each in said.all("METHOD") if each.value == "voucher"]:
        name = title(said, form.take(banks[:1])) or ""
        name = name.upper() if len(name) <= 2 else name
        return f"Poupança {name}" if form.says("poupanca") and banks[0].text != "poupanca" else name
    kind = [token for token in said.tokens if token.word in ("poupanca", "carteira")]
    return title(said, form.take(next(iter(said.things()), kind)[:3])) if "name" not in form.earlier else None


def last_digits(form: Filling) -> str | None:
    found = form.free(
        "MEASURE", "NUMBER", "YEAR", within="final|digitos|terminado|termina e|em|sao|PAUSE? [_], final ... e [_]"
    )
    return next((token.text for token in form.take(each for each in found if len(each.text) == 4)), None)


def any_account(form: Filling) -> Doubt | None:
    return None if form.situation.accounts else Doubt(phrases.NO_ACCOUNTS)


def paying_account(form: Filling) -> str | Doubt | None:
    """The account from which a card's bill was paid, which may have the card's own name."""
    return _account(
        form,
        form.take_all(
            "ACCOUNT",
            within="conta|saindo|saiu|saldo|dinheiro|pelo|pela|com|debitou|debitada @of|a? conta? @of? [ACCOUNT]",
        ),
    )


def account_kind(form: Filling) -> str | None:
    if any(token.value == "voucher" for token in form.said.all("METHOD")):
        return "voucher"
    return next((kind for word, kind in _KIND_BY_WORD.items() if form.says(word)), None)
