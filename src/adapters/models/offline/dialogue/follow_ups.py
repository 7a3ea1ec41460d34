"""Messages that lean on the last one: "e em julho?", "quais foram?", "de onde veio isso?", "apaga esse".

Only a fragment inherits. A message that says what it is about starts afresh.
"""

from attrs import evolve

from .....contexts.agent import Json
from .....shared import fold
from ..arguments.asides import is_elliptic
from ..arguments.filling import named
from ..choosing import Choice
from ..forms import forms
from ..requests import Request
from ..spotting import AMOUNTS, TIMES, Reading, read
from .thread import Exchange, Thread

_REFERENTS = {"goal": "GOAL", "search": "SHOP", "category": "CATEGORY", "card": "CARD"}
_NOT_THERE = "sei|vamos|olha [la], deixa|esquece pra [la], [la|ali] se|no|na|do|da|de|pelo|pela|fora|vai|vem, ^ e? [la]"
_GOING_ON = (
    "^ e|agora|so|mas|apenas|somente|isso|idem, disso|desse|desses|dessas|nisso|nela|nele|deles|delas|mesma, ^ compara*"
)
_MISTAKEN = "errado|errada|errei|confundi|enganei|troquei, queria|perguntei|pedi era|foi"
_NAMES = ("CATEGORY", "SHOP", "LINE", "CARD", "GOAL", "MEMBER", "ACCOUNT", "PERSON")
_FILTERS = (
    "month",
    "toMonth",
    "since",
    "until",
    "category",
    "search",
    "member",
    "card",
    "personal",
    "method",
    "account",
)
_TAKES = {
    "spending": _FILTERS,
    "listExpenses": _FILTERS,
    "budgetStatus": ("month", "category"),
    "compareMonths": ("month", "category"),
    "goalStatus": ("name",),
}


def with_referent(said: Reading, last: Exchange | None) -> Reading:
    """ "Lá" and "nela" are read as the goal, shop, category or card of the last call, unless another is named."""
    there = next(said.without(_NOT_THERE).matches("la|ali|nela|nele"), None)
    if last is None or there is None or said.all("GOAL", "SHOP", "CATEGORY", "CARD"):
        return said
    args = _about(last)
    for argument, kind in _REFERENTS.items():
        if isinstance(name := args.get(argument), str) and not (
            said.all(*AMOUNTS) and (kind != "GOAL" or said.says("@ispent"))
        ):
            referent = evolve(there[0], word=kind, text=fold(name), value=(name,))
            tokens = tuple(referent if token == there[0] else token for token in said.tokens)
            return evolve(said, tokens=tokens, whole=tokens)
    return said


def following(said: Reading, choice: Choice, thread: Thread) -> list[Request] | None:
    """The last request again, with what the fragment changes. Where its tool cannot take that, a kindred one may."""
    last = thread.last
    if last is None or not (choice.fragment or (not last.form.writes and _leans_on_the_last(said, choice))):
        return None
    if last.form.writes:  # "e 20 na padaria", "mais 33 da volta"
        kept = {name: last.args[name] for name in ("date",) if name in last.args and said.says("^ e|mais")}
        request = Request(last.call.name, kept).filled(said)
        if "description" in last.args and "description" not in request.args and said.says("mais|outro|outra"):
            request = evolve(request, args=request.args | {"description": last.args["description"]})
        return (
            [request]
            if said.all(*AMOUNTS, "BILL")
            and request.is_complete
            and (said.says("tambem|mais|outro|outra, e @amount") or not said.says("{correcting}"))
            else None
        )
    if (
        choice.request
        and choice.request.form.writes
        and choice.is_complete
        and said.says("@ispent|@bought|@saved|@camein|@record|SHOP")
        and said.all(*AMOUNTS)
    ):
        return None
    if last.call.name == "balances" and "account" in last.args and said.all(*AMOUNTS):  # "tá errado, tem 2.150"
        return [Request("setBalance", {"account": last.args["account"]}).filled(said)]
    tools = [
        last.call.name,
        *filter(None, [last.form.otherwise]),
        *last.form.kin,
        *(["goalStatus"] if said.all("GOAL") else []),
    ]
    for tool in tools:
        earlier = Request(tool, _shown(last) if tool == last.call.name else _translated(last, tool))
        request = earlier.filled(said)
        request = evolve(request, args={name: value for name, value in request.args.items() if name != "shown"})
        moved = (
            request.args != last.args
            or tool != last.call.name
            or said.is_bare
            or request.detailed
            or said.says("de novo, agora $, atualiza|repete|novamente")
        )
        if not request.leftover:
            return [request] if moved else None
    return None


def _leans_on_the_last(said: Reading, choice: Choice) -> bool:
    """ "O de novembro é quanto?" has no subject, and "cartão errado, era o inter" only puts one right."""
    if said.says(_MISTAKEN):
        return not said.all(*AMOUNTS) and not said.says("@spend|@budget|@wages|@goal|@bill")
    goes_on = any(clause.says(_GOING_ON) for clause in said.clauses)
    if goes_on and not choice.is_sure:
        return True
    only_times = said.all(*TIMES) and not said.all(*_NAMES, *AMOUNTS)
    return (
        is_elliptic(said)
        and not said.says("gastamos|gastei|gastou")
        and bool(only_times or (goes_on and said.all(*_NAMES)))
    )


def leaning(said: Reading, request: Request, thread: Thread) -> Request:
    """ "Quais foram?", "quanto falta?" and "acabei de pagar" do not say of what, so they are about the last subject."""
    if (last := thread.last) is None:
        return request
    if request.form.finds:
        shown = last.result.get("memories" if request.tool == "forget" else "expenses", ())
        wrote = (
            last.call.name == "remember"
            if request.tool == "forget"
            else last.call.name in ("recordExpense", "updateExpense")
        )
        ids = [last.result["id"]] if wrote and "id" in last.result else [each["id"] for each in shown]
        return Request(request.tool, {"id": ids[0]}).filled(said) if len(ids) == 1 else request
    if last.form.writes and last.call.name != "contribute":
        return request
    unnamed = not said.all(*_NAMES, *TIMES) and not said.says("@latest|@largest|@bill")
    if last.call.name == "cardBill" and unnamed and request.tool in ("listExpenses", "upcomingBills"):
        return Request("cardBill", last.args, detailed=request.tool == "listExpenses")
    if request.asked == "bill" and (bill := named(read(last.question, said.situation, said.lexicon).all("BILL"))):
        return Request(request.tool, {"bill": bill}).filled(said)
    if request.asked in ("goal", "name", "card", "account", "person") or _is_dependent(said, request):
        same = request.tool == last.call.name and request.tool != "listExpenses" and said.says(_GOING_ON)
        inherited = Request(request.tool, _shown(last) if same else _translated(last, request.tool)).filled(said)
        return evolve(inherited, args={name: value for name, value in inherited.args.items() if name != "shown"})
    return request


def _is_dependent(said: Reading, request: Request) -> bool:
    if request.form.writes:
        return False
    if request.tool == "listExpenses":
        return said.says(_GOING_ON) or not (
            said.all("CATEGORY", "SHOP", *TIMES) or said.says("ultimos|ultimas|extrato|historico|recentes")
        )
    if request.tool == "compareMonths":
        return not said.all("CATEGORY", *TIMES)
    unnamed = (
        not said.says("@spend|@paid|total|geral|todo") and len(said.tokens) <= 6 and not said.all("CATEGORY", "SHOP")
    )
    return (
        said.says(_GOING_ON)
        or (request.tool == "whatIf" and not said.says("@tobuy"))
        or (request.tool == "spending" and unnamed)
    )


def explaining(last: Exchange | None) -> Request | None:
    """A sum is explained by its entries, and any other figure by the working in its own result."""
    if last is None or last.form.writes:
        return None
    if last.call.name == "spending" or (last.call.name == "budgetStatus" and "category" in last.args):
        return Request("listExpenses", _translated(last, "listExpenses"))
    return Request("budgetStatus" if last.call.name == "budgetTotal" else last.call.name, last.args, detailed=True)


def _shown(last: Exchange) -> Json:
    """The call's arguments. A card's bill chose its own month, from which "e a anterior?" counts."""
    return last.args | (
        {"shown": last.result["month"]} if last.call.name == "cardBill" and "month" in last.result else {}
    )


def _about(last: Exchange) -> Json:
    goal = last.args.get("goal") or (last.call.name == "goalStatus" and last.args.get("name"))
    return last.args | ({"goal": goal, "name": goal} if goal else {})


def _translated(last: Exchange, tool: str) -> Json:
    """What the last call was about, as far as another tool takes it."""
    takes = _TAKES.get(tool) or [
        name for name in ("goal", "card", "month", "account", "person") if name in forms()[tool].arguments
    ]
    kept = {name: value for name, value in _about(last).items() if name in takes}
    return {name: value for name, value in kept.items() if name != "month" or not forms()[tool].writes}
