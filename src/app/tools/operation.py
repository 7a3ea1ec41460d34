"""A declaration joined to a use case, and how that becomes a `Tool` of one household."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from attrs import frozen
from pydantic import Field

from ...contexts.agent import Declaration, Json, PendingCall, Situation, Tool
from ...contexts.agent.pt_br.style import sentences
from ...contexts.agent.wire import Arguments, Result
from ..blocking import off_the_loop
from ..books import Books
from ..home import Home
from ..phrases import changes

LIST_LIMIT = 50

Once: TypeAlias = Callable[[Books], str | None]
"""Runs first in a write's transaction. Raises `AlreadyDone`, or may give a key to store with the change."""


@frozen
class Read:
    declaration: Declaration
    answer: Callable[[Books, Any], Result]

    def tool(self, home: Home, once: Once | None = None) -> Tool:
        return Tool(self.declaration, _off_the_loop(partial(self._run, home)))

    def _run(self, home: Home, args: Arguments, situation: Situation) -> Result:
        with home.reading(situation.member) as books:
            return self.answer(books, args)


@frozen
class Done:
    args: Arguments
    """The arguments as understood: full names, and every default filled in."""
    summary: str
    id: str | None = None
    """What was changed, when this change did not create it."""
    warning: str = ""
    """Said only when asking for the yes."""
    undoes: str | None = None
    reversible: bool = True
    effect: Callable[[], object] | None = None
    """A last step that a rollback might not reach, and that a proposal therefore leaves out."""


class Written(Result):
    id: str = Field(description="What was created or changed")
    change: str = Field(description="The audit entry, which `undo` takes")
    summary: str
    args: Json = Field(description="The arguments as understood")


@frozen
class Write:
    declaration: Declaration
    apply: Callable[[Books, Any], Done]

    def tool(self, home: Home, once: Once | None = None) -> Tool:
        return Tool(
            self.declaration,
            run=_off_the_loop(partial(self._run, home, once)),
            propose=_off_the_loop(partial(self._propose, home)),
        )

    def _run(self, home: Home, once: Once | None, args: Arguments, situation: Situation) -> Written:
        with home.writing(situation.member) as books:
            key = once(books) if once else None
            done = self.apply(books, args)
            change = books.log(
                self.declaration.name, done.summary, reversible=done.reversible, undoes=done.undoes, request_key=key
            )
            if done.effect:
                done.effect()
            return Written(id=done.id or change, change=change, summary=done.summary, args=done.args.to_json())

    def _propose(self, home: Home, args: Arguments, situation: Situation) -> PendingCall:
        """A proposal is the write itself, rolled back, so nobody is asked to confirm what would be refused."""
        with home.writing(situation.member, keep=False) as books:
            done = self.apply(books, args)
        return PendingCall(self.declaration.name, done.args.to_json(), sentences(done.summary, done.warning))


Operation: TypeAlias = Read | Write


def read(
    name: str,
    title: str,
    description: str,
    answer: Callable[[Books, Any], Result],
    phrase: Callable[[Any, Any], str],
) -> Read:
    """The models of the arguments and the result are those in the signature of `answer`."""
    types = answer.__annotations__
    declaration = Declaration(
        name=name, title=title, description=description, arguments=types["args"], result=types["return"], phrase=phrase
    )
    return Read(declaration, answer)


def write(name: str, title: str, description: str, apply: Callable[[Books, Any], Done]) -> Write:
    return Write(write_declaration(name, title, description, apply.__annotations__["args"]), apply)


def write_declaration(name: str, title: str, description: str, arguments: type[Arguments]) -> Declaration:
    return Declaration(
        name=name,
        title=title,
        description=description,
        arguments=arguments,
        result=Written,
        phrase=changes.written,
        writes=True,
    )


def omitted(count: int, shown: int = LIST_LIMIT) -> int:
    return max(0, count - shown)


def _off_the_loop(work: Callable[[Any, Situation], object]) -> Callable[[Any, Situation], object]:
    return lambda args, situation: off_the_loop(work, args, situation)
