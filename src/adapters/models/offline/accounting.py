"""What a reading leaves unexplained. Each amount, name, time, negation and content word must end up as an argument,
as the tool's own wording, or as the talk around the request.
"""

from attrs import frozen

from .arguments import Filling
from .arguments.asides import aside_tokens
from .classifier import classifier, stem
from .forms import Form
from .spotting import AMOUNTS, TIMES, Token

_FIGURES = (*AMOUNTS, "PERCENT", "TIMES", "PART", "RATIO")
_VALUES = (
    *_FIGURES,
    *TIMES,
    "DURATION",
    "WORKDAY",
    "MEMBER",
    "CARD",
    "ACCOUNT",
    "BANK",
    "GOAL",
    "PERSON",
    "CATEGORY",
    "LINE",
    "SHOP",
)
_NOT_A_FACT = "{unreal}, ^ e? se eu|nos, e se eu|nos, ^ ja @ispent|pagamos|pagou ... ASKS"
_PROMISED = """
    @will me|te? devolver|pagar|mandar|passar|reembolsar|estornar|depositar|transferir|cair|guardar|gastar|comprar,
    ficou|ficaram|fiquei de me|te? pagar|devolver|mandar|passar|depositar, tenho|temos que pagar|comprar,
    disse|falou|jurou|prometeu|garantiu|avisou que me? paga|devolve|manda|vai,
    pediu|pediram ... emprestado|emprestada, ^ talvez"""
_HAPPENED = """
    !nao|nem|nunca|quase
        [@ispent|@saved|@camein|@sent|emprestei|emprestamos|emprestou|peguei|pagamos|gastamos|pagou|dei] ... @amount,
    @amount ... [@ispent|emprestei|emprestamos], PAUSE|e|eu|ai [emprestei|emprestamos|@sent|dei],
    ^ [@ispent] ... ... @amount, [@amount] ... e nem, [@amount] ... por? que o|a, nao passou ... e [@ispent]"""
_QUESTION = "!adivinha|sabe|olha|ve|sei|lembro|imagina|o|a|no|na [quanto|qual|quais]"
_POLITE = """pode|poderia|podia|consegue|vamos|@record|@put|@change|@create|@remove|@remind,
    @ispent|@bought|@camein|@saved ... @amount, da pra @record|@change|@put|@remove,
    ne|ta|ok|viu|beleza|acredita|sabia|sabe|certo|hein ASKS"""
_TIME_OF_DAY = "a|de|na|pela [noite|madrugada|manha|tarde], por [semana|hora], essa|esse|da|do|na|no|o [semana|ano]"
_MOST_PASSED_OVER = 1
_SUBJECTS = {"category", "search", "name", "goal", "card", "account", "person"}
"""With one of these found, a word that is left is more likely a flourish than what the question is about."""
_OBJECT = "@of|@at|com|sem @article? [_], @spend|@due|foi|custou|custa|custam|saiu @article [_]"


@frozen
class Leftover:
    typed: str = ""
    """The first thing that was not understood, in the person's own words."""
    denied: bool = False
    """What it would record did not happen, or not yet."""
    strange: int = 0
    """How many other content words none of the tool's examples has. They are not asked about, but raise the bar."""

    def __bool__(self) -> bool:
        return bool(self.typed)


def leftover(form: Form, filling: Filling) -> Leftover:
    said, rest = filling.said, filling.rest
    if form.writes and (denials := _denials(form, filling)):
        return Leftover(said.typed(denials[:1]), denied=True)
    values, wording = _unread_values(filling), classifier().wording(form.name)
    strange = [each for each in rest.tokens if not said.is_filler(each) and not _is_among(each, wording)]
    if form.writes:
        unread = values + _free(filling, _QUESTION) + _wondering(filling)
    else:
        aside = aside_tokens(said)
        stated = {name for name, value in filling.args.items() if filling.earlier.get(name) != value}
        objects = set() if stated & _SUBJECTS else {match[0].place for match in said.matches(_OBJECT)}
        objects |= {match[0].place for match in said.matches("quanto [_]") if said.is_content(match[0])}
        unread = [
            *values,
            *rest.all("METHOD"),
            *_free(filling, _TIME_OF_DAY if form.sums and not said.all("DAY") else ""),
            *(each for each in rest.tokens if form.sums and not each.tags.isdisjoint(("@personal", "@interest"))),
            *(each for each in strange if each.place in objects and _may_be_a_thing(each)),
        ]
        unread = [each for each in unread if each.place not in aside or each.word in _FIGURES]
        strange = [each for each in strange if each.place not in aside]
        unread += [each for each in strange if form.sums and said.is_content(each)][_MOST_PASSED_OVER:]
    return Leftover(said.typed(unread[:1]), strange=len(strange))


def _is_among(token: Token, wording: frozenset[str]) -> bool:
    """By its stem, or by its sense: "pesando" is "maior" in other words. Whom it is about is no mere wording."""
    senses = token.tags - {"@kin", "@client", "@personal", "@advice", "@windfall", "@interest"}
    return stem(token.word) in wording or not wording.isdisjoint(senses)


def _may_be_a_thing(token: Token) -> bool:
    return "@noun" in token.tags or not ("@doing" in token.tags or token.word.endswith(("r", "mos", "ou", "ei", "ndo")))


def _unread_values(filling: Filling) -> list[Token]:
    """Today goes without saying, and a time may well be said twice."""
    read = {token.value for token in filling.said.all("DURATION", *TIMES) if token.place in filling.taken}
    values = (each for each in filling.rest.tokens if each.word in _VALUES and each.tags.isdisjoint(("NOW", "PRONOUN")))
    values = (each for each in values if each.word not in ("DURATION", *TIMES) or each.value not in read)
    return [each for each in values if each.value is not None or each.word in ("DAY", "BANK")]


def _denials(form: Form, filling: Filling) -> list[Token]:
    """What failed or is promised is no obstacle when something else did happen: "não passou, então paguei no pix"."""
    found = _free(filling, _NOT_A_FACT if "{unreal}" in form.passes else f"{_NOT_A_FACT}, {_PROMISED}")
    happened = [match[0] for match in filling.said.matches(_HAPPENED)]
    both = any(abs(deed.place - denial.place) > 2 for deed in happened for denial in found[:1])
    return [] if both and len(found) == 1 and not filling.said.says("{supposing}, ASKS $") else found


def _wondering(filling: Filling) -> list[Token]:
    """A question mark after the figures asks about them, unless it only makes a request polite."""
    clauses = filling.said.clauses
    asking = [
        each
        for each in clauses
        if "ASKS" in each.words and (each.all(*_FIGURES, "BILL", "CARD") or each.says("@afford|@paid, da pra|ASKS"))
    ]
    return [
        clause.tokens[-1]
        for clause in asking
        if not clause.says(_POLITE) and clause.tokens[-1].place not in filling.taken
    ]


def _free(filling: Filling, patterns: str) -> list[Token]:
    return [match[0] for match in filling.said.matches(patterns) if match[0].place not in filling.taken]
