"""What a question about spending is narrowed to."""

from attrs import evolve

from .....contexts.agent import Json, KnownShop
from .....contexts.budget import usual_category
from .....shared import Month, fold, mentions
from .. import phrases
from ..spotting import Reading, Token, vocabulary
from . import amounts, periods, texts
from .filling import Doubt, Filling, Several, named, stated

_MOST_LISTED = 100
_EXCLUDED = """
    sem|fora|exceto|tirando|excluindo|descontando|desconsiderando contar|considerar? com? o|a|os|as? [CATEGORY]
        e|PAUSE|nem? o|a|os|as? [CATEGORY]?,
    menos o|a [CATEGORY], nao conta|contando|inclui o|a? [CATEGORY]"""
_SHOP_FOLLOWS = "@beforeshop|QUOTE [_], ^ [_], pra|e [_]"
_THAT_ONE = (
    "faz quanto tempo, aquele|aquela|aqueles|aquelas|daquele|daquela|naquele|naquela|custou|custaram|"
    "quando, ultima vez, que|qual dia|data, pela|pelo|pelas|pelos SHOP, quem pagou"
)
_ALL_ALONG = "ja ... ... ateagora, ate NOW $, desde que, ao todo, ultimas vezes, esses meses"


def topic(form: Filling) -> Several:
    """A category, several, a text to search for, or both."""
    excluded = [name for token in form.take_all("CATEGORY", within=_EXCLUDED) for name in token.value]
    if form.hears("sem|fora|exceto|tirando|excluindo contar? as|os contas|fixas|fixos|despesas|gastos fixas|fixos?"):
        excluded += dict.fromkeys(each.category for each in form.situation.lines if each.due_day)
    elif form.hears("contas|despesas|gastos|custos fixas|fixos"):
        return Several(categories=list(dict.fromkeys(each.category for each in form.situation.lines if each.due_day)))
    if form.says(
        "sem|fora|exceto|tirando|excluindo contar? o|a|os|as? SHOP|CARD|ACCOUNT|METHOD|parcelas|viagem|@noun, "
        "sem|fora|exceto|tirando ... CATEGORY e|PAUSE o|a? SHOP|@noun"
    ):
        form.take_all("SHOP", "CARD")
        return Several(category=Doubt(phrases.NO_SUCH_FILTER))
    found = _topic(form)
    if not (found or excluded):
        return (
            Several(category=None, search=None, categories=None)
            if form.says("no|ao geral|total|todo $, ^ e o total|geral, todas as? categorias")
            else Several()
        )
    return Several(
        {"category": None, "search": None, "categories": None} if found else {},
        **found,
        **stated(exclude=excluded or None),
    )


def _topic(form: Filling) -> Json:
    categories, shops = (
        form.free("CATEGORY"),
        [each for each in form.free("SHOP", "LINE") if not _is_slang(form, each)],
    )
    shops = [each for each in shops if each.place not in {category.place for category in categories}]
    names = list(dict.fromkeys(name for token in categories for name in token.value))
    if len(categories) > 1 and len(names) > 1 and form.says("@total|juntos|juntas|junto|PLUS, CATEGORY mais"):
        form.take(
            token for run in form.said.between(0, categories[0].place).things() for token in run
        )  # what they are called together
        form.take(categories)
        return {"categories": names}
    category = named(form.take(each for each in categories if each.value == categories[0].value))
    if not shops and category:
        theirs = (run for run in form.rest.things() if form.said.before(run[0]) in ("no", "na", "do", "da"))
        if shop_name := next(
            filter(None, (as_they_write(form, form.take(run)) for run in theirs if "@noun" not in run[0].tags)), None
        ):
            return {"search": shop_name}  # "o rancho do Stok"
        return {"category": category}
    if not shops:
        return _sought(form)
    shop = max(reversed(shops), key=lambda each: bool(described(form, each.text)))
    if shop.word == "LINE" and len(shop.value) == 1 and not described(form, shop.text):
        shop = evolve(shop, text=fold(shop.value[0]))  # "a conta de luz" is paid as Enel
    form.take(
        each
        for each in shops
        if each.place == shop.place or not form.says("SHOP|LINE e|ou|x|PAUSE @of|@at|com? SHOP|LINE")
    )
    usual = usual_category(shop.text, form.situation.categories)
    if usual and (("@broad" in shop.tags and not described(form, shop.text)) or fold(usual) in shop.text.split()[1:]):
        return {"category": category or usual}
    if category and (not form.says("no|na|com|foi|de SHOP|LINE") or form.says("e tudo")):
        return {"category": category}
    return stated(category=category, search=as_they_write(form, [shop]) or _singular(_typed(form.said, shop)))


def _is_slang(form: Filling, token: Token) -> bool:
    """In "o gasto mais salgado" nothing was eaten."""
    return token in form.said.within("mais [salgado], esse|o|quais|que [trem]", "SHOP") and bool(form.take([token]))


def _sought(form: Filling) -> Json:
    """A word is sought if their expenses have it, or if it stands where only a shop or a thing would."""
    said = form.rest
    if "since" in form.args:  # the dates say when the holiday was
        form.hears("carnaval|natal|reveillon|feriado|feriadao|pascoa|ferias")
    runs = form.rest.things("GOAL", "PERSON")
    if found := next(filter(None, (_synonym(form, fold(each)) for each in texts.implied(said))), None):
        form.take(token for run in runs for token in run)
        return {"search": found}
    for run in runs:
        if found := as_they_write(form, run):
            form.take(run)
            return {"search": found}
    if verbs := texts.implied(said):
        return {"search": verbs[0]}
    if any("@abstract" in token.tags and token.word != "categoria" for token in said.tokens):
        return {"category": category(form) or Doubt(phrases.unknown("CATEGORY", form.situation.categories))}
    placed = {match[0].place for match in form.said.matches(_SHOP_FOLLOWS)}
    for run in runs:
        plainly = "@noun" in run[0].tags or run[0].word == "GOAL" or (said.typed(run)[0].isupper() and run[0].start > 0)
        if run[0].place in placed and (plainly or not form.situation.shops) and not form.says("@largest"):
            return {"search": said.typed(form.take(run))}
    return {}


def as_they_write(form: Filling, run: list[Token]) -> str | None:
    """The run, its most telling word or a synonym: whichever their expenses are described by."""
    whole = _singular(form.said.typed(run))
    parts = sorted((_typed(form.said, each) for each in run if "@function" not in each.tags), key=len, reverse=True)
    for text in (whole, *map(_singular, parts)):
        if described(form, text):
            return text
    return next(filter(None, (_synonym(form, fold(_singular(text))) for text in parts)), None)


def _synonym(form: Filling, word: str) -> str | None:
    others = (other for group in vocabulary().synonyms["SEARCH"] if word in group for other in (word, *group))
    return next((other for other in others if described(form, other)), None)


def described(form: Filling, text: str) -> list[KnownShop]:
    return [shop for shop in form.situation.shops if mentions(shop.name, text)]


def _typed(said: Reading, token: Token) -> str:
    typed = said.typed([token])
    return typed if fold(typed) == token.text else token.text


def _singular(text: str) -> str:
    if text.endswith(("ens", "ões")):
        return text[:-2] if text.endswith("ens") else text[:-3]
    return text.removesuffix("s") if len(text) > 4 and not text.endswith(("is", "us")) else text


def when_it_was(form: Filling) -> Several | None:
    """ "Quanto foi aquele jantar?" reaches back to the month in which it was, and so to all its instalments."""
    one_off = "search" in form.args or form.says("@trip|casamento|obra|reforma")
    if one_off and form.says(_ALL_ALONG) and not (form.said.all("MONTH", "SPAN", "YEAR") or form.earlier):
        return Several(periods.NO_PERIOD, until=str(form.said.today))
    if form.args.keys() & periods.NO_PERIOD.keys():
        return None
    if isinstance(search := form.args.get("search"), str):
        shops = described(form, search)
        long_ago = not form.earlier and all(Month.of(shop.last_on) < Month.of(form.said.today) for shop in shops)
        shops = shops if long_ago or form.says(f"{_THAT_ONE}, ultimo|ultima") else []
    else:
        filed = (shop for shop in form.situation.shops if shop.category == form.args.get("category"))
        shops = list(filed) if form.says("ultimo|ultima") else []
    months = [Month.of(shop.last_on) for shop in shops]
    now = Month.of(form.said.today)
    if months and form.args.get("search") and not form.says(f"{_THAT_ONE}, ultimo|ultima"):
        return Several(until=str(form.said.today))  # there is none this month, so it is all that there has been
    return stated(month=str(months[0]), toMonth=str(now) if months[0] < now else None) if months else None


def category(form: Filling) -> str | Doubt | None:
    """The category named, or the one where the named shop's purchases go."""
    if found := named(
        form.take(each for each in form.free("CATEGORY") if each.value == form.free("CATEGORY")[0].value)
    ):
        form.take_all("SHOP", "LINE")
        return found
    for token in form.free("LINE"):
        return next(line.category for line in form.situation.all_lines if line.name in form.take([token])[0].value)
    shops = [each for each in form.free("SHOP") if not _is_slang(form, each)]
    for token in (*shops, *(each for each in form.rest.tokens if "@abstract" in each.tags)):
        nearest = [home for group in vocabulary().synonyms["NEAREST"] if group[0] == token.text for home in group[1:]]
        usual = [usual_category(text, form.situation.categories) for text in (token.text, *nearest)]
        if found := next(filter(None, [*(shop.category for shop in described(form, token.text)), *usual]), None):
            form.take([token])
            return found
    return None


def planned_category(form: Filling) -> Several:
    if found := category(form):
        return Several(category=found)
    return (
        Several(category=None)
        if form.says("no|ao geral|total|todo $, ^ e o total|geral, todas as? categorias")
        else Several()
    )


def month_of_line(form: Filling) -> Several:
    """A yearly bill is asked about in the month in which it falls."""
    lines = [each for each in form.situation.all_lines if each.category == form.args.get("category")]
    if form.args.get("month") == str(Month.of(form.said.today)):
        return Several(month=None)  # so that the answer says what is left for each day
    return stated(month=str(lines[0].month) if "month" not in form.args and lines and lines[0].month else None)


def compared_category(form: Filling) -> str | Doubt | None:
    """A shop is not its whole category, so it is left for a tool that can search."""
    lines = [each.category for each in form.situation.lines]
    shared = any(
        lines.count(each.category) > 1 and each.name in token.value
        for token in form.free("LINE")
        for each in form.situation.lines
    )
    return None if shared or any("@broad" not in each.tags for each in form.free("SHOP")) else category(form)


def listing(form: Filling) -> Several:
    count = amounts.count(
        form,
        "[COUNT], top|os|as|ultimos|ultimas|meus|minhas|so|e [NUMBER|COUNT], "
        "[NUMBER|COUNT] maiores|ultimos|ultimas|mais|primeiros|@expense",
    )
    single = form.says("maior|ultimo|ultima, mais caro|cara|alto|alta|recente") and not form.says(
        "maiores|ultimos|ultimas|ranking|menor|ordem|ordena*|barato|barata|decrescente"
    )
    limit = count if count and 0 < count <= _MOST_LISTED else 1 if single else None
    order = (
        "largest"
        if form.says("@largest|doeu|pesaram|gord*|decrescente")
        else "recent"
        if form.says("@latest")
        else None
    )
    return Several(order=order, limit=limit) if order else stated(limit=limit)
