"""Which of a message's numbers is the amount, and in what currency and instalments."""

from decimal import Decimal
from fractions import Fraction

from .....shared import Money
from .....shared.money import json_number
from .. import phrases
from ..spotting import AMOUNTS, Price, Token
from .filling import Doubt, Filling, Several, stated

HIGHEST_RATE = 30
_MOST_PARTS = 72
FINAL = """
    @split|dividida|dividido ... paguei|deu|ficou [@amount], @amount e pouco PAUSE? poe|bota|anota|coloca [@amount],
    dei|paguei [@amount] de entrada|sinal, fechamos|fechei|fez|deixou|consegui|levei|comprei por [@amount],
    minha|nossa parte e|foi|deu|ficou|saiu|PAUSE? em|de? [@amount], [@amount] a|foi|e? a? minha|nossa parte,
    mas|porem ... saiu|ficou|levei|paguei por|em? [@amount], que saiu|ficou por|em [@amount],
    @cost [@amount] ... ... PAUSE tava|era|custava @amount $, pra [@amount] que ... @amount nao,
    mas|porem|desconto|cupom|so PAUSE? que? eu? so? paguei|pagamos|saiu|ficou|deu|levei|fez|consegui por|em|so?
        [@amount],
    PAUSE|vamos @change|@raise|baixa|@lower ... pra [@amount], PAUSE alias|digo|nao|ops|opa PAUSE? [@amount],
    PAUSE agora e|ta|foi|sao|vai|fica pra? [@amount], PAUSE|mas passa|passou|vai|foi pra [@amount],
    desconto|cupom ... ficou|saiu|paguei por|em|so? [@amount], quer dizer PAUSE? [@amount]"""
_EXTRAS = (
    "[@amount] de|do|da? frete|taxa|gorjeta|entrega|servico|multa|juros|couvert|iof, "
    "frete|taxa|gorjeta|entrega de? [@amount]"
)
_PER_PART = """
    TIMES iguais|fixas|mensal? de [@amount], TIMES [@amount] $, TIMES [@amount] no|na|pelo|CARD, [@amount] cada|mensal,
    parcela|parcelas|prestacao e|era|fica|ficou? de|em? [@amount], [@amount] a|por parcela, PART ... de [@amount],
    PART [@amount]"""
_EACH = """
    [@amount] cada, cada um|uma? por|a|de|foi|saiu|custou? [@amount], COUNT _? de|a [@amount],
    [@amount] por pessoa|cabeca"""
_AT_LEAST = "acima|mais|maior|maiores|partir|passou|passaram|superior* de|que|do|a que? [@amount], [@amount] pra cima"
_REPEATED = "TIMES de? @amount ida e volta, TIMES de? @amount cada $"
_IN_PARTS = "em [NUMBER] $, em [NUMBER] fica|ficaria|da|daria|cabe|caberia|rola|melhora|ajuda|entao|PAUSE|no|na"
_RATE = """
    CURRENCY|cotacao|cambio ... a|ta|tava|por|em|de|foi|EQUALS uns? [@amount], MONEY ... a [@amount],
    cotacao|cambio [@amount],
    [@amount] o|por|cada CURRENCY, [@amount] cada"""


def number(value: Fraction) -> int | float:
    return json_number(Decimal(f"{round(value * 10**8)}e-8"))


def exact(money: Money) -> Fraction:
    return Fraction(money.amount)


def price_of(token: Token) -> Price:
    return token.value if token.word == "MONEY" else Price(token.value)


def price(form: Filling, within: str = "") -> Price | Doubt | None:
    """The one amount. Of several, the message may say which counts: "era 200 mas paguei 150"."""
    final = form.free(*AMOUNTS, within=FINAL)
    found = [token for token in form.take_all(*AMOUNTS, within=within) if token in final or not final]
    prices = {
        price_of(token).amount: price_of(token) for token in sorted(found, key=lambda token: token.word == "MONEY")
    }
    return Doubt(phrases.WHICH_AMOUNT) if len(prices) > 1 else next(iter(prices.values()), None)


def amount(form: Filling, within: str = "") -> float | Doubt | None:
    """For a tool that takes only the household's currency, in which another is not understood."""
    found = price(form, within)
    if isinstance(found, Price) and found.currency not in (None, form.situation.currency or "BRL"):
        return Doubt(phrases.ONLY_OUR_CURRENCY)
    return as_argument(found)


def any_amount(form: Filling, within: str = "") -> float | Doubt | None:
    return as_argument(price(form, within))


def as_argument(found: Price | Doubt | None, sign: int = 1) -> float | Doubt | None:
    return number(found.amount * sign) if isinstance(found, Price) else found


def percent(form: Filling, within: str = "") -> float | None:
    token = form.take_first("PERCENT", within=within)
    return number(token.value) if token else None


def count(form: Filling, within: str = "") -> int | None:
    found = [each for each in form.free("NUMBER", "COUNT", within=within) if each.value == int(each.value)]
    return next((int(token.value) for token in form.take(found[:1])), None)


def installments(form: Filling) -> Several:
    if form.says(_REPEATED) or (
        form.says("TIMES @amount") and {each.value for each in form.free("METHOD")} - {"credit"}
    ):
        return Several()
    part, times = form.take_first("PART"), form.take_first("TIMES")
    parts = times.value if times else part and part.value[1]
    others = len(form.free(*AMOUNTS)) > 1 or "amount" in form.earlier
    bare = [token for token in form.free("NUMBER", within=_IN_PARTS) if token.value in range(2, _MOST_PARTS)]
    if form.earlier.get("installments") in [token.value for token in form.said.within("{retracted}", "NUMBER")]:
        bare = form.free("NUMBER")  # "são 4, não 3" is about the instalments
    if not parts and bare and others:
        parts = int(form.take(bare[:1])[0].value)
    if not parts and form.earlier.get("installments") and form.hears("avista"):
        parts = 1
    return stated(installments=parts, currentInstallment=part and part.value[0])


def whole_price(form: Filling, parts: int | None) -> Price | Doubt | None:
    """ "10x de 300" is 3000, "2 ingressos de 45" is 90, and so is "80 mais 10 de gorjeta"."""
    counts = [token.value for token in form.free("COUNT", "TIMES")]
    each = form.free(*AMOUNTS, within=_PER_PART) if parts else []
    if counts and (not each or form.says("COUNT ... @amount cada")):
        each, parts = form.free(*AMOUNTS, within=f"{_EACH}, TIMES de? [@amount]"), counts[0]
    if each and parts:
        form.take_all("TIMES")
        part, whole = price_of(form.take(each[:1])[0]), price(form)
        agrees = isinstance(whole, Price) and abs(whole.amount - part.amount * parts) < parts
        return whole if agrees else Doubt(phrases.WHICH_AMOUNT) if whole else Price(part.amount * parts, part.currency)
    return with_extras(form)


def with_extras(form: Filling) -> Price | Doubt | None:
    found, extras = form.free(*AMOUNTS), form.free(*AMOUNTS, within=_EXTRAS)
    if not extras or len(extras) == len(found):
        return price(form)
    extra = sum(price_of(token).amount for token in form.take(extras))
    prices = sorted((price_of(token) for token in form.take_all(*AMOUNTS)), key=lambda each: each.amount)
    if len(prices) == 1 and form.says("mais|PLUS|e uns? @amount, mais|PLUS|e o|a? frete|taxa|gorjeta|entrega"):
        return Price(prices[0].amount + extra, prices[0].currency)
    return (
        prices[-1] if len(prices) == 1 or prices[-1].amount == prices[0].amount + extra else Doubt(phrases.WHICH_AMOUNT)
    )


def currency(form: Filling) -> str | None:
    """Beside the amount, or else on its own: "são dólares". It takes no amount, so it is read before that."""
    codes: list[str] = [token.value.currency for token in form.free("MONEY")]
    form.take_all("CURRENCY", within="nao em? [CURRENCY], na [CURRENCY]")
    return next(iter(codes + [token.value for token in form.take_all("CURRENCY")]), None)


def foreign_currency(form: Filling) -> str | None:
    code = currency(form)
    return None if code == form.situation.currency and "currency" not in form.earlier else code


def rate_paid(form: Filling) -> float | None:
    """Said outright ("com o euro a 6,50"), or by what the foreign money cost ("100 euros, saiu 640")."""
    home = form.situation.currency
    foreign = [token for token in form.free("MONEY") if token.value.currency != home]
    others = [token for token in form.free(*AMOUNTS) if token not in foreign]
    if not others or not (len(foreign) == 1 or form.earlier.get("currency", home) != home):
        return None
    quoted = [
        each for each in form.free(*AMOUNTS, within=_RATE) if each in others and price_of(each).amount < HIGHEST_RATE
    ]
    if quoted:
        rate = price_of(form.take(quoted[:1])[0]).amount
        form.take(
            each for each in others if foreign and abs(price_of(each).amount - foreign[0].value.amount * rate) < 1
        )
        return number(rate)
    cost = form.free(*AMOUNTS, within="@cost|paguei|por|foram|foi|gastei uns? [@amount], PAUSE [MONEY]")
    if len(others) == 1 and foreign and others[0] in cost and foreign[0].value.amount:
        return number(price_of(form.take(others)[0]).amount / foreign[0].value.amount)
    return None


def bounds(form: Filling) -> Several:
    between = form.take_all(*AMOUNTS, within="entre [@amount] e [@amount]")
    least = between[:1] or form.take_all(*AMOUNTS, within=_AT_LEAST)
    most = between[1:] or form.take_all(
        *AMOUNTS, within="abaixo|menos|menor|menores|inferior* de|que|do|a que? [@amount], ate [@amount]"
    )
    exactly = form.take_all(*AMOUNTS, within="@expense|aquele|aquela|esse|essa|cobranca de? [@amount]")
    least, most = least or exactly, most or exactly
    return stated(
        minAmount=as_argument(price_of(least[0])) if least else None,
        maxAmount=as_argument(price_of(most[0])) if most else None,
    )


def conversion(form: Filling) -> Several:
    home = form.situation.currency or "BRL"
    found = price(form) or Price(Fraction(form.earlier.get("amount", 1)))
    named = [token.value for token in form.take_all("CURRENCY")]
    source = (isinstance(found, Price) and found.currency) or next(iter(named), form.earlier.get("from"))
    target = next((code for code in named if code != source), None if source == home else home)
    return stated(amount=as_argument(found), from_=source, to=target)


def quotation(form: Filling) -> Several:
    """ "O euro tá 6,35", "1 dólar = 5,40"."""
    home = form.situation.currency or "BRL"
    foreign = [token for token in form.free("MONEY") if token.value.currency != home]
    named = [token.value for token in form.take_all("CURRENCY")] + [token.value.currency for token in foreign]
    form.take(token for token in foreign if token.value.amount == 1)
    held = {each.currency for each in form.situation.goals} - {home}
    source = next((code for code in named if code != home), form.earlier.get("from"))
    return stated(from_=source or (held.pop() if len(held) == 1 else None), to=home, value=any_amount(form))


def balance(form: Filling) -> float | Doubt | None:
    return as_argument(
        price(form),
        -1 if form.says("negativo|negativa|negativos|vermelho|devendo|especial, ta|to com? MINUS @amount") else 1,
    )
