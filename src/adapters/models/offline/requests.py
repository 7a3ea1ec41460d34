"""A request: a tool with its arguments, and the question to ask while any part of the message is in doubt."""

from typing import Self

from attrs import evolve, field, frozen

from ....contexts.agent import Json
from . import phrases
from .accounting import Leftover, leftover
from .arguments import Doubt
from .forms import Form, forms
from .spotting import Reading


@frozen
class Request:
    tool: str
    args: Json = field(factory=dict)
    replaces: int = 0
    """The place of the waiting call that it corrects."""
    detailed: bool = False
    """The answer is to show what lies behind its figure."""
    about: tuple[str, ...] = field(default=(), converter=tuple[str, ...])
    """The bills, incomes or purchases, among the result's many, that were asked about."""
    unsure: bool = False
    """It is only the likeliest reading, so the person is first asked whether it is what they meant."""
    choices: tuple[Json, ...] = field(default=(), converter=tuple[Json, ...])
    """What was found, when the person has yet to say which one they meant."""
    leftover: Leftover = field(factory=Leftover)

    @property
    def form(self) -> Form:
        return forms()[self.tool]

    def filled(self, said: Reading) -> Self:
        settled = {name: value for name, value in self.args.items() if not _doubt_in(value)}
        doubts = {name: value for name, value in self.args.items() if _doubt_in(value) and name != self.asked}
        filling = self.form.fill(said, settled)
        unread = leftover(self.form, filling)
        about = self.form.about(filling.said)
        detailed = said.says(self.form.details)
        return evolve(self, args=doubts | filling.args, leftover=unread, detailed=detailed, about=about)

    @property
    def asked(self) -> str | None:
        """The first argument that is in doubt or missing."""
        doubted = (name for name, value in self.args.items() if _doubt_in(value))
        missing = (names for names in self.form.asks if self.args.keys().isdisjoint(names.split("|")))
        return next(doubted, None) or next(missing, None)

    @property
    def question(self) -> str | None:
        if self.leftover:
            return (
                phrases.NOT_HAPPENED
                if self.leftover.denied
                else phrases.left_over(self.leftover.typed, self.form.examples)
            )
        if (name := self.asked) is None:
            return None
        return doubt.question if (doubt := _doubt_in(self.args.get(name))) else self.form.asks[name]

    @property
    def is_complete(self) -> bool:
        return not self.leftover and self.asked is None

    def to_json(self) -> Json:
        doubts = {name: doubt.question for name, value in self.args.items() if (doubt := _doubt_in(value))}
        args = {name: _settled(value) for name, value in self.args.items() if not isinstance(value, Doubt)}
        rest = {"replaces": self.replaces, "detailed": self.detailed, "unsure": self.unsure, "doubts": doubts}
        rest |= {"about": list(self.about), "choices": list(self.choices)}
        return {"intent": self.tool, "args": args} | {name: value for name, value in rest.items() if value}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        doubts = {name: Doubt(question) for name, question in data.get("doubts", {}).items()}
        rest = {name: data[name] for name in ("replaces", "detailed", "unsure", "about", "choices") if name in data}
        return cls(data["intent"], doubts | data["args"], **rest)


@frozen
class Reply:
    """What is said when there is nothing to call."""

    text: str
    understood: bool = True
    withdraws: tuple[int, ...] = ()
    """The places of the waiting calls that are no longer wanted."""
    draft: Request | None = None
    """The request that an answer to this reply would complete."""


def _doubt_in(value: object) -> Doubt | None:
    inner = value.values() if isinstance(value, dict) else [value]
    return next((each for each in inner if isinstance(each, Doubt)), None)


def _settled(value: object) -> object:
    return (
        {name: each for name, each in value.items() if not isinstance(each, Doubt)}
        if isinstance(value, dict)
        else value
    )
