"""Words that are one of the household's names only in some places: "uma caixa" is no card, "as compras" no category."""

from attrs import evolve

from .....shared import words
from .tokens import Token
from .vocabulary import vocabulary

_BEFORE_A_CATEGORY = ("com", "em", "de", "pra", "como", "categoria")
_BEFORE_A_GOAL = ("a", "da", "na", "pra", "meta")
_BEFORE_A_TIME = ("em", "desde", "ate")
_BEFORE_CASH = ("em", "no", "pro", "conta", "reais", "PAUSE")
_BEFORE_A_MAN = ("o", "do", "pro", "pelo", "ao")


def in_their_place(tokens: list[Token], text: str) -> list[Token]:
    """A name out of place is a word again. Beside "meta", "carro" is the goal before it is the category."""
    placed: list[Token] = []
    of_goals = any(not token.tags.isdisjoint(("@goalword", "@goalward")) for token in tokens)
    of_goals = of_goals and not any("@budgetward" in token.tags for token in tokens)
    for at, token in enumerate(tokens):
        before, after = tokens[at - 1].word if at else "", "".join(each.word for each in tokens[at + 1 : at + 2])
        if _is_a_thing(token, before, after, text) or _is_a_time(token, before, text) or _is_incidental(tokens, at):
            placed += [Token(word, word, token.start, token.end) for word in token.text.split()]
        elif of_goals and (goal := next((each for each in token.also if each.word == "GOAL"), None)):
            placed.append(evolve(goal, also=(evolve(token, also=()),)))
        else:
            placed.append(token)
    return placed


def _is_a_thing(token: Token, before: str, after: str, text: str) -> bool:
    lists = vocabulary().lists
    if token.word in ("CARD", "ACCOUNT") and before in ("um", "uma"):
        return True
    if token.word == "CATEGORY" and {token.text, token.text + "s"} & lists["vague"]:
        of_bills = token.text.startswith("conta") and (before == "de" or after.startswith("fixa"))
        return of_bills or before not in _BEFORE_A_CATEGORY
    if token.value and token.text in lists["function"]:
        return before not in (*_BEFORE_A_MAN, "") and not text[token.start].isupper()
    if token.text == "dinheiro":
        return before not in _BEFORE_CASH and not before[-1:].isdigit()
    return token.text in ("entrada", "entradas") and before not in _BEFORE_A_GOAL


def _is_incidental(tokens: list[Token], at: int) -> bool:
    """In "lavagem do carro, 90" and "multa da moto", the goal's or the bill's name only tells what was bought."""
    token, (head, link) = tokens[at], tokens[max(at - 2, 0) : at] if at > 1 else (None, None)
    if token.tags.isdisjoint(("GOAL", "LINE")) or not (head and link and "@of" in link.tags):
        return False
    is_a_thing = "@noun" in head.tags or (head.word.isalpha() and head.tags == {head.word, "WORD"})
    priced = any(each.word[0].isdigit() or each.word == "custou" for each in tokens)
    of_saving = any(not each.tags.isdisjoint(("@goal", "@saving", "@saved", "@withdrew", "@budget")) for each in tokens)
    return is_a_thing and priced and not of_saving and not head.word.endswith(("ei", "ou", "mos", "r"))


def _is_a_time(token: Token, before: str, text: str) -> bool:
    """ "Março" and "em marco" are not Marco or Marcos, though "o marco" is; "domingo" is not Domingos."""
    lists, typed = vocabulary().lists, text[token.start : token.end]
    if not token.value or token.text not in lists["month"] | lists["weekday"]:
        return False
    if token.text in lists["month"] and before in _BEFORE_A_MAN:
        return False
    link, other, *_ = *words(text[token.end :]), "", ""
    if (link in ("a", "e", "ate") and other in lists["month"]) or (link == "de" and other.isdigit()):
        return True  # "marco e abril", "marco de 2027"
    spelt_as_the_name = any(typed.lower() in name.lower().split() for name in token.value)
    return not spelt_as_the_name or before in _BEFORE_A_TIME or (before in ("de", "a") and typed.islower())
