"""A request: an intent with its arguments, and the question to ask while any of them is in doubt."""

from typing import Self

from attrs import evolve, field, frozen

from ....contexts.agent import Json
from . import phrases
from .filling import FORMS, Doubt
from .filling.scenarios import SUPPOSITIONS
from .spotting import Reading

_UPDATES = {
    "updateExpense": {"id", "find"},
    "correctImported": {"id", "find"},
    "updateGoal": {"goal"},
    "updateCard": {"card"},
}


@frozen
class Request:
    intent: str
    args: Json = field(factory=dict)
    replaces: int = 0
    """The place of the waiting call that it corrects."""
    detailed: bool = False
    """The answer is to show what lies behind its figure."""
    choices: tuple[Json, ...] = field(default=(), converter=tuple[Json, ...])
    """What was found, when the person has yet to say which one they meant."""

    def filled(self, said: Reading) -> Self:
        settled = {name: value for name, value in self.args.items() if not isinstance(value, Doubt)}
        doubts = {name: value for name, value in self.args.items() if isinstance(value, Doubt) and name != self.asked}
        return evolve(self, args=doubts | FORMS[self.intent].fill(said, settled))

    @property
    def tool(self) -> str:
        if self.intent not in ("feasibility", "whatIf"):
            return self.intent
        supposed = self.args.keys() & SUPPOSITIONS
        at_a_rate = self.intent == "feasibility" and supposed == {"rate"} and "goal" in self.args
        return "whatIf" if supposed and not at_a_rate else "feasibility"

    @property
    def asked(self) -> str | None:
        """The first argument that is in doubt or missing."""
        doubted = (name for name, value in self.args.items() if _doubt_in(value))
        missing = (name for name in FORMS[self.intent].needs if name not in self.args)
        unchanged = self.intent in _UPDATES and self.args.keys() <= _UPDATES[self.intent]
        return next(doubted, None) or next(missing, None) or ("change" if unchanged else None)

    @property
    def question(self) -> str | None:
        if (name := self.asked) is None:
            return None
        if doubt := _doubt_in(self.args.get(name)):
            return doubt.question
        return phrases.QUESTIONS.get(f"{self.intent}.{name}") or phrases.QUESTIONS[name]

    def to_json(self) -> Json:
        doubts = {name: doubt.question for name, value in self.args.items() if (doubt := _doubt_in(value))}
        args = {name: value for name, value in self.args.items() if name not in doubts}
        rest = {"replaces": self.replaces, "detailed": self.detailed, "choices": list(self.choices), "doubts": doubts}
        return {"intent": self.intent, "args": args} | {name: value for name, value in rest.items() if value}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        doubts = {name: Doubt(question) for name, question in data.get("doubts", {}).items()}
        rest = {name: data[name] for name in ("replaces", "detailed", "choices") if name in data}
        return cls(data["intent"], doubts | data["args"], **rest)


def _doubt_in(value: object) -> Doubt | None:
    inner = value.values() if isinstance(value, dict) else [value]
    return next((each for each in inner if isinstance(each, Doubt)), None)
