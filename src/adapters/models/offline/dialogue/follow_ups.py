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

_REFERENTS = {"goal": "GOAL", "search": "SHOP", "category": "CATEGORY", "card": "CARD", "person": "PERSON"}
_NOT_THERE = """
    sei|vamos|olha [la], deixa|esquece pra [la], [la|ali] se|fora|vai|vem, [la|ali] @at|@of WORD|SHOP|CATEGORY,
    ^ e? [la]"""
_GOING_ON = """
    ^ e|agora|so|mas|apenas|somente|isso|idem, disso|desse|desses|dessas|nisso|nela|nele|deles|delas|mesma,
    ^ compara*"""
_MISTAKEN = "errado|errada|errei|confundi|enganei|troquei, queria|perguntei|pedi era|foi"
_A_SUBJECT = """
    @spend|saiu|@goal|@bill|nos|nosso|nossa|temos|total|geral|orcamento|@summary, @expense de @amount,
    @expense ... ... @time"""
_AGAIN = "de novo, agora $, atualiza|repete|novamente"
_LONGEST_FOLLOW_UP = 3
_NAMES = ("CATEGORY", "SHOP", "LINE", "CARD", "GOAL", "MEMBER", "ACCOUNT", "PERSON")


def with_referent(said: Reading, last: Exchange | None) -> Reading:
    """ "Lá" and "nela" are what the last call was about, unless another is named; after a loan, so is "ele"."""
    args = _about(last) if last else {}
    there = next(said.without(_NOT_THERE).matches("PRONOUN" if "person" in args else "la|ali|nela|nele"), None)
    if there is None or said.all(*_REFERENTS.values()):
        return said
    paid_with = {"account": "ACCOUNT", "card": "CARD"} if last and last.form.writes and there[0].word == "nele" else {}
    for argument, kind in (paid_with | _REFERENTS).items():
        spends = said.all(*AMOUNTS) and (kind not in ("GOAL", "PERSON") or said.says("gastei|comprei"))
        if isinstance(name := args.get(argument), str) and not spends:
            referent = evolve(there[0], word=kind, text=fold(name), value=(name,), aliases=frozenset())
            tokens = tuple(referent if token == there[0] else token for token in said.tokens)
            return evolve(said, tokens=tokens, whole=tokens)
    return said


def expected_after(said: Reading, last: Exchange | None) -> str:
    """A short question that names no subject is probably about the last one: "e vence quando?", "quanto por mês?"."""
    return last.call.name if last and not last.form.writes and _is_subjectless(said) else ""


def _is_subjectless(said: Reading) -> bool:
    short = sum(not said.is_filler(token) for token in said.tokens) <= _LONGEST_FOLLOW_UP
    own = said.says(_A_SUBJECT) or said.without("[PRONOUN] @due|@closing").all(*_NAMES, "METHOD") or said.things()
    return short and not own and said.says("{asks}, ASKS, ^ e")


def following(said: Reading, choice: Choice, thread: Thread) -> list[Request] | None:
    """The last request again with what a fragment changes, or the write that its answer calls for."""
    if (last := thread.last) is None:
        return None
    if last.form.writes:
        alike = not choice.is_complete and (choice.name == last.call.name or said.says("^ e|mais"))
        alike = alike or said.says("^ e? a|na volta")
        alike = alike or (
            last.call.name == "recordIncome" and said.says("^ e? mais @amount") and not said.says("@ispent")
        )
        request = _one_more(said, last) if (choice.fragment or alike) and len(said.all(*AMOUNTS)) < 2 else None
    else:
        request = None if choice.stands_alone and said.all(*_NAMES, "MONTH", "INCOME") else _called_for(said, last)
        request = request or (_asked_again(said, last) if _is_a_follow_up(said, choice, last) else None)
    return [request] if request else None


def _one_more(said: Reading, last: Exchange) -> Request | None:
    """ "E 20 na padaria", "mais 33 da volta"."""
    further = said.says("tambem|mais|outro|outra|volta, e @amount")
    if (
        not said.all(*AMOUNTS, "BILL")
        or not (further or said.says("^ e"))
        or said.says("{asks}, {supposing}, @giveback|@lend")
    ):
        return None
    alike = ("date", "card", "account", "method") if said.says("volta|mesmo|mesma") else ("date",)
    request = Request(last.call.name, {name: last.args[name] for name in alike if name in last.args}).filled(said)
    if request.asked in last.args and request.asked != "amount" and further:
        request = evolve(request, args=request.args | {request.asked: last.args[request.asked]})
    return request if request.is_complete else None


def _called_for(said: Reading, last: Exchange) -> Request | None:
    """ "Já paguei" after a card's bill pays that bill, and "aumenta pra 650" after a budget changes that line."""
    tool = next((tool for tool, patterns in last.form.leads_to.items() if said.says(patterns)), None)
    if tool is None or said.says("{asks}, {supposing}, ASKS") or said.all("SHOP"):
        return None
    about = _translated(last, tool)
    if "bill" in forms()[tool].arguments and not said.all("BILL"):
        about["bill"] = named(read(last.question, said.situation, said.lexicon).all("BILL"))
    request = Request(tool, {name: value for name, value in about.items() if isinstance(value, str)}).filled(said)
    return None if request.leftover else request


def _is_a_follow_up(said: Reading, choice: Choice, last: Exchange) -> bool:
    """ "O de novembro é quanto?" has no subject, and "cartão errado, era o inter" only puts one right."""
    if choice.request and choice.request.form.writes and choice.is_complete and said.all(*AMOUNTS):
        return (choice.fragment or said.says("^ so")) and not said.says("@ispent|@bought|@saved|@camein|@record|SHOP")
    if said.says(_MISTAKEN) and not choice.fragment:
        return not said.all(*AMOUNTS) and not said.says("@spend|@budget|@wages|@goal|@bill")
    if said.says("^ compara* com MONTH $, ^ e eu PAUSE? quanto? $"):
        return True
    if said.says("^ e, ^ o|a de") and said.all(*TIMES) and is_elliptic(said):
        return True
    if _is_subjectless(said) and choice.is_sure and not choice.fragment:
        return choice.name == last.call.name
    goes_on = any(clause.says(_GOING_ON) for clause in said.clauses)
    if choice.fragment or (goes_on and not choice.is_sure):
        return True
    only_times = said.all(*TIMES) and not said.all(*_NAMES, *AMOUNTS)
    subjectless = is_elliptic(said) and not said.says("gastamos|gastei|gastou")
    return subjectless and bool(only_times or (goes_on and said.all(*_NAMES)))


def _asked_again(said: Reading, last: Exchange) -> Request | None:
    """Where the last tool cannot take what the fragment brings, a kindred one may."""
    others = [last.form.otherwise, *last.form.kin, "goalStatus" if said.all("GOAL") else ""]
    for tool in filter(None, [last.call.name, *others]):
        request = _filled(tool, _shown(last) if tool == last.call.name else _translated(last, tool), said)
        if not request.leftover:
            idle = not (
                request.leftover.strange
                or said.things()
                or said.says("dobro|triplo|metade|outro|outra|muito|pouco|bom|@mine")
            )
            repeats = request.detailed or said.says(_AGAIN) or (idle and (said.is_bare or said.says("{asks}, ASKS")))
            return request if repeats or (tool, request.args) != (last.call.name, last.args) else None
    return None


def leaning(said: Reading, request: Request, thread: Thread) -> Request:
    """ "Quais foram?", "quanto falta?" and "apaga esse" do not say of what, so they are about the last subject."""
    if (last := thread.last) is None:
        return request
    if request.form.finds:
        ids = [each["id"] for each in last.result.get("memories") or last.result.get("expenses") or ()]
        ids = [last.result["id"]] if "id" in last.result else ids
        pointed = len(ids) == 1 and last.call.name in request.form.follows
        return Request(request.tool, {"id": ids[0]}).filled(said) if pointed else request
    unnamed = not said.all(*_NAMES, *TIMES) and not said.says("@latest|@largest|@bill")
    if last.call.name == "cardBill" and unnamed and request.tool in ("listExpenses", "upcomingBills"):
        return Request("cardBill", last.args, detailed=request.tool == "listExpenses")
    lacks = request.asked in request.form.inherits
    if not lacks and (request.form.writes or last.form.writes or not _is_dependent(said, request, last)):
        return request
    same = request.tool == last.call.name and request.tool != "listExpenses" and said.says(_GOING_ON)
    return _filled(request.tool, _shown(last) if same else _translated(last, request.tool), said)


def _is_dependent(said: Reading, request: Request, last: Exchange) -> bool:
    afresh, akin = request.form.afresh, last.call.name in (request.tool, *request.form.kin)
    return (
        (said.says(_GOING_ON) and not said.says("alguem"))
        or (akin and _is_subjectless(said))
        or bool(afresh and not said.says(afresh))
    )


def explaining(last: Exchange | None) -> Request | None:
    """A sum is explained by its entries, and any other figure by the working in its own result."""
    if last is None or last.form.writes:
        return None
    if last.call.name == "spending" or (last.call.name == "budgetStatus" and "category" in last.args):
        return Request("listExpenses", _translated(last, "listExpenses"))
    return Request(last.form.otherwise if last.call.name == "budgetTotal" else last.call.name, last.args, detailed=True)


def _filled(tool: str, earlier: Json, said: Reading) -> Request:
    request = Request(tool, earlier).filled(said)
    return evolve(request, args={name: value for name, value in request.args.items() if name != "shown"})


def _shown(last: Exchange) -> Json:
    """The call's arguments. A card's bill chose its own month, from which "e a anterior?" counts."""
    return last.args | ({"shown": last.result["month"]} if "dueOn" in last.result and "month" in last.result else {})


def _about(last: Exchange) -> Json:
    goal = last.args.get("goal") or (last.call.name == "goalStatus" and last.args.get("name"))
    return last.args | ({"goal": goal, "name": goal} if goal else {})


def _translated(last: Exchange, tool: str) -> Json:
    """What the last call was about, as far as another tool takes it."""
    return {name: value for name, value in _about(last).items() if name in forms()[tool].inherits}
