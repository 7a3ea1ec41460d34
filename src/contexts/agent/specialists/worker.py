"""What every kind of specialist is, what it is lent for a task, and what it hands back."""

from collections.abc import Callable, Mapping
from typing import Protocol

from attrs import evolve, field, frozen

from ..errors import NoModel, TooDeep
from ..model import LanguageModel
from ..situation import Situation
from ..tool import Tool
from ..toolbox import Watch, unwatched
from ..usage import Source, Usage

MAX_DEPTH = 3


@frozen
class Report:
    """What a specialist hands back."""

    text: str
    figures: tuple[str, ...] = ()
    """The figures in `text` that tools or a web search gave. One that only came from the task is not among them."""
    usage: Usage = field(default=Usage())
    sources: tuple[Source, ...] = ()


@frozen(kw_only=True)
class TaskContext:
    """What a chat lends a specialist for one task."""

    situation: Situation
    model: LanguageModel | None = None
    """The chat's model, for a specialist with none of its own."""
    tools: Mapping[str, Tool] = field(factory=dict)
    """The chat's reads that need no yes."""
    withheld: frozenset[str] = frozenset()
    """The names of all its other tools."""
    watch: Watch = unwatched
    depth: int = 0
    watched: Callable[[LanguageModel], LanguageModel] = lambda model: model
    """Wraps a specialist's own model, so that its calls are logged like the chat's."""

    def deeper(self) -> "TaskContext":
        if self.depth >= MAX_DEPTH:
            raise TooDeep(limit=MAX_DEPTH)
        return evolve(self, depth=self.depth + 1)

    def model_or(self, own: LanguageModel | None, name: str) -> LanguageModel:
        if model := self.watched(own) if own else self.model:
            return model
        raise NoModel(name=name)


class Worker(Protocol):
    """Anything to which a task can be delegated: a specialist, a group, or a host's own code."""

    @property
    def name(self) -> str: ...

    @property
    def objective(self) -> str: ...

    async def work(self, task: str, desk: TaskContext) -> Report:
        """Do the task with what `desk` lends."""
