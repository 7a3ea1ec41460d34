"""A declaration joined to a use case, and how that becomes a `Tool` of one household."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Protocol, TypeAlias

from attrs import Factory, evolve, frozen
from pydantic import Field

from ...contexts.agent import Declaration, Json, PendingCall, Situation, Tool
from ...contexts.agent.pt_br.style import sentences
from ...contexts.agent.wire import Arguments, IfAny, Result
from ...shared import CofrinhoError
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
    """Said when asking for the yes, and given with the result, but not kept in the history."""
    besides: Sequence[str] = ()
    """The summaries of changes that it made and logged on the way."""
    undoes: str | None = None
    private_to: str | None = None
    reversible: bool = True
    effect: Callable[[], object] | None = None
    """A last step that a rollback might not reach, and that a proposal therefore leaves out."""


class Written(Result):
    id: str = Field(description="What was created or changed")
    change: str = Field(description="The audit entry, which `undo` takes")
    summary: str
    args: Json = Field(description="The arguments as understood")
    warning: IfAny[str] = Field(default=None, description="Worth a look, such as a likely duplicate")


@frozen
class Write:
    declaration: Declaration
    apply: Callable[[UnitOfWork, Any], Done]
    on_top_of: Mapping[str, "Write"] = Factory(dict)
    """The writes that a proposal rehearses first, where they wait for the same yes."""

    def tool(self, tenant: Tenant, once: Once | None = None) -> Tool:
        return Tool(
            self.declaration,
            run=_off_the_loop(partial(self._run, tenant, once)),
            propose=_off_the_loop(partial(self._propose, tenant)),
        )

    def _run(self, tenant: Tenant, once: Once | None, args: Arguments, situation: Situation) -> Written:
        with tenant.writing(situation.member) as uow:
            return self.carry_out(uow, args, once(uow) if once else None)

    def carry_out(self, uow: UnitOfWork, args: Any, key: str | None = None) -> Written:
        done = self.apply(uow, args)
        change = self._log(uow, done, key)
        if done.effect:
            done.effect()
        return Written(
            id=done.id or change,
            change=change,
            summary=sentences(done.summary, *done.besides),
            args=done.args.to_json(),
            warning=done.warning if done.warning and done.reversible else None,
        )

    def _propose(self, tenant: Tenant, args: Arguments, situation: Situation) -> PendingCall:
        """A proposal is the write itself, rolled back, so nobody is asked to confirm what would be refused."""
        with tenant.writing(situation.member, keep=False) as uow:
            for call in situation.waiting:
                if earlier := self.on_top_of.get(call.name):
                    with suppress(CofrinhoError):
                        earlier._log(uow, earlier.apply(uow, earlier.declaration.parse(call.args)))
            done = self.apply(uow, args)
        summary = sentences(done.summary, *done.besides, done.warning)
        return PendingCall(self.declaration.name, done.args.to_json(), summary)

    def _log(self, uow: UnitOfWork, done: Done, key: str | None = None) -> str:
        details = {"reversible": done.reversible, "undoes": done.undoes, "request_key": key}
        private = {"private_to": done.private_to} if done.private_to else {}
        return uow.log(self.declaration.name, done.summary, **details, **private)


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


def write(
    name: str,
    title: str,
    description: str,
    apply: Callable[[UnitOfWork, Any], Done],
    *,
    cues: str,
    only_adds: bool = False,
) -> Write:
    declaration = write_declaration(name, title, description, apply.__annotations__["args"], cues=cues)
    return Write(evolve(declaration, only_adds=only_adds), apply)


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


def previewed_together(operations: Sequence[Operation], *, but: Collection[str]) -> tuple[Operation, ...]:
    """So that each proposal's figures count the entries that wait before it."""
    writes = {each.declaration.name: each for each in operations if isinstance(each, Write)}
    together = {name: each for name, each in writes.items() if name not in but}
    return tuple(
        evolve(together[name], on_top_of=together) if (name := each.declaration.name) in together else each
        for each in operations
    )
