"""The arguments of the tools about lines imported from bank statements."""

from .....contexts.agent import Json
from .....shared import Month
from ..spotting import Reading
from . import amounts, periods, subjects
from .doubts import stated

_KINDS = {"astransfer": "transfer", "asrefund": "refund", "asincome": "income", "asexpense": "expense"}


def list_imported(said: Reading, base: Json) -> Json:
    return base | _which(said) | stated(kind=_kind(said))


def correct_imported(said: Reading, base: Json) -> Json:
    """In "o pix importado de 500 era transferência", what comes before "era" finds the line."""
    what = said.only(said.after("was") or said.after("asa") or said.tokens)
    which = said.only(said.tokens[: -len(what.tokens)])
    found = _which(which) | stated(amount=amounts.amount(amounts.price(which)))
    kind = _kind(what.without("notkind"))
    category = subjects.named(what.all("CATEGORY"))
    changes = stated(kind=kind, category=category, always=(kind and said.says("always")) or None)
    return (base if base and not found else {"find": found}) | changes | stated(separate=said.says("separate") or None)


def _which(said: Reading) -> Json:
    period = periods.span(said, {})
    if "toMonth" in period:
        period = {"since": f"{period['month']}-01", "until": str(Month.parse(period["toMonth"]).last_day)}
    return period | stated(search=next((said.typed(run) for run in subjects.things(said)), None))


def _kind(said: Reading) -> str | None:
    return next((kind for cue, kind in _KINDS.items() if said.says(cue)), None)
