"""A declaration joined to a use case, and how that becomes a `Tool` of one household."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol, TypeAlias

from attrs import frozen
from pydantic import Field

from ...contexts.agent import Declaration, Json, PendingCall, Situation, Tool
from ...contexts.agent.pt_br.style import sentences
from ...contexts.agent.wire import Arguments, Result
from ..blocking import off_the_loop
from ..tenant import Tenant
from ..unit_of_work import UnitOfWork
from . import pt_br

LIST_LIMIT = 50

Once: TypeAlias = Callable[[UnitOfWork], str | None]
"""Runs first in a write's transaction. Raises `AlreadyDone`, or may give a key to store with the change."""


@frozen
class Read:
    declaration: Declaration
    answer: Callable[[UnitOfWork, Any], Result]

    def tool(self, tenant: Tenant, once: Once | None = None) -> Tool:
        return Tool(self.declaration, _off_the_loop(partial(self._run, tenant)))

    def _run(self, tenant: Tenant, args: Arguments, situation: Situation) -> Result:
        with tenant.reading(situation.member) as uow:
            return self.answer(uow, args)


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
    apply: Callable[[UnitOfWork, Any], Done]

    def tool(self, tenant: Tenant, once: Once | None = None) -> Tool:
        return Tool(
            self.declaration,
            run=_off_the_loop(partial(self._run, tenant, once)),
            propose=_off_the_loop(partial(self._propose, tenant)),
        )

    def _run(self, tenant: Tenant, once: Once | None, args: Arguments, situation: Situation) -> Written:
        with tenant.writing(situation.member) as uow:
            key = once(uow) if once else None
            done = self.apply(uow, args)
            change = uow.log(
                self.declaration.name, done.summary, reversible=done.reversible, undoes=done.undoes, request_key=key
            )
            if done.effect:
                done.effect()
            return Written(id=done.id or change, change=change, summary=done.summary, args=done.args.to_json())

    def _propose(self, tenant: Tenant, args: Arguments, situation: Situation) -> PendingCall:
        """A proposal is the write itself, rolled back, so nobody is asked to confirm what would be refused."""
        with tenant.writing(situation.member, keep=False) as uow:
            done = self.apply(uow, args)
        return PendingCall(self.declaration.name, done.args.to_json(), sentences(done.summary, done.warning))


class Operation(Protocol):
    @property
    def declaration(self) -> Declaration: ...

    def tool(self, tenant: Tenant, once: Once | None = None) -> Tool:
        """If it writes, it calls `once` first in its transaction."""


def read(
    name: str,
    title: str,
    description: str,
    answer: Callable[[UnitOfWork, Any], Result],
    phrase: Callable[[Any, Any], str],
    *,
    cues: str,
) -> Read:
    """The models of the arguments and the result are those in the signature of `answer`."""
    arguments, result = answer.__annotations__["args"], answer.__annotations__["return"]
    declaration = Declaration(
        name=name, title=title, description=description, arguments=arguments, result=result, phrase=phrase, cues=cues
    )
    return Read(declaration, answer)


def write(name: str, title: str, description: str, apply: Callable[[UnitOfWork, Any], Done], *, cues: str) -> Write:
    return Write(write_declaration(name, title, description, apply.__annotations__["args"], cues=cues), apply)


def write_declaration(name: str, title: str, description: str, arguments: type[Arguments], *, cues: str) -> Declaration:
    return Declaration(
        name=name,
        title=title,
        description=description,
        arguments=arguments,
        result=Written,
        phrase=lambda _, result: pt_br.written(result.summary),
        writes=True,
        cues=cues,
    )


def omitted(count: int, shown: int = LIST_LIMIT) -> int:
    return max(0, count - shown)


def _off_the_loop(work: Callable[[Any, Situation], object]) -> Callable[[Any, Situation], object]:
    return lambda args, situation: off_the_loop(work, args, situation)
