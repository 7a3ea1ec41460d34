"""Finding the id that a write needs: the expense meant by "o uber de ontem", or the note to forget."""

from attrs import evolve

from .....app.phrases.spending import expense
from .....contexts.agent import Declaration, Json, ToolCall
from .....shared import words
from .. import phrases
from ..filling import amounts, periods
from ..requests import Request
from ..spotting import Reading
from ..spotting.rewriting import place_in

_MOST_SEARCHED = 200
_MOST_OFFERED = 5


def search_for(request: Request) -> ToolCall:
    filters = {name: value for name, value in request.args["find"].items() if name != "amount"}
    if request.intent == "forget":
        return ToolCall("recall", filters)
    return ToolCall("listExpenses", {"limit": _MOST_SEARCHED} | filters)


def resolved(request: Request, result: Json, tool: Declaration) -> tuple[Request | None, str]:
    """The request with its id; or with its choices, and the question to ask; or None, and why."""
    if request.intent == "forget":
        found, nothing = (
            [{"id": each["id"], "text": each["text"]} for each in result["memories"]],
            phrases.NOTHING_TO_FORGET,
        )
    else:
        found, nothing = _expenses(result, request.args["find"].get("amount"), tool), phrases.NO_SUCH_EXPENSE
    if len(found) == 1:
        return _with_id(request, found[0]), ""
    offered = found[:_MOST_OFFERED]
    return (
        (evolve(request, choices=offered), phrases.which_of([each["text"] for each in offered]))
        if found
        else (None, nothing)
    )


def picked(said: Reading, draft: Request) -> Request | None:
    """By its place in our list, or by its amount, its day or its words."""
    choices = draft.choices
    numbers = [amounts.number(amounts.price_of(token).amount) for token in said.all("NUMBER", "MONEY")]
    day, typed = periods.day(said), {token.text for token in said.tokens if not said.is_filler(token) or token.value}
    spoken = [evolve(token, word=token.text) for token in said.tokens]
    place = len(choices) if said.says("latest") else place_in("ordinal", spoken)
    for fitting in (
        [each for each in choices if each.get("amount") in numbers],
        [each for at, each in enumerate(choices, 1) if at in numbers],
        [each for each in choices if day and each.get("date") == day],
        [each for at, each in enumerate(choices, 1) if at == place],
        [each for each in choices if typed and typed <= set(words(each["text"]))],
    ):
        if len(fitting) == 1 and not said.says("paid", "asks"):
            return _with_id(draft, fitting[0])
    return None


def _expenses(result: Json, amount: float | None, tool: Declaration) -> list[Json]:
    assert tool.result is not None
    shown = dict(tool.result.model_validate(result))["expenses"]
    found = {
        raw["id"]: {"id": raw["id"], "text": expense(item), "date": raw["date"], "amount": raw["amount"]["amount"]}
        for raw, item in zip(result["expenses"], shown, strict=True)
        if amount is None or amount in [abs(raw[name]["amount"]) for name in ("amount", "purchase") if name in raw]
    }
    return list(found.values())


def _with_id(request: Request, found: Json) -> Request:
    args = {name: value for name, value in request.args.items() if name != "find"}
    return evolve(request, args=args | {"id": found["id"]}, choices=())
