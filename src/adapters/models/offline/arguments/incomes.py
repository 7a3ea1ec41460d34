"""Which income is meant, whether planned or arrived, and its amount and payday."""

from .....contexts.agent import KnownIncome
from .....shared import Month, fold, words
from .. import phrases
from ..spotting import AMOUNTS
from . import amounts, people, times
from .filling import Doubt, Filling, Several, one_of, stated
from .plans import MONTHLY, ONCE, ONWARD, new_amount, planned_month
from .texts import title

_USUAL = """
    tirar|ganhar|receber|entrar|faturar so|apenas|menos, so|apenas vou? @earn|tirar|faturar, fraco|fraca,
    desse|nesse|NOW ... ser so"""
_EXPECTED = "@will receber ... @amount ... DAY, DAY ... @will receber ... @amount"


def _incomes(form: Filling, member: object) -> list[KnownIncome]:
    return [each for each in form.situation.incomes if each.member == member]


def _income(form: Filling) -> KnownIncome | None:
    own = _incomes(form, form.args.get("member") or form.situation.member)
    return next((each for each in own if each.name == form.args.get("name")), None)


def _own_income(form: Filling, member: object) -> KnownIncome | Doubt | None:
    """The member's line that the message names. "Salário" is also the line with no name, or their only one."""
    own, found = _incomes(form, member), form.free("INCOME")
    fitting = [each for each in own if any(each.name in token.value for token in found)]
    fitting = [each for each in fitting if all(each.name in token.value for token in found)] or fitting
    form.take(found if fitting else ())
    if len(fitting) > 1:
        exactly = [each for each in fitting if any(fold(each.name or "") == token.text for token in found)]
        return exactly[0] if exactly else one_of("INCOME", [each.name or "" for each in fitting])  # type: ignore[return-value]
    if (
        not fitting
        and form.says("salario*|pagamento|ordenado|renda|ganho|ganha|ganhar|aumento|recebo|recebe")
        and not form.says("decimo")
    ):
        fitting = [each for each in own if fold(each.name or "salario") == "salario"] or own[: len(own) == 1]
    return next(iter(fitting), None)


def _source(form: Filling) -> str | None:
    if form.says("decimo"):
        return phrases.THIRTEENTH
    said = form.rest
    found = [
        token
        for token in said.tokens
        if not token.tags.isdisjoint(("@windfall", "@voucher")) or token.text.startswith(("vr", "vale"))
    ]
    sources = (
        match[0] for match in said.matches("@amount mensal? @of|com um|uma? [_], vendi|vendeu|vendemos @article? [_]")
    )
    found += [
        token for token in sources if said.is_content(token) or token.word in ("CATEGORY", "pensao", "aposentadoria")
    ]
    return title(said, form.take(found[:1]))


def received(form: Filling) -> Several:
    """Whose income arrived, which one, and how much: what was planned, unless the message says."""
    member = people.actor(form)
    owners = {
        each.member for each in form.situation.incomes for token in form.free("INCOME") if each.name in token.value
    }
    if not member and len(owners) == 1 and not form.says("@mine|recebi|ganhei|@windfall|salario|pagamento"):
        member = owners.pop()
    known = _own_income(form, member or form.earlier.get("member") or form.situation.member)
    of_another_deed = form.says("e|depois ja|ainda? @saved|@ispent|@sent @amount") and len(form.free(*AMOUNTS)) == 1
    found = None if of_another_deed else amounts.amount(form)
    if form.says("@amount cada"):
        found = Doubt(phrases.IN_ALL)
    if isinstance(known, Doubt):
        return stated(member=member, amount=found, name=None if found else known)
    if found is None and known and "amount" not in form.earlier:
        found = amounts.number(amounts.exact(known.amount))
    extra = not known and form.says(
        "vendi|vendeu|vendemos|presente|premio|restituicao|sorteio|rifa|bolao|heranca|bonus|plr|extra, me deu"
    )
    return stated(member=member, amount=found, name=known.name if known else _source(form), extra=extra or None)


def income_line(form: Filling) -> Several:
    """A second income has a name, so that it does not take the salary's place."""
    member = form.args.get("member")
    usual = form.says(_USUAL)
    another = not usual and (
        form.says("tambem|outra|segunda|extra|alem") or (form.says("@windfall") and not form.free("INCOME"))
    )
    source = (
        None
        if usual or (form.says("salario") and not form.says("decimo|alem"))
        else _source(Filling(form.rest, {}, {}))
    )
    known = None if (another or source) and not form.free("INCOME") else _own_income(form, member)
    own = _incomes(form, member)
    expected = form.says(_EXPECTED) and not form.says(f"salario, {MONTHLY}, {ONWARD}")
    if expected or (
        form.says(f"{ONCE}, ferias|terco, em|pra MONTH recebo|entra|cai, ficou de, vai|vao me pagar")
        and not (usual or form.says("salario|INCOME"))
    ):
        known, another = None, True
    if not (known or source or another or form.earlier) and own:
        known = next(
            (each for each in own if fold(each.name or "salario") == "salario"), own[0] if len(own) == 1 else None
        )
        known = known or Doubt(phrases.which("INCOME", [each.name or "" for each in own]))
    if source and not (known or expected):  # "vale alimentação" is the line "Vale-alimentação"
        known = next((each for each in own if words(each.name or "") == words(source)), None)
    name = known if isinstance(known, Doubt) else known.name if known else source and _source(form)
    passing = (
        form.says(f"{ONCE}, decimo|bonus|plr|ferias|terco|restituicao")
        or (usual and form.says("MONTH"))
        or (not known and form.says("@windfall|extra|@client|servico, ficou de"))
    )
    once = (passing or expected) and not form.says(f"{MONTHLY}, {ONWARD}")
    if another and not (name or once or form.earlier) and own:
        name = Doubt(phrases.INCOME_NAME)
    return stated(name=name, once=once or None)


def payday(form: Filling) -> Several:
    """The day that a change names, as against "o salário do quinto dia útil", which only tells which."""
    form.take_all("WORKDAY", "DAY", within="salario|pagamento|adiantamento do [WORKDAY|DAY]")
    if workday := form.take_first("WORKDAY"):
        return Several(payBusinessDay=workday.value or Doubt(phrases.WHICH_WORKDAY), payDay=None)
    return stated(payDay=None if form.args.get("once") else times.day_of_month(form, "DAY"))


def income_month(form: Filling) -> str | None:
    days = form.take_all("DAY") if form.args.get("once") else []
    dated = next((str(Month.of(each.value.ahead.first)) for each in days if each.value), None)
    return planned_month(form) or dated or (f"{form.said.today.year}-12" if form.says("decimo") else None)


def income_amount(form: Filling) -> Several:
    known = (
        _income(form) if form.args.get("name") or not form.args.get("once") or form.says(f"salario, {_USUAL}") else None
    )
    if form.hears("demitid*|desempregad*, perdi|perdeu o emprego, sem renda|salario") and not form.free(*AMOUNTS):
        return Several(amount=0)
    found = new_amount(form, amounts.exact(known.amount) if known else None)
    if (
        not found
        and known
        and "amount" not in form.earlier
        and form.args.keys() & {"payDay", "payBusinessDay", "account", "until"}
    ):
        return Several(amount=amounts.number(amounts.exact(known.amount)))
    return found


def thirteenth(form: Filling) -> str | None:
    return f"{form.said.today.year}-12" if form.says("decimo") and "month" not in form.args else None
