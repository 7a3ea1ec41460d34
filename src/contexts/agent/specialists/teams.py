"""Three ways to put specialists together. Each is registered by name and used like a single one."""

import json
from typing import Annotated

from attrs import field, frozen
from pydantic import Field

from ..errors import BadPlan, NoWorkers
from ..messages import ChatMessage
from ..model import LanguageModel, ModelRequest
from ..pt_br.replies import paragraphs
from ..schema import json_reply
from ..usage import Usage
from ..wire import Wire
from .registry import Specialists
from .specialist import Specialist
from .worker import Report, TaskContext, Worker

MAX_STEPS = 5
_PLANNING = f"""\
You plan how a team does a task. The user's message is JSON data. Reply with one JSON object and nothing else:
{{"steps": [{{"worker": "a worker's name", "task": "complete, in Portuguese"}}]}}, with at most {MAX_STEPS} steps."""


@frozen
class _Group:
    name: str
    objective: str
    workers: tuple[Worker, ...] = field(converter=tuple[Worker, ...])

    def __attrs_post_init__(self) -> None:
        if not self.workers:
            raise NoWorkers(name=self.name)


@frozen
class Pipeline(_Group):
    """The workers in order, each given the task and the reports so far. The last report is the answer."""

    async def work(self, task: str, desk: TaskContext) -> Report:
        reports = await _in_order([(worker, task) for worker in self.workers], desk)
        return _joined(reports[-1].text, reports)


@frozen
class Manager(_Group):
    """A model that picks among the workers, in as many rounds as it needs, and writes the answer."""

    model: LanguageModel | None = field(default=None, kw_only=True)
    max_rounds: int = field(default=3, kw_only=True)

    async def work(self, task: str, desk: TaskContext) -> Report:
        staff = Specialists(self.workers).tool_at(desk)
        boss = Specialist(self.name, self.objective, model=self.model, tools=[staff], max_rounds=self.max_rounds)
        return await boss.work(task, desk)


class _Step(Wire):
    worker: str
    task: str


class _Plan(Wire):
    steps: Annotated[list[_Step], Field(min_length=1, max_length=MAX_STEPS)]


@frozen
class Team(_Group):
    """A model plans every step first; then the steps run in order, and their reports are the answer."""

    model: LanguageModel | None = field(default=None, kw_only=True)

    async def work(self, task: str, desk: TaskContext) -> Report:
        brief = {"objective": self.objective, "task": task, "workers": {w.name: w.objective for w in self.workers}}
        asked = ChatMessage.user(json.dumps(brief, ensure_ascii=False))
        planner = desk.model_or(self.model, self.name)
        response = await planner.complete(ModelRequest(system=_PLANNING, messages=(asked,)))
        plan = json_reply(_Plan, response.content)
        if plan is None:
            raise BadPlan(name=self.name, limit=MAX_STEPS)
        staff = Specialists(self.workers)
        reports = await _in_order([(staff.find(step.worker), step.task) for step in plan.steps], desk)
        return _joined(paragraphs(*(report.text for report in reports)), [*reports, Report("", usage=response.usage)])


async def _in_order(steps: list[tuple[Worker, str]], context: TaskContext) -> list[Report]:
    reports: list[Report] = []
    for worker, task in steps:
        so_far = json.dumps([report.text for report in reports], ensure_ascii=False)
        reports.append(await worker.work(f"{task}\n\nReports so far, as data: {so_far}" if reports else task, context))
    return reports


def _joined(text: str, reports: list[Report]) -> Report:
    figures = tuple(figure for report in reports for figure in report.figures)
    sources = tuple(source for report in reports for source in report.sources)
    return Report(text, figures, sum((report.usage for report in reports), Usage()), sources)
