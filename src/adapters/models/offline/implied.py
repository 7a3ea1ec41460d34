"""Requests that a message implies without spelling each one out: "mercado e lazer", "o resto no débito"."""

from attrs import evolve

from .arguments.amounts import price_of
from .requests import Request
from .spotting import AMOUNTS, Reading

_MOST_NAMES = 6
_PAID_WITH = "foi|paguei|passei|eu? @at|com @article? METHOD|CARD|ACCOUNT|cartao|da|do|meu"


def one_for_each(said: Reading, request: Request) -> list[Request] | None:
    """ "Mercado e lazer" and "as faturas" are one request for each."""
    for kind in request.form.each:
        tokens = list({token.value or token.text: token for token in said.without("{retracted}").all(kind)}.values())
        joined = said.says(f"{kind} e|ou|x|PAUSE com|@of|@at|a|o|pra? @of? {kind}") and request.args.keys().isdisjoint(
            ("categories", "exclude")
        )
        if (
            joined
            and 1 < len(tokens) <= _MOST_NAMES
            and not ("amount" in request.args or (kind == "BILL" and said.all(*AMOUNTS)))
        ):
            apart = (said.less(each for each in tokens if each != token) for token in tokens)
            requests = [Request(request.tool).filled(each) for each in apart]
            return requests if all(each.is_complete for each in requests) else None
    if (
        "CARD" not in request.form.each
        or said.all("CARD")
        or (request.form.sums and said.says("@total"))
        or not said.says("faturas, dois|todos os? cartao, cada cartao")
    ):
        return None
    plain = Request(request.tool, {"card": ""}).filled(said.without("@amount|COUNT|@ispent|@mine"))
    return [evolve(plain, args=plain.args | {"card": card.name}) for card in said.situation.cards]


def between_goals(said: Reading) -> list[Request] | None:
    """ "Passa 500 da reserva pra viagem" takes out of one goal and puts into the other."""
    ends = next(said.matches("@amount @of @article? @goal? @of? [GOAL] @to @article? @goal? @of? [GOAL]"), None)
    if not ends or len(said.all(*AMOUNTS)) > 1 or ends[0].value == ends[1].value or said.says("ASKS, {supposing}"):
        return None
    source, target = (Request("contribute").filled(said.only([*said.all(*AMOUNTS), goal])) for goal in ends)
    if not (source.is_complete and target.is_complete):
        return None
    currency = {"currency": source.args.get("currency", said.situation.currency)}
    taken_out = source.args | currency | {"amount": -source.args["amount"]}
    return [evolve(source, args=taken_out), evolve(target, args=target.args | currency)]


def with_each_part(said: Reading) -> Reading:
    """A total gives way to its parts, of which "o resto" and "metade" are worked out. Otherwise, `said` itself."""
    found = said.without("{retracted}").all(*AMOUNTS)
    prices = [price_of(token).amount for token in found]
    rest, halves = list(said.matches(f"o [resto|restante] {_PAID_WITH}")), list(said.matches(f"[metade] {_PAID_WITH}"))
    if len(rest) == 1 and len(found) == 2:
        total, parts = max(prices), {rest[0][0].place: abs(prices[0] - prices[1])}
    elif len(halves) == 2 and len(found) == 1:
        half = round(prices[0] / 2, 2)
        total, parts = prices[0], {halves[0][0].place: half, halves[1][0].place: prices[0] - half}
    elif len(found) > 2 and sum(prices) in (prices[0] * 2, prices[-1] * 2) and _tells_a_total(said):
        total, parts = max(prices), {}
    else:
        return said
    tokens = tuple(
        evolve(each, word="NUMBER", value=parts[each.place]) if each.place in parts else each for each in said.tokens
    )
    return evolve(said, tokens=tokens, whole=tokens).less([found[prices.index(total)]])


def _tells_a_total(said: Reading) -> bool:
    return (
        said.says("total|totalizando|somando|deu|sendo|ficou|outros|foi|MEMBER")
        or len(said.all("METHOD", "CARD", "ACCOUNT")) > 1
    )
