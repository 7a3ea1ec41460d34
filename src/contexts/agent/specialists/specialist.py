"""One agent with its own objective, model and tools."""

from collections.abc import Iterable

from attrs import evolve, field, frozen

from ..chat import AgentChat
from ..errors import SpecialistWrites, UnknownTool
from ..figures import amounts_in
from ..grounding import Sources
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
    """An agent that only reads, with its own objective, model and tools."""

    name: str
    objective: str
    model: LanguageModel | None = field(default=None, kw_only=True)
    """None uses the chat's."""
    tools: tuple[Tool | str, ...] = field(default=(), converter=_reads_only, kw_only=True)
    """A name borrows that read from the chat, if the chat's policy allows it."""
    web_search: bool = field(default=False, kw_only=True)
    """Let it use its provider's search. Its figures stand unchecked only when a search did happen, with its sources."""
    max_rounds: int = field(default=3, kw_only=True)

    async def work(self, task: str, desk: TaskContext) -> Report:
        names = {*desk.tools, *desk.withheld}
        if unknown := [name for name in self.tools if isinstance(name, str) and name not in names]:
            raise UnknownTool(name=unknown[0], known=", ".join(desk.tools))
        own = [tool for tool in self.tools if isinstance(tool, Tool) and tool.name not in desk.withheld]
        borrowed = [desk.tools[name] for name in self.tools if isinstance(name, str) and name in desk.tools]
        model = desk.model_or(self.model, self.name)
        chat = _TaskChat(
            _Searching(model) if self.web_search else model,
            [*own, *borrowed],
            persona=Persona(role=self.name, objective=self.objective),
            max_rounds=self.max_rounds,
            watch=desk.watch,
        )
        # The household's names go only to a specialist that reads the household.
        known = desk.situation if borrowed else _without_names(desk.situation)
        asked = ChatMessage.user(task)
        answer = await chat.ask([asked], situation=known)
        text, declared = answer.reply.content, {tool.name: tool.declaration for tool in (*own, *borrowed)}
        if self.web_search and answer.sources:  # all that did not come with the task
            figures = Sources([asked], declared.get, Situation(), takes_their_word=True).unconfirmed(text)
        else:
            doubted = Sources(answer.messages, declared.get, known).unconfirmed(text)
            figures = [amount for amount in amounts_in(text) if amount not in doubted]
        return Report(text, tuple(figures), answer.usage, answer.sources)


def _without_names(known: Situation) -> Situation:
    return Situation(today=known.today, household=known.household, chat_id=known.chat_id, metadata=known.metadata)


class _TaskChat(AgentChat):
    _answers_an_agent = True


@frozen
class _Searching:
    model: LanguageModel

    async def complete(self, request: ModelRequest) -> ModelResponse:
        return await self.model.complete(evolve(request, web_search=True))
