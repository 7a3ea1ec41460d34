"""The other side of a loan: somebody outside the household."""

from itertools import takewhile

from .. import phrases
from .filling import Doubt, Filling, one_of
from .texts import title

_SURELY_THE_OTHER_SIDE = """
    [WORD] ta|ficou? me|nos deve|devendo|emprestou, @kin PAUSE? o|a? [WORD] $, @kin [WORD] PAUSE|ele|ela|pra|que,
    @amount|@lend|devendo|dinheiro @to|com|a|pra o|a? [WORD]"""
_OTHER_SIDE = f"@to|com|da|do|ao|a|o @article? [WORD], @kin PAUSE? o|a? [_], {_SURELY_THE_OTHER_SIDE}"
_WE_SENT = "mandei|passei|transferi|paguei|devolvi|dei|fiz ... @to|a o|a? PERSON, devo @amount"
_WE_RECEIVED = "recebi ... @of PERSON, PERSON me|nos @sent|deu|pagou"


def outsider(form: Filling) -> str | Doubt | None:
    """The other side of a new loan: by name if there is one, and else as "Pai"."""
    if known := form.name("PERSON"):
        return known
    said = form.rest
    placed = {match[0].place for match in said.matches(_OTHER_SIDE)}
    runs = [run for run in said.without("SHOP|@kin|pediu|precisou|precisava").things() if run[0].place in placed]
    proper = [run for run in runs if said.typed(run)[0].isupper()]
    sure = (each for each in said.matches(_SURELY_THE_OTHER_SIDE) if not said.is_filler(each[0]))
    names = proper or [
        each
        for each in sure
        if each[0].tags.isdisjoint(("@kin", "@lend"))
        and ("@noun" not in each[0].tags or "@kin" in said.whole[each[0].place - 1].tags)
    ]
    names = [next((run for run in runs if run[0] == each[0]), each) for each in names]
    if not names and form.says("mais|outros @amount, de novo") and len(form.situation.loans) == 1:
        return form.situation.loans[0].person
    relatives = [[token] for token in said.tokens if "@kin" in token.tags]
    run = next(iter([*names, *relatives, *runs]), None)
    name = list(takewhile(lambda token: "@function" not in token.tags, run or ()))
    return title(said, form.take(name[:2])) if name else None


def debtor(form: Filling) -> str | Doubt | None:
    """Somebody with an open loan. "Meu irmão" is whoever that can only be."""
    loans = form.situation.loans
    if known := form.name("PERSON"):
        we_owe = any(loan.borrowed for loan in loans if loan.person == known)
        return Doubt(phrases.WHO_OWED) if form.says(_WE_RECEIVED if we_owe else _WE_SENT) else known
    if "person" in form.earlier:
        return None
    if any(form.said.typed(run)[0].isupper() and run[0].start for run in form.rest.things()):
        return Doubt(phrases.unknown("PERSON", [loan.person for loan in loans]))
    borrowed = form.says("devolvi|devolvemos|paguei|pagamos|quitei|devia|peguei")
    return one_of(
        "PERSON", [loan.person for loan in loans if loan.borrowed == borrowed] or [loan.person for loan in loans]
    )
