"""A form is all that the model knows of one tool, or of one kind of talk. Each is one file under `data`."""

import tomllib
from collections.abc import Callable, Mapping
from functools import cache, partial
from importlib import import_module
from typing import Any, TypeAlias

from attrs import field, frozen

from ....contexts.agent import Json
from .arguments import Filling, Several, subjects
from .arguments.amounts import number, price_of
from .spotting import AMOUNTS, Reading, Token
from .spotting.vocabulary import DATA

Reader: TypeAlias = Callable[[Filling], object]

_PURPOSE = "_ _ [pra] cobrir|ver|fazer|comprar, _ _ por [causa]"


@frozen
class Form:
    name: str
    examples: str
    """Messages that mean it, one a line. The first is short and clear, and is shown to people as a model."""
    reply: str = ""
    """What is said to talk that no tool serves."""
    understood: bool = True
    """False for talk to which a language model would have a better reply."""
    writes: bool = False
    sums: bool = False
    """It adds up money, so a thing that it leaves unread was probably meant to narrow the sum."""
    introduces: bool = False
    """What it names may be new to the household, so its examples are also learnt as a newcomer's."""
    arguments: Mapping[str, Reader] = field(factory=dict)
    """In the order in which they take their tokens."""
    asks: Mapping[str, str] = field(factory=dict)
    """The question for each argument that it cannot do without. `a|b` needs either."""
    needs: str = ""
    """Patterns of which its messages nearly always hold one."""
    never: str = ""
    """Patterns that rule it out."""
    signs: str = ""
    """Patterns that speak for it. The classifier learns how much."""
    passes: str = ""
    """Values that no argument takes, and that the tool's answer covers all the same."""
    kin: tuple[str, ...] = field(default=(), converter=tuple[str, ...])
    """Tools that answer much the same request. Doubt between them is no reason to ask back."""
    otherwise: str = ""
    """The tool that takes over when it can read what this one leaves: a budget with a category is its status."""
    details: str = ""
    """Patterns that ask for what lies behind its figure."""
    about: Callable[[Reading], list[str]] = field(default=lambda _: [])
    """A function of `arguments/subjects.py`: the names with whose part of the result the answer opens."""
    each: tuple[str, ...] = field(default=(), converter=tuple[str, ...])
    """Kinds of name of which two make two calls: "mercado e lazer"."""
    subject: tuple[str, ...] = field(default=(), converter=tuple[str, ...])
    """Arguments that say what a write sets. With none, two such writes add up."""
    inherits: tuple[str, ...] = field(default=(), converter=tuple[str, ...])
    """The arguments that it takes over from another tool's call, when the message leans on that."""
    afresh: str = ""
    """If set, a question without these patterns leans on the last one: "quais foram?"."""
    leads_to: Mapping[str, str] = field(factory=dict)
    """The writes that may follow its answer without naming their subject again, and the patterns that tell each."""
    follows: tuple[str, ...] = field(default=(), converter=tuple[str, ...])
    """The tools whose one result "isso" stands for, so that nothing has to be found."""
    finds: str = ""
    """The tool that gives the id to act on."""
    found_as: str = "id"
    """The argument that takes that id."""

    def fill(self, said: Reading, earlier: Json) -> Filling:
        filling = Filling(said, earlier, dict(earlier))
        filling.take(_retracted(said, earlier))
        if self.writes:  # in "baixa pra 600, pois exageramos mês passado", nothing changes last month
            filling.take(
                said.after(
                    f"_ [pois], _ [por] que, ja [que], foi o [que], [que] eu, @amount [que] MONTH, {_PURPOSE}"
                ).all("MONTH", "SPAN")
            )
        for name, read in self.arguments.items():
            value = read(filling)
            filling.args |= value if isinstance(value, Several) else {} if value is None else {name: value}
            filling.args = {name: value for name, value in filling.args.items() if value is not None}
        filling.take(token for match in said.matches(self.passes) for token in match)
        filling.take(() if self.sums else said.after(_PURPOSE).all("CATEGORY", "LINE", "SHOP", "GOAL"))
        return filling


def _retracted(said: Reading, earlier: Json) -> list[Token]:
    """What is said only to be taken back. Of the two in "110 não 130", that is the one that stood."""
    found, both = [token for match in said.matches("{retracted}") for token in match], said.all(*AMOUNTS)
    stood = [token for token in both if number(price_of(token).amount) == earlier.get("amount")]
    if len(both) == 2 and len(stood) == 1 and said.says("nao|nada"):
        return [*stood, *(token for token in found if token not in both)]
    if "method" not in earlier and said.says("^ _? nao foi no|em METHOD $") and earlier.get("card"):
        return []  # what did not stand is not being denied: "não, foi no débito"
    return [] if said.says("@amount nao foi|e|foram @amount") else found  # a comma would settle which


@cache
def forms() -> dict[str, Form]:
    files = [file for folder in ("tools", "talk") for file in (DATA / folder).iterdir()]
    loaded = (_form(file.name.removesuffix(".toml"), tomllib.loads(file.read_text(encoding="utf-8"))) for file in files)
    return {form.name: form for form in sorted(loaded, key=lambda form: form.name)}


def _form(name: str, data: dict[str, Any]) -> Form:
    readers = {argument: _reader(source) for argument, source in data.pop("arguments", {}).items()}
    data |= {"about": getattr(subjects, data["about"])} if "about" in data else {}
    return Form(name, arguments=readers, **data)


def _reader(source: str | dict[str, str]) -> Reader:
    """`"times.day"` names a function of `arguments/`, and `{ read = "amounts.count", within = "…" }` confines one to
    what a pattern marks. Any other table gives the patterns for each value: `{ true = "so dessa vez" }`.
    """
    if isinstance(source, str):
        module, _, function = source.partition(".")
        reader: Reader = getattr(import_module(f"{__package__}.arguments.{module}"), function)
        return reader
    if "read" in source:
        return partial(_reader(source["read"]), **{name: value for name, value in source.items() if name != "read"})
    return partial(_chosen, source)


def _chosen(choices: dict[str, str], filling: Filling) -> object:
    value = next((value for value, patterns in choices.items() if filling.hears(patterns)), None)
    return {"true": True, "false": False}.get(value or "", value)
