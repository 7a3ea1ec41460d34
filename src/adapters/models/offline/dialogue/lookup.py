"""Finding the id that a write needs: the expense meant by "o uber de ontem", or the note to forget."""

from attrs import evolve

from .....app.features.spending.pt_br import expense
from .....contexts.agent import Declaration, Json, ToolCall
from .....shared import words
from .. import phrases
from ..arguments import amounts
from ..requests import Request
from ..spotting import Reading
from ..spotting.rewriting import place_in

_MOST_SEARCHED = 200
_MOST_OFFERED = 5


def search_for(request: Request) -> ToolCall:
    sought = request.args["find"].items()
    filters = {name: value for name, value in sought if name not in ("amount", "words") and value is not None}
    limit = {"limit": _MOST_SEARCHED} if request.form.finds in ("listExpenses", "listImported") else {}
    return ToolCall(request.form.finds, limit | filters)


def resolved(request: Request, result: Json, tool: Declaration) -> tuple[Request | None, str]:
    """The request with its id; or with its choices, and the question to ask; or None, and why."""
    if "memories" in result:
        found = [{"id": each["id"], "text": each["text"]} for each in result["memories"]]
    elif "notices" in result:
        found = [{"id": each["id"], "text": each["text"]} for each in result["notices"]]
        sought = set(request.args["find"]["words"])
        found = [each for each in found if sought & set(words(each["text"]))] or found
    elif request.form.found_as == "question":
        found = [{"id": each["id"], "text": each["text"]} for each in result["questions"]]
    elif "imports" in result:  # the latest, which the proposal names
        found = [{"id": each["id"]} for each in result["imports"][:1]]
    else:
        found = _entries(result, request.args["find"].get("amount"), tool)
    if not found:
        return None, phrases.NOT_FOUND.get(request.tool) or phrases.NOT_FOUND[tool.name]
    if len({each.get("text") for each in found}) == 1:  # of two that are alike, either will do
        return _with_id(request, found[0]), ""
    offered = found[:_MOST_OFFERED]
    return evolve(request, choices=offered), phrases.which_of([each["text"] for each in offered], len(found))


def picked(said: Reading, draft: Request) -> Request | None:
    """By its place in our list, or by its amount, its day or its words."""
    choices = draft.choices
    numbers = [amounts.number(amounts.price_of(token).amount) for token in said.all("NUMBER", "MONEY")]
    day = next((str(token.value.past.first) for token in said.all("DAY") if token.value), None)
    typed = {token.text for token in said.tokens if not said.is_filler(token) or token.value}
    spoken = [evolve(token, word=token.text) for token in said.tokens]
    place = len(choices) if said.says("@latest") else place_in("ordinal", spoken)
    for fitting in (
        [each for each in choices if each.get("amount") in numbers],
        [each for at, each in enumerate(choices, 1) if at in numbers],
        [each for each in choices if day and each.get("date") == day],
        [each for at, each in enumerate(choices, 1) if at == place],
        [each for each in choices if typed and typed <= set(words(each["text"]))],
    ):
        if len(fitting) == 1 and not said.says("@ispent, {asks}"):
            return _with_id(draft, fitting[0])
    return None


def _entries(result: Json, amount: float | None, tool: Declaration) -> list[Json]:
    """Each purchase once, though its instalments are listed month by month."""
    assert tool.result is not None
    key, phrase = ("lines", phrases.imported_line) if "lines" in result else ("expenses", expense)
    found = {
        raw["id"]: {"id": raw["id"], "text": phrase(item), "date": raw["date"], "amount": abs(raw["amount"]["amount"])}
        for raw, item in zip(result[key], getattr(tool.result.model_validate(result), key), strict=True)
        if amount is None or amount in [abs(raw[name]["amount"]) for name in ("amount", "purchase") if name in raw]
    }
    return list(found.values())


def _with_id(request: Request, found: Json) -> Request:
    args = {name: value for name, value in request.args.items() if name != "find"}
    return evolve(request, args=args | {request.form.found_as: found["id"]}, choices=())
