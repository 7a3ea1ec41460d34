"""The registry of specialists, which several chats may share, and `delegateTask`, their one way to it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated

from attrs import evolve
from pydantic import Field

from ....shared import OutsideError, ensure_distinct, find
from ..errors import SPECIALIST, Denied, SpecialistFailed
from ..figures import amounts_in
from ..model import LanguageModel
from ..pt_br import replies
from ..situation import Situation
from ..tool import Declaration, Tool
from ..toolbox import Permissions, Toolbox, Watch, rules_of, unwatched
from ..usage import Source, Usage
from ..wire import Arguments, Result
from .worker import TaskContext, Worker


class DelegateTaskArguments(Arguments):
    specialist: str
    task: Annotated[str, Field(min_length=1, max_length=4000, description="Complete: they see nothing else")]


class FoundPage(Result):
    url: str
    title: str


class Delegated(Result):
    specialist: str
    report: str
    figures: list[str] = Field(description="The amounts in the report that tools gave")
    input_tokens: int
    output_tokens: int
    sources: list[FoundPage] = Field(default_factory=list, description="What a web search found")


def _phrase(_: object, done: Delegated) -> str:
    """A model wrote the task, so an amount that came only from it must not pass as ours."""
    return done.report if set(amounts_in(done.report)) <= set(done.figures) else replies.UNCONFIRMED


DELEGATE_TASK = Declaration(
    name="delegateTask",
    title="Pedir a um especialista",
    description="Hand a task to a specialist, who can only read, and get their report.",
    cues="revisão análise especialista pesquisa",
    arguments=DelegateTaskArguments,
    result=Delegated,
    phrase=_phrase,
    evidence=lambda result: result.get("figures"),
    usage=lambda result: Usage(result.get("inputTokens", 0), result.get("outputTokens", 0)),
    sources=lambda result: [Source(**page) for page in result.get("sources", ())],
)


class Specialists:
    """The workers to which a chat may delegate, by name."""

    def __init__(self, workers: Iterable[Worker] = (), *, enabled: bool = True) -> None:
        self.enabled = enabled
        """Turns delegation on or off for every chat that shares this registry."""
        self._workers: tuple[Worker, ...] = ()
        for worker in workers:
            self.register(worker)

    def register(self, worker: Worker) -> None:
        ensure_distinct((each.name for each in (*self._workers, worker)), kind=SPECIALIST)
        self._workers += (worker,)

    def unregister(self, name: str) -> None:
        gone = self.find(name)
        self._workers = tuple(worker for worker in self._workers if worker is not gone)

    def find(self, name: str) -> Worker:
        return find(name, self._workers, lambda worker: worker.name, kind=SPECIALIST)

    def list(self) -> tuple[Worker, ...]:
        return self._workers

    def tool(
        self,
        model: LanguageModel | None = None,
        tools: Iterable[Tool] = (),
        permissions: Permissions | None = None,
        watch: Watch = unwatched,
        *,
        watched: Callable[[LanguageModel], LanguageModel] = lambda model: model,
    ) -> Tool:
        """`delegateTask` for one chat. Specialists may borrow its model, and those of its reads that are allowed."""
        theirs = {tool.name: tool for tool in tools}
        chosen = {name: rule for name, rule in rules_of(permissions).items() if name in theirs or name == "*"}
        lent = Toolbox(theirs.values(), chosen).unattended()
        withheld = frozenset(theirs.keys() - lent.keys())
        return self.tool_at(
            TaskContext(situation=Situation(), model=model, tools=lent, withheld=withheld, watch=watch, watched=watched)
        )

    def tool_at(self, desk: TaskContext) -> Tool:
        async def delegate(args: DelegateTaskArguments, situation: Situation) -> Delegated:
            if not self.enabled:
                raise Denied(name=DELEGATE_TASK.name)
            worker = self.find(args.specialist)
            known = desk.situation if desk.depth else evolve(situation, waiting=(), memory={})
            below = evolve(desk.deeper(), situation=known)
            try:
                report = await worker.work(args.task, evolve(below, tools=self._lending(below)))
            except OutsideError as error:
                raise SpecialistFailed(name=worker.name, cause=error.message) from error
            return Delegated(
                specialist=worker.name,
                report=report.text,
                figures=[*report.figures],
                input_tokens=report.usage.input_tokens,
                output_tokens=report.usage.output_tokens,
                sources=[FoundPage(url=source.url, title=source.title) for source in report.sources],
            )

        roster = " ".join(f'"{worker.name}": {worker.objective}' for worker in self._workers)
        return Tool(evolve(DELEGATE_TASK, description=f"{DELEGATE_TASK.description} {roster}"), delegate)

    def _lending(self, desk: TaskContext) -> Mapping[str, Tool]:
        """A specialist that names `delegateTask` among its tools delegates from one level further down."""
        return {**desk.tools, DELEGATE_TASK.name: self.tool_at(desk)}
