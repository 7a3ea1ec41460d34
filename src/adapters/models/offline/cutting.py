"""Several requests in one message: "30 no uber e 50 no mercado, tudo no pix", "gastei 30, quanto sobrou?"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from attrs import evolve

from .arguments.amounts import price_of
from .choosing import Choice, choose
from .requests import Request
from .spotting import AMOUNTS, Reading, Token

MOST_REQUESTS = 20
_MOST_JOINED = 3
_QUESTION = "!o|a|sabe|sei|de|por [quanto|qual|quais|quem|quando], [como] ta|fica|ficou|ficam|anda"
_SEPARATORS = (
    "_ [STOP] _",
    "[PAUSE] e|mas|depois|ai",
    "[e] depois|ai|mais|ja|tambem|ainda|@ispent|@bought|@saved|@sent",
    "[PAUSE|e|mais|PLUS|depois|ai|dai|tambem|SLASH]",
)
_QUALIFIERS = frozenset(
    {"@function", "METHOD", "CARD", "ACCOUNT", "BANK", "TIMES", "PAUSE", "cartao", "@personal", "@paid"}
)
_FOR_ALL = (
    "no|na|em|pelo|PAUSE METHOD|CARD|ACCOUNT $, os dois saindo|sairam, tudo|ambos|ambas|todos|todas, "
    "os|as dois|duas|COUNT|NUMBER no|na|em|pelo|por|com|foram"
)
_TWO_DEEDS = (
    "_ _ e|depois ja|ainda|tambem? @paid|@saved o|a|minha|meu? BILL|fatura|CARD, "
    "BILL|fatura ... e ... @amount, @camein ... e ... @amount"
)
_PAYMENT = ("card", "account", "method")


def requests_in(said: Reading, whole: Choice) -> list[Request] | None:
    """The fewest parts of which each is a complete request, if the message is not simply one."""
    questions = len(list(said.matches(_QUESTION)))
    if (
        whole.request
        and not whole.request.form.writes
        and whole.is_sure
        and (repeated := _one_each(said, whole.request))
    ):
        return repeated
    if moved := _between_goals(said):
        return moved
    found = [price_of(token).amount for token in said.without("{retracted}").all(*AMOUNTS)]
    one_thing = questions < 2 and len(set(found)) == len(found) and not said.says(_TWO_DEEDS)
    if (whole.is_complete and one_thing) or said.says("@amount ou uns? @amount"):
        return None
    said = _without_a_total(_with_the_rest(said))
    pieces = list(_pieces(said))
    if not 1 < len(pieces) <= MOST_REQUESTS:
        return None
    first = whole.name if whole.request and whole.request.form.writes else "recordExpense"
    best: dict[int, list[tuple[Reading, Request]]] = {0: []}
    for end in range(1, len(pieces) + 1):
        for start in range(max(end - _MOST_JOINED, 0), end):
            if start in best and (start, end) != (0, len(pieces)):
                part = said.only(token for piece in pieces[start:end] for token in piece)
                beside = best[start][-1][1].tool if start else first
                if request := _alone(part, beside, best[start][-1][1] if start else None):
                    best[end] = min(
                        [*best[start], (part, request)], best.get(end, [*best[start], (part, request)]), key=len
                    )
    return _with_what_they_share(said, best[len(pieces)]) if len(pieces) in best else None


def _alone(part: Reading, beside: str, before: Request | None) -> Request | None:
    asks = part.says(_QUESTION)
    choice = choose(part)
    if not asks and not (choice.stands_alone and part.says("@ispent|@bought|@camein|@saved|@paid|@lend|@sent")):
        choice = choose(part, beside)
    if (
        before
        and choice.is_sure
        and choice.request
        and choice.request.asked == "description"
        and "description" in before.args
    ):
        same = evolve(choice.request, args=choice.request.args | {"description": before.args["description"]})
        return same if same.is_complete and part.says("METHOD|CARD|ACCOUNT|outro|outra|outros|mais|DAY") else None
    if not asks and choice.request and not choice.request.form.writes and not part.says("ASKS|@show, {supposing}"):
        return None
    return (
        choice.request
        if choice.is_complete
        and (asks or part.all(*AMOUNTS) or part.says("@paid|@topay|tambem, ^ e? o|a? BILL|fatura"))
        else None
    )


def _one_each(said: Reading, request: Request) -> list[Request] | None:
    """ "Mercado e lazer" and "as faturas" are one question for each."""
    for kind in request.form.each:
        tokens = list({token.value or token.text: token for token in said.without("{retracted}").all(kind)}.values())
        joined = said.says(f"{kind} e|ou|x|PAUSE com|@of|@at|a|o|pra? @of? {kind}") and "categories" not in request.args
        if joined and 1 < len(tokens) <= _MOST_JOINED * 2:
            requests = [
                Request(request.tool).filled(said.less(each for each in tokens if each != token)) for token in tokens
            ]
            return requests if all(each.is_complete for each in requests) else None
    every = (
        "CARD" in request.form.each
        and said.says("faturas, dois|todos os? cartao, cada cartao")
        and request.asked == "card"
    )
    return (
        [evolve(request, args=request.args | {"card": card.name}) for card in said.situation.cards] if every else None
    )


def _between_goals(said: Reading) -> list[Request] | None:
    """ "Passa 500 da reserva pra viagem" takes out of one goal and puts into the other."""
    ends = next(said.matches("@amount @of @article? @goal? @of? [GOAL] @to @article? @goal? @of? [GOAL]"), None)
    if not ends or len(said.all(*AMOUNTS)) > 1 or ends[0].value == ends[1].value or said.says("ASKS, {supposing}"):
        return None
    source, target = (Request("contribute").filled(said.only([*said.all(*AMOUNTS), goal])) for goal in ends)
    if not (source.is_complete and target.is_complete):
        return None
    currency = {"currency": source.args.get("currency", said.situation.currency)}
    return [
        evolve(source, args=source.args | currency | {"amount": -source.args["amount"]}),
        evolve(target, args=target.args | currency),
    ]


def _with_the_rest(said: Reading) -> Reading:
    """In "deu 312: 200 no vale e o resto no débito", "o resto" is an amount."""
    found, rest = (
        said.all(*AMOUNTS),
        next(said.matches("o [resto|restante] foi|paguei|passei|eu? @at METHOD|CARD|cartao"), None),
    )
    if not rest or len(found) != 2:
        return said
    part, total = sorted(price_of(token).amount for token in found)
    tokens = tuple(evolve(each, word="NUMBER", value=total - part) if each == rest[0] else each for each in said.tokens)
    return evolve(said, tokens=tokens, whole=tokens).less(each for each in found if price_of(each).amount == total)


def _without_a_total(said: Reading) -> Reading:
    """In "deu 143: 100 no VR e 43 no débito", the first amount is the sum of the others."""
    found = said.all(*AMOUNTS)
    total = sum(price_of(token).amount for token in found)
    sums = [token for token in (*found[:1], *found[-1:]) if len(found) > 2 and price_of(token).amount * 2 == total]
    return said.less(sums[:1]) if said.says("total|totalizando|somando|deu|sendo|ficou|outros|resto|foi") else said


def _pieces(said: Reading) -> Iterator[Sequence[Token]]:
    """One for each amount, bill and question, as far as anything parts them."""
    anchors = {token.place for token in said.without("{retracted}").all(*AMOUNTS, "BILL")}
    anchors |= {match[0].place for match in said.matches(f"{_QUESTION}, [fatura] do|da")}
    tokens, start = said.tokens, 0
    for left, right in pairwise(at for at, token in enumerate(tokens) if token.place in anchors):
        if cut := _cut(said, start, left, right):
            yield tokens[start:cut]
            start = cut
    yield tokens[start:]


def _cut(said: Reading, start: int, left: int, right: int) -> int | None:
    """What is bought comes before each amount or after it, as the first part shows."""
    tokens = said.tokens
    named_first = (
        bool(said.only(tokens[start:left]).things("CATEGORY", "LINE", "GOAL", "ACCOUNT"))
        or "@amount" not in tokens[left].tags
    )
    qualified = next((at for at in range(left + 1, right) if tokens[at].tags.isdisjoint(_QUALIFIERS)), right)
    qualified = next((at for at in range(left + 1, qualified) if tokens[at].word == "e"), qualified)
    qualified = max((at + 1 for at in range(left + 1, qualified) if tokens[at].value is not None), default=left + 1)
    gap = said.only(tokens[qualified - 1 : right + 1])
    for separator in _SEPARATORS:
        places = {match[0].place for match in gap.matches(separator)}
        if cuts := [at for at in range(qualified, right) if tokens[at].place in places]:
            return (cuts[0] if named_first else cuts[-1]) + 1
    if "@amount" not in tokens[left].tags:
        return None
    verbs = [
        at
        for at in range(qualified, right)
        if not tokens[at].tags.isdisjoint(("@ispent", "@bought", "@camein", "@saved"))
    ]
    return verbs[0] if verbs else qualified if named_first and "@amount" in tokens[right].tags else right


def _with_what_they_share(said: Reading, parts: Sequence[tuple[Reading, Request]]) -> list[Request]:
    """A day or a payer holds until another is said; a way of paying, only if it leads the list or is said of all."""
    first, last = parts[0], parts[-1]
    shared = {name: last[1].args[name] for name in _PAYMENT if name in last[1].args and last[0].says(_FOR_ALL)}
    if first[0].says(f"{_FOR_ALL}, CARD|METHOD|ACCOUNT|cartao ... @amount") and first[1].form.writes:
        shared = {name: first[1].args[name] for name in _PAYMENT if name in first[1].args}
    if "date" in last[1].args and last[0].says("@amount ... DAY $") and len(said.all("DAY")) == 1:
        shared["date"] = last[1].args["date"]
    requests: list[Request] = []
    for part, request in parts:
        before = requests[-1] if requests and requests[-1].tool == request.tool else Request(request.tool)
        carried = {name: before.args[name] for name in ("date", "month", "paidBy") if name in before.args}
        if part.says("@ispent|eu|CARD"):
            carried.pop("paidBy", None)
        own_way = not request.args.keys().isdisjoint(_PAYMENT) or request.tool not in (
            "recordExpense",
            "payBill",
            "contribute",
        )
        common = {name: value for name, value in shared.items() if name == "date" or not own_way}
        request = evolve(request, args=(common if "date" in request.form.arguments else {}) | carried | request.args)
        if request.form.writes or all((each.tool, each.args) != (request.tool, request.args) for each in requests):
            requests.append(request)
    return requests
