""" "Opa, foi 54", "tira a padaria": a change to a call that waits or, after the yes, to an expense just written."""

from collections.abc import Iterable, Sequence

from attrs import evolve

from .....shared import fold, words
from .. import phrases
from ..arguments.amounts import number, price_of
from ..arguments.asides import is_elliptic
from ..choosing import Choice
from ..requests import Reply, Request
from ..spotting import AMOUNTS, Reading, Token
from ..spotting.rewriting import place_in
from .thread import Thread

_DROPPING = """
    ^ deixa|ignora PAUSE, ^ pode @remove PAUSE, ja tinha|tava|foi|ta @recorded,
    ainda nao @ispent|@sent|@saved|@camein, o|a _ nao $,
    !pode @remove|@undo|cancela|cancele|cancelar|descarta|esquece|ignora|desconsidera|desconsidere,
    pode @undo esse|essa|o|a, pode @remove|cancelar|descartar|ignorar|desconsiderar|tirar _,
    nao precisa|e pra? @record, nao @record|salva|salve, mandei errado|engano, foi engano, deixa pra la,
    deixa quieto"""
_DROPPING_THIS = "^ pode? @remove|cancela|@undo isso|esse|essa|ai|PAUSE"
_THE_SAME_AGAIN = "outro|outra|um|uma igual|desse|dessa, mesmo valor, mesma coisa, ^ e? o mesmo"
_GO_AHEAD = "^ sim|ok|isso? PAUSE? pode apagar|excluir|desfazer isso|sim|tudo? $"
_ALL = "tudo|todos|todas|ambos|ambas, os|as dois|duas|tres|NUMBER|COUNT"
_BY_PLACE = "o|a|do|da|no|na [primeiro|primeira|segundo|terceiro|terceira|quarto|ultimo|ultima]"
_ANOTHER = (
    "outro|outra|tambem, mais um|uma, de novo, ^ e? mais, ^ e teve, ^ e @amount @at|@of, ^ ah PAUSE? e o|a|um|uma"
)
_AMENDING = ("updateExpense", "removeExpense", "undo")
_POINTING = (
    "^ esse|essa|isso|nesse|nessa, @put|@change|@secret ... isso|esse|essa, {retracted}, igual, desisti*|cancelou"
)
_WITH_AN_EXTRA = """
    ^ _? _? com @article gorjeta|taxa|frete|entrega|servico|desconto|multa|PERCENT ... deu|ficou|foi|saiu em? @amount,
    ^ _? _? deu|ficou|foi|saiu @amount com a|o gorjeta|taxa|frete|entrega|servico|desconto|multa"""
_MAY_DEPEND = 0.1
_SUBJECTS = ("description", "goal", "bill", "category", "person", "name")


def correcting(said: Reading, choice: Choice, thread: Thread) -> list[Request] | Reply | None:
    if thread.waiting:
        return _of_what_waits(said, choice, thread)
    written = [
        each for each in thread.recent if each.call.name in ("recordExpense", "updateExpense") and each.result.get("id")
    ]
    saved = [Request("recordExpense", each.args | {"id": each.result["id"]}) for each in written]
    if not saved or _turns_away(said, choice, saved):
        return None
    meant, rest = _meant(said, saved)
    if said.says(_DROPPING) and (meant or not said.things("CATEGORY")):
        return [Request("removeExpense", {"id": each.args["id"]}) for each in meant] or None
    changed = _changed(rest, choice, meant or saved, named=bool(meant))
    if not isinstance(changed, list):
        return changed
    stored = {each.args["id"]: each.args for each in saved}
    return [Request("updateExpense", _difference(each.args, stored[each.args["id"]])) for each in changed]


def _turns_away(said: Reading, choice: Choice, calls: Sequence[Request]) -> bool:
    """Most messages have nothing to do with the one before. A correction must show that it is one."""
    if choice.fragment or said.says(f"{_DROPPING_THIS}, {_WITH_AN_EXTRA}"):
        return False
    is_talk = choice.request is None and choice.dependence < _MAY_DEPEND  # "eita, que calor" is no "eita, foi 35"
    if said.says("{correcting}") and (not is_talk or said.says(f"@amount|CARD|METHOD, {_DROPPING}")):
        return False
    if choice.name in _AMENDING:
        found = choice.request.args.get("find") if choice.request and choice.is_sure else None
        return isinstance(found, dict) and "search" in found and not _meant(said, calls)[0]
    if any(choice.name in (each.tool, *each.form.kin) for each in calls):
        own = choice.stands_alone and said.all(*AMOUNTS) and not said.says("{retracted}, foi|era|foram|eram")
        return bool(own) and not any(each.form.subject for each in calls)
    if said.says(_DROPPING):
        return choice.stands_alone and bool(said.all("PERSON", "GOAL", "BILL")) and not _meant(said, calls)[0]
    return choice.dependence < _MAY_DEPEND and not said.says(_POINTING)


def _of_what_waits(said: Reading, choice: Choice, thread: Thread) -> list[Request] | Reply | None:
    if said.says(_GO_AHEAD):
        return Reply(phrases.STILL_WAITING)
    asking = (thread.last and not thread.last.form.writes) or (
        choice.request and not choice.request.form.writes and not choice.fragment
    )
    if (asking and not said.says(f"{{correcting}}, {_DROPPING}")) or _turns_away(said, choice, thread.waiting):
        return None
    if said.says(_THE_SAME_AGAIN) and not said.all(*AMOUNTS):
        return [evolve(thread.waiting[-1].filled(said.only(said.all("DAY", "GOAL"))), replaces=0)]
    meant, rest = _meant(said.without("so o|a _ PAUSE"), thread.waiting)
    if meant and len(thread.waiting) > 1 and said.says("^ anota|deixa|fica? so o|a _ $"):
        return _withdrawing(each for each in thread.waiting if each not in meant)
    latest = [each for each in thread.waiting if any(each.args == done.args for done in thread.recent)]
    latest = latest or list(thread.waiting)
    if _is_a_cancellation(said, rest):
        saved_before = not meant and said.clauses[0].all("SHOP", "CATEGORY", "LINE")
        return None if saved_before else _withdrawing(meant or latest)
    changed = _changed(rest, choice, meant or latest, named=bool(meant))
    if changed is None and choice.fragment:  # what does not wait cannot be denied: "não foi 35" lacks its comma
        return _changed(rest.without("^ [nao] foi|e|era|foram"), choice, meant or latest, named=bool(meant))
    return changed


def _is_a_cancellation(said: Reading, rest: Reading) -> bool:
    """ "Tira do cartão" and "tira da divisão" only change the entry."""
    drops = said.says(f"{_DROPPING}, cancelou|cancelaram|cancelei o|a pedido|compra, desisti|desistimos, melhor nao")
    return drops and not rest.says("@amount, tira ... GOAL|CARD|METHOD, divisao|acerto|rateio|@secret")


def _withdrawing(calls: Iterable[Request]) -> Reply:
    return Reply(phrases.WITHDRAWN, withdraws=tuple(each.replaces for each in calls))


def _changed(said: Reading, choice: Choice, targets: Sequence[Request], *, named: bool) -> list[Request] | Reply | None:
    """Of several that go unnamed, a day or a card is put right in all, and for an amount we ask which."""
    pairs = [(target, target.filled(said)) for target in targets]
    pairs = [
        (old, new) for old, new in pairs if new.args != old.args and _amends(said.only(said.whole), choice, old, new)
    ]
    if len(pairs) > 1 and any(
        _difference(new.args, old.args).keys() - {"id", "date", "card", "account", "method", "paidBy", "joint"}
        for old, new in pairs
    ):
        return (
            None
            if said.things("CATEGORY") and not named
            else [new for _, new in pairs]
            if named
            else Reply(phrases.WHICH_ENTRY)
        )
    return [new for _, new in pairs] or None


def _difference(new: dict[str, object], old: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in new.items() if name == "id" or old.get(name) != value}


def _meant(said: Reading, candidates: Sequence[Request]) -> tuple[list[Request], Reading]:
    """Those that the message names, by their words, amount or place; and the message without what names them."""
    if len(candidates) > 1 and said.says(_ALL):
        return list(candidates), said.without(_ALL)
    if len(candidates) > 1 and (nth := next(said.matches(_BY_PLACE), None)):
        return list(candidates[place_in("ordinal", nth) - 1 :][:1]), said.less(nth)
    things = [
        token
        for run in said.things("CATEGORY", "LINE", "GOAL", "PERSON")
        for token in run
        if "@function" not in token.tags
    ]
    quoted = said.within("{retracted}, o|a|do|da de [@amount], @remove|cancela o|a|os? [@amount]", *AMOUNTS)
    for tokens, fits in ((things, _has_word), (quoted, _has_amount)):
        fitting = [each for each in candidates if any(fits(each, token) for token in tokens)]
        if len(fitting) == 1:
            naming = [
                token
                for token in tokens
                if fits(fitting[0], token) and token not in said.within("{retracted}", *AMOUNTS)
            ]
            return fitting, said.less(naming) if len(candidates) > 1 or tokens is quoted else said
    return [], said


def _has_word(request: Request, token: Token) -> bool:
    subjects = " ".join(str(request.args.get(name, "")) for name in _SUBJECTS)
    return set(token.text.split()) <= set(words(subjects))


def _has_amount(request: Request, token: Token) -> bool:
    return request.args.get("amount") == number(price_of(token).amount)


def _amends(said: Reading, choice: Choice, target: Request, request: Request) -> bool:
    """Whether the message changes that call, rather than adding another or turning to something else."""
    if said.says(f"{_WITH_AN_EXTRA}, ^ arredonda*"):
        return True
    if _is_further(said, target) or said.says(
        "BILL tambem, tambem o|a BILL, ^ e? a|na volta ... @amount, ^ ah PAUSE? e o|a|um|uma ... @amount"
    ):
        return False
    if said.says("^ o|a @of? SHOP|CATEGORY|WORD ... foi|era|deu|ficou|saiu|custou") and any(
        _has_word(target, token) for token in said.tokens[:3] if "@function" not in token.tags
    ):
        return True
    same_kind = choice.name in (target.tool, *target.form.kin, "updateExpense")
    if said.says("{correcting}") and not said.says("tambem, mais um|uma, e mais, outro|outra"):
        return same_kind or not (choice.stands_alone and (_is_entry(said) or said.says("{howmuch}")))
    familiar = said.says("@ispent|@bought|@paid|@saved|@camein|@lend|@noun|@name|@wages")
    if (not same_kind and choice.stands_alone and familiar and said.all(*AMOUNTS, "BILL", "GOAL")) or (
        request.leftover and not choice.fragment
    ):
        return False
    if (
        not (same_kind or choice.stands_alone)
        and len(said.all(*AMOUNTS)) == 1
        and not said.says("@ispent|@bought|SHOP|CATEGORY|@noun")
        and target.form.subject
    ):
        return True
    if subject := target.form.subject:
        return all(request.args.get(name) == target.args.get(name) for name in subject) or not choice.is_complete
    return choice.name == "updateExpense" or not _is_one_more(said, choice)


def _is_entry(said: Reading) -> bool:
    """It has both an amount and what the amount is for."""
    return bool(said.all(*AMOUNTS) and said.things("CATEGORY", "LINE", "GOAL")) and not _is_only_a_figure(said)


def _is_one_more(said: Reading, choice: Choice) -> bool:
    if not said.all(*AMOUNTS):
        return (
            said.says("@paid|@bought")
            and not choice.fragment
            and bool(said.all("SHOP", "BILL"))
            and not said.says("quem|MEMBER")
        )
    if _is_only_a_figure(said):
        return False
    if choice.fragment:
        named = said.all("SHOP", "CATEGORY", "GOAL") or (choice.name == "recordExpense" and said.things())
        return said.says(_ANOTHER) or (bool(named) and not said.says("foi|era|foram|eram|categoria, @put ... CATEGORY"))
    return _is_entry(said) or said.says(f"{_ANOTHER}, @ispent|@bought|@saved|@camein")


def _is_only_a_figure(said: Reading) -> bool:
    """In "foi mal, é 84" the amount stands apart, and the other words name nothing that we know to be bought."""
    last = said.clauses[-1]
    known = said.says(f"SHOP|CATEGORY|GOAL|@noun|@ispent|@bought|@saved, {_ANOTHER}")
    return not known and last.says("^ e? e|foi|foram|era|eram|sao|deu @amount") and is_elliptic(last)


def _is_further(said: Reading, target: Request) -> bool:
    """Another amount for another thing is one more expense, even after an "opa"; "foi 30 na padaria" is not."""
    if target.tool != "recordExpense" or not said.says("@ispent|@bought|SHOP|CATEGORY"):
        return False
    fresh = Request(target.tool).filled(said).args
    differs = all(
        name in fresh and fold(str(fresh[name])) != fold(str(target.args.get(name)))
        for name in ("amount", "description")
    )
    return differs and not said.says("{retracted}, foi|era|foram|eram|categoria, @put ... CATEGORY")


def not_twice(said: Reading, requests: list[Request], thread: Thread) -> list[Request]:
    """A message sent again takes the place of what it left waiting."""
    free = [] if said.says(_ANOTHER) else list(thread.waiting)
    for at, request in enumerate(requests):
        if twin := next((each for each in free if (each.tool, each.args) == (request.tool, request.args)), None):
            requests[at] = evolve(request, replaces=twin.replaces)
            free.remove(twin)
    return requests
