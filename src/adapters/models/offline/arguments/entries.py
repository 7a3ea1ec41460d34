"""Which stored expense or imported line is meant, and what changes in it."""

from .....shared import Month
from .. import phrases
from ..spotting import AMOUNTS, Reading
from . import amounts, payment, people, periods, texts, times
from .filling import Doubt, Filling, Several, named, stated
from .spending import as_they_write, described

_RECENT_MONTHS = 2
_TURNS = "[pra|pro|foi|era|foram|eram|e|como|em|PAUSE|ARROW|nao|quem], [na] verdade"


def meant(form: Filling) -> Several:
    """`find` holds the filters of the `listExpenses` that will give the expense's id, and its `amount` if said."""
    if not _points(form.rest) and not form.free(*AMOUNTS):
        if form.earlier.keys() & {"id", "find"}:
            return Several()
        return Several(find={"limit": 1} if form.says("@latest") else Doubt(phrases.WHICH_EXPENSE))
    said, now = form.rest, Month.of(form.said.today)
    runs = said.things("LINE")
    shop = next((token for run in runs for token in run if token.word in ("SHOP", "LINE")), None)
    search = next(filter(None, (as_they_write(form, run) for run in runs)), None)
    search = search or (shop.text if shop else None if said.all("CATEGORY") or not runs else runs[0][0].text)
    filed = form.name("CATEGORY")
    form.take(token for run in runs for token in run)
    if filed and not search and described(form, said.all("CATEGORY")[0].text):
        search = said.all("CATEGORY")[0].text
    find = stated(**(periods.period(form) or {"month": str(now - _RECENT_MONTHS), "toMonth": str(now)})) | stated(
        search=search,
        category=None if search else filed,
        card=payment.card(form),
        member=form.name("MEMBER"),
        amount=amounts.any_amount(form),
        limit=1 if form.says("@latest") else None,
    )
    return Several(id=None, find=find)


def meant_before_the_change(form: Filling) -> Several:
    """In "muda o uber de ontem pra 54", what comes before "pra" finds the expense and the rest changes it."""
    said = form.said
    said = said.between(next((match[0].place for match in said.matches("e [aquele|aquela]")), 0))
    turns = (match[0].place for match in said.matches(_TURNS))
    cut = min((place for place in turns if _points(said.between(0, place))), default=None)
    if cut is None and (form.earlier or not _points(said.without("categoria _, @put ... CATEGORY"))):
        return meant(Filling(said.only(()), form.earlier, form.args))
    found = meant(Filling(said.between(0, cut), form.earlier, form.args, form.taken))
    if isinstance(found.get("find"), dict):
        found["find"] |= _as_it_was(said)
    renamed = (
        "category"
        if said.between(0, cut).says("categoria")
        else "description"
        if said.between(0, cut).says("descricao|nome")
        else ""
    )
    if (
        renamed
        and cut
        and not said.says("categoria ... CATEGORY")
        and (name := texts.title(said, form.take(texts.phrase(said.between(cut + 1)))))
    ):
        found[renamed] = name
    return found


def _as_it_was(said: Reading) -> Several:
    """ "Foi 68, e não 86" tells the expense by the amount that it has."""
    amount = next(iter(said.within("{retracted}", *AMOUNTS)), None)
    day = next((str(each.value.past.first) for each in said.within("{retracted}", "DAY") if each.value), None)
    found = stated(amount=amount and amounts.number(amounts.price_of(amount).amount))
    return Several(found, since=day, until=day, month=None, toMonth=None) if day else found


def _points(said: Reading) -> bool:
    return bool(
        said.things("CATEGORY", "LINE")
        or said.all("DAY")
        or said.says("@latest @expense, @expense|aquele|aquela de @amount")
    )


def refiled(form: Filling) -> Several:
    """A stored expense's new category or description. Other stray words in a correction are comments."""
    if form.args.keys() & {"category", "description"}:
        return Several()
    if category := named(form.take_all("CATEGORY")[-1:]):
        return Several(category=category)
    shop = form.take_first("SHOP", within="foi|era @at|com|de|um|uma [SHOP]")
    return stated(description=shop and texts.title(form.said, [shop]))


def changed_day(form: Filling) -> str | Doubt | None:
    return times.day(Filling(form.said, {"id": None}, form.args, form.taken))


def imported_text(form: Filling) -> str | None:
    return next((form.said.typed(form.take(run)) for run in form.rest.things("PERSON")), None)


def imported_line(form: Filling) -> Several:
    """In "o pix importado de 500 era transferência", what comes before "era" finds the line."""
    what = form.said.after("foi|era|foram|eram").tokens or form.said.after("como|e").tokens
    which = Filling(form.said.between(0, what[0].place if what else None), {}, {}, form.taken)
    found = stated(**(periods.dates(which) or Several())) | stated(
        amount=amounts.any_amount(which), search=imported_text(which)
    )
    return Several(id=None, find=found) if found or not form.earlier else Several()


def last_import(form: Filling) -> Several:
    return Several() if "id" in form.earlier else Several(find={})


def paid_by(form: Filling) -> Several:
    return people.payer(form) or stated(paidBy=form.name("MEMBER"))


def changed_text(form: Filling) -> str | None:
    runs = form.rest.things("CATEGORY", "LINE", "GOAL", "CARD")
    return next(
        (form.said.typed(form.take(run)) for run in runs if run[0].value is not None or "@noun" in run[0].tags), None
    )


def imported_kind(form: Filling) -> str | None:
    said = form.rest.without("nao e|era? um|uma? _ $, nao e|era um|uma? _ PAUSE")
    said = said.after("foi|era|foram|eram|como|e") if said.says("foi|era|foram|eram|como|e") else said
    kinds = {
        "transfer": "transferencia*",
        "refund": "@refund",
        "income": "entrada*|receita*|renda",
        "expense": "gasto|gastos|despesa*",
    }
    return next((kind for kind, patterns in kinds.items() if said.says(patterns)), None)
