"""Several requests in one message: "30 no uber e 50 no mercado, tudo no pix", "gastei 30, quanto sobrou?"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from attrs import evolve

from ....contexts.agent import Json
from .arguments.amounts import FINAL, price_of
from .choosing import Choice, choose
from .forms import forms
from .implied import between_goals, one_for_each, with_each_part
from .requests import Request
from .spotting import AMOUNTS, Reading, Token

MOST_REQUESTS = 20
_MOST_JOINED = 3
_LIKELY = 0.5
_SURELY_TALK = 0.8
_QUESTION = "!o|a|sabe|sei|de|por|adivinha [quanto|qual|quais|quem|quando], [como] ta|fica|ficou|ficam|anda|tamo"
_THE_SAME_QUESTION = "e [quanto] @at METHOD, @camein ... e [quanto] saiu|gastamos, @camein ... e saiu [quanto]"
_ALSO_ASKS = "STOP [_] ... ASKS, PAUSE [ainda|ja|sobrou|sobra|tem|falta|deu|da|estouramos] ... ASKS, me [@show]"
_DEED = "@ispent|@bought|@camein|@saved|@paid|@lend|@sent|@withdrew|@remind|dei"
_ENOUGH = f"{_DEED}, {_QUESTION}, METHOD|DAY|MEMBER|cartao|outro|outra|volta|ASKS|@show, @of WORD, um|uma de"
_OF_THE_ONE_BEFORE = "@amount era|eram|e|sao @of, cada um|uma, ^ mas|e|so? que? veio|era|eram|deu @amount"
_ALTERNATIVES = "@amount ou uns? @amount, avista ... ... TIMES, TIMES ... ... avista, era @amount ... mas"
_SOMETHING_KNOWN = "@name|@noun|METHOD|DAY|MONEY|volta"
_AGAIN = "^ e|mais|depois|outro|outra, outro|outra|volta|DAY|MEMBER"
_ONE_MORE = "^ e|mais, @amount @of|@to|@at, BILL|GOAL|MEMBER|INCOME"
_TWO_DEEDS = """
    @paid o|a BILL e @bought, _ _ e|depois ja|ainda|tambem? @paid|@saved o|a|minha|meu? BILL|fatura|CARD,
    BILL|fatura ... e ... @amount, @camein ... e ... @amount"""
_SEPARATORS = (
    "_ [STOP] _",
    "[e] DAY PAUSE",
    "[PAUSE] e|mas|depois|ai",
    f"[e] depois|ai|mais|ja|tambem|ainda|me|{_DEED}",
    "[PAUSE|e|mais|PLUS|depois|ai|dai|tambem|SLASH]",
)
_QUALIFIERS = frozenset({"@function", "METHOD", "CARD", "ACCOUNT", "BANK", "TIMES", "PAUSE", "cartao", "@personal"})
_NAMES = ("CATEGORY", "LINE", "GOAL", "ACCOUNT", "PERSON", "CARD")
_OF_ALL = """
    tudo|ambos|ambas|todos|todas, @amount ... os|as dois|duas|COUNT|NUMBER,
    os|as dois|duas|COUNT|NUMBER @at|por|com|foram"""
_PAYER = ("paidBy", "joint")
_PAYMENT = ("card", "account", "method")


class _Part(NamedTuple):
    said: Reading
    request: Request


def requests_in(said: Reading, whole: Choice) -> list[Request] | None:
    """The parts of which each is a complete request, if the message is not simply one."""
    if several := (whole.request and whole.is_sure and one_for_each(said, whole.request)) or between_goals(said):
        return several
    if whole.request is None and whole.support > _SURELY_TALK and not said.says(_DEED):
        return None
    spelt = with_each_part(said)
    one = whole.request is not None and whole.request.is_complete and (whole.is_sure or said.says(FINAL))
    if (one and spelt is said and _is_one_thing(said)) or said.says(_ALTERNATIVES):
        return None
    pieces = list(_pieces(spelt))
    if not 1 < len(pieces) <= MOST_REQUESTS:
        return None
    often = next(spelt.matches("@amount [mensal] $"), [])  # said once, of every line of a plan
    best: dict[int, list[_Part]] = {0: []}
    for end in range(1, len(pieces) + 1):
        for start in reversed(range(max(end - _MOST_JOINED, 1 if end == len(pieces) else 0), end)):
            if start in best and end not in best:
                part = spelt.only(
                    [*(token for piece in pieces[start:end] for token in piece), *often[: end < len(pieces)]]
                )
                if request := _first(part, whole) if not start else _next(part, best[start][-1].request):
                    best[end] = [*best[start], _Part(part, request)]
    return _with_what_they_share(best[len(pieces)]) if len(pieces) in best else None


def _is_one_thing(said: Reading) -> bool:
    """A whole reading would take two equal amounts for one, and one deed for the story of another."""
    prices = [price_of(token).amount for token in said.without("{retracted}").all(*AMOUNTS)]
    questions = list(said.without(_THE_SAME_QUESTION).matches(_QUESTION))
    return len(questions) < 2 and len(set(prices)) == len(prices) and not said.says(_TWO_DEEDS)


def _first(part: Reading, whole: Choice) -> Request | None:
    likely = [whole.name] if whole.request and whole.request.form.writes and whole.support > _LIKELY else []
    requests = (_read(part, tool) for tool in dict.fromkeys([*likely, "recordExpense"]))
    return next((request for request in requests if request and request.is_complete), None)


def _next(part: Reading, before: Request) -> Request | None:
    """A part may leave its subject to the one before: "100 no VR e 43 no débito". A lone number is no request."""
    if not (part.things(*_NAMES) or part.says(_ENOUGH)) or part.says(_OF_THE_ONE_BEFORE):
        return None
    if before.tool == "whatIf" and not part.says(f"{_QUESTION}, {{supposing}}"):
        return None  # the rest of the same supposition
    request = _read(part, before.tool if before.form.writes else "")
    if request and not (
        before.form.writes or request.form.writes or part.things(*_NAMES) or part.says("@time|total|geral|nos|MEMBER")
    ):
        subject = {name: before.args[name] for name in request.form.inherits if name in before.args}
        request = evolve(request, args=subject | request.args)  # "…de lazer, e quanto resta?"
    again = part.says(_AGAIN) or (part.says("METHOD|CARD|ACCOUNT|cartao") and before.args.keys() & {*_PAYMENT})
    if request and request.asked in ("description", "card", "goal") and request.asked in before.args and again:
        request = evolve(request, args=request.args | {request.asked: before.args[request.asked]})
    return request if request and request.is_complete else None


def _read(part: Reading, beside: str) -> Request | None:
    """With no verb of its own, a part is one more of what stands beside it."""
    asks, choice = part.says(f"{_QUESTION}, ASKS|@show, {{supposing}}"), choose(part)
    is_alike = not asks and _is_alike(part, beside)
    if is_alike and (alike := Request(beside).filled(part)).is_complete and part.all(*AMOUNTS):
        return alike
    if is_alike and part.says("^ e? @amount @to"):
        return None  # it goes to something that we do not know
    if not asks and not (choice.stands_alone and part.says(_DEED)):
        choice = choose(part, beside, forced=bool(beside) and not part.says(f"{_DEED}, SHOP"))
    if not (choice.is_sure and choice.request):
        return None
    tells = part.says("@amount|@paid|@topay|@remind|tambem, ^ e? o|a? BILL|fatura|CARD")
    return choice.request if (tells if choice.request.form.writes else asks) else None


def _is_alike(part: Reading, beside: str) -> bool:
    """One more line of a plan, or one more income or deposit: "recebi 40 da Rita e 65 da Lia"."""
    if beside in ("", "recordExpense") or part.says(_DEED):
        return False
    return bool(forms()[beside].subject) or (part.says(_ONE_MORE) and not part.all("SHOP"))


def _pieces(said: Reading) -> Iterator[Sequence[Token]]:
    """One for each amount, bill, reminder and question, as far as anything parts them."""
    anchors = {token.place for token in said.without("{retracted}, BILL PAUSE? de? [@amount]").all(*AMOUNTS, "BILL")}
    anchors |= {
        match[0].place for match in said.matches(f"{_QUESTION}, [fatura] do|da, me [@remind], o [CARD], o [@balance]")
    }
    if not said.says(_QUESTION):
        anchors |= {match[0].place for match in said.matches(_ALSO_ASKS)}
    tokens, start = said.tokens, 0
    for left, right in pairwise(at for at, token in enumerate(tokens) if token.place in anchors):
        if cut := _cut(said, start, left, right):
            yield tokens[start:cut]
            start = cut
    yield tokens[start:]


def _cut(said: Reading, start: int, left: int, right: int) -> int | None:
    """What is bought comes before each amount or after it, as the part on the left shows."""
    tokens, priced = said.tokens, "@amount" in said.tokens[left].tags
    named_first = not priced or bool(said.only(tokens[start:left]).things(*_NAMES))
    own = said.only(tokens[left:right]).within("^ BILL PAUSE? de? [@amount]", *AMOUNTS)
    left += own[0].place - tokens[left].place if own else 0
    free = left + 1  # past the way in which the left amount was paid
    for at in range(left + 1, right):
        if tokens[at].word == "e" or "STOP" in tokens[at].tags or tokens[at].tags.isdisjoint(_QUALIFIERS):
            break
        free = at + 1 if tokens[at].value is not None else free
    gap = said.only(tokens[free - 1 : right + 1])
    for separator in _SEPARATORS:
        places = {match[0].place for match in gap.matches(separator)}
        if cuts := [at for at in range(free, right) if tokens[at].place in places]:
            return (cuts[0] if named_first else cuts[-1]) + 1
    if priced and gap.says(f"{_QUESTION}, me @show"):
        return next((at for at in range(free, right) if tokens[at].word == "me"), right)
    if not (priced or own) or "@amount" not in tokens[right].tags:
        return None
    verbs = (at for at in range(free, right) if said.only(tokens[at : at + 1]).says(_DEED))
    is_a_list = said.only(tokens[free : right + 3]).says(_SOMETHING_KNOWN)  # "uber 20 padaria 12" needs no commas
    return next(verbs, (free if named_first else right) if is_a_list else None)


def _with_what_they_share(parts: Sequence[_Part]) -> list[Request]:
    """A day or a payer holds until another is said. What opens or closes the list may be said of every entry."""
    common = _said_of_all(parts)
    requests: list[Request] = []
    for part, request in parts:
        before = requests[-1].args if requests and requests[-1].tool == request.tool else {}
        shared: Json = {name: before[name] for name in ("date", "month") if name in before}
        if "paidBy" in before and not part.says("@ispent|eu|CARD"):
            shared["paidBy"] = before["paidBy"]
        for tool, names, values in common:
            if (
                request.tool == tool
                and request.args.keys().isdisjoint(names)
                and not (names is _PAYER and part.says("@ispent|eu"))
            ):
                shared |= {name: values[name] for name in names if name in values}
        request = evolve(request, args=shared | request.args)
        if request.form.writes or all((each.tool, each.args) != (request.tool, request.args) for each in requests):
            requests.append(request)
    return requests


def _said_of_all(parts: Sequence[_Part]) -> list[tuple[str, tuple[str, ...], Json]]:
    """For which tool, which group of arguments, and the arguments that it is taken from."""
    (opening, first), (closing, last) = parts[0], parts[-1]
    of_all, apart = closing.says(_OF_ALL), closing.says("esse|essa|so, eu|MEMBER @ispent|@spent ... @amount")
    one_day = sum(len(part.said.all("DAY")) for part in parts) == 1
    found = [
        (first, _PAYMENT, opening.says("^ tudo? no|na|em|pelo? CARD|METHOD|ACCOUNT|cartao")),
        (last, _PAYMENT, of_all or (not apart and closing.says("METHOD|CARD|ACCOUNT $"))),
        (last, ("date",), one_day and (of_all or closing.says("@amount ... DAY $"))),
        (last, _PAYER, of_all or (not apart and closing.says("@amount ... PAUSE ... MEMBER"))),
        (last, ("personal", "private"), of_all or (not apart and "private" in last.args)),
    ]
    return [(request.tool, names, request.args) for request, names, holds in found if holds and request.form.writes]
