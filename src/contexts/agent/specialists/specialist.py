"""One agent with its own objective, model and tools."""

from collections.abc import Iterable

from attrs import evolve, field, frozen

from ..chat import AgentChat
from ..errors import SpecialistWrites, UnknownTool
from ..grounding import amounts_in, unconfirmed_amounts
from ..messages import ChatMessage
from ..model import LanguageModel, ModelRequest, ModelResponse
from ..prompt import Persona
from ..situation import Situation
from ..tool import Tool
from .worker import Report, TaskContext


def _reads_only(tools: Iterable[Tool | str]) -> tuple[Tool | str, ...]:
    given = tuple(tools)
    for tool in given:
        if isinstance(tool, Tool) and tool.declaration.writes:
            raise SpecialistWrites(name=tool.name)
    return given


@frozen
class Specialist:
    name: str
    objective: str
    model: LanguageModel | None = field(default=None, kw_only=True)
    """None uses the chat's."""
    tools: tuple[Tool | str, ...] = field(default=(), converter=_reads_only, kw_only=True)
    """A name borrows that read from the chat, if the chat's policy allows it."""
    web_search: bool = field(default=False, kw_only=True)
    """Prices found on the web are in no tool's result, so such a specialist's reply is not checked."""
    max_rounds: int = field(default=3, kw_only=True)

    async def work(self, task: str, desk: TaskContext) -> Report:
        names = {*desk.tools, *desk.withheld}
        if unknown := [name for name in self.tools if isinstance(name, str) and name not in names]:
            raise UnknownTool(name=unknown[0], known=", ".join(desk.tools))
        own = [tool for tool in self.tools if isinstance(tool, Tool) and tool.name not in desk.withheld]
        borrowed = [desk.tools[name] for name in self.tools if isinstance(name, str) and name in desk.tools]
        model = desk.model_or(self.model, self.name)
        chat = AgentChat(
            _Searching(model) if self.web_search else model,
            [*own, *borrowed],
            persona=Persona(role=self.name, objective=self.objective),
            max_rounds=self.max_rounds,
            grounding=not self.web_search,
            watch=desk.watch,
        )
        # The household's names go only to a specialist that reads the household.
        known = desk.situation if borrowed else Situation(today=desk.situation.today)
        asked = ChatMessage.user(task)
        answer = await chat.ask([asked], situation=known)
        text, declared = answer.reply.content, {tool.name: tool.declaration for tool in (*own, *borrowed)}
        if self.web_search:
            figures = unconfirmed_amounts(text, [asked], declared.get)
        else:
            doubted = unconfirmed_amounts(text, answer.messages, declared.get)
            figures = [amount for amount in amounts_in(text) if amount not in doubted]
        return Report(text, tuple(figures), answer.usage)


@frozen
class _Searching:
    model: LanguageModel

    async def complete(self, request: ModelRequest) -> ModelResponse:
        return await self.model.complete(evolve(request, web_search=True))
