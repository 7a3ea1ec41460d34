"""For a small context: the tools that a message is likely to need, and one more that fetches the rest."""

from collections import Counter
from collections.abc import Callable, Sequence

from pydantic import Field

from ...shared import words
from .messages import ToolCall
from .model import ModelRequest
from .pt_br.vocabulary import A_CARD, A_GOAL
from .tool import Declaration
from .wire import Arguments

MORE_TOOLS = "moreTools"
_STEM = 4
_RECENT_MESSAGES = 6


class _MoreToolsArguments(Arguments):
    names: list[str] = Field(description="The tools that you need")


def shortlist(
    request: ModelRequest, wanted: Sequence[str], fits: Callable[[Sequence[Declaration]], bool]
) -> tuple[Declaration, ...]:
    """The best-ranked tools that fit together. Once the model has named what it wants, it gets no second fetch."""
    chosen: list[Declaration] = []

    def with_the_way_to_the_rest(tools: list[Declaration]) -> list[Declaration]:
        names = {tool.name for tool in tools}
        rest = [tool.name for tool in request.tools if tool.name not in names]
        return tools if wanted or not rest else [*tools, _more_tools(rest)]

    for tool in _ranked(request, wanted):
        if tool.name in wanted[:1] or fits(with_the_way_to_the_rest([*chosen, tool])):
            chosen.append(tool)
    return tuple(with_the_way_to_the_rest(chosen))


def asked_for(calls: Sequence[ToolCall]) -> list[str]:
    names = [call.args.get("names") or "?" for call in calls if call.name == MORE_TOOLS]
    return [str(name) for each in names for name in (each if isinstance(each, list) else [each])]


def _more_tools(rest: list[str]) -> Declaration:
    description = f"If no tool here fits, get these others by name: {', '.join(rest)}."
    return Declaration(name=MORE_TOOLS, description=description, arguments=_MoreToolsArguments)


def _ranked(request: ModelRequest, wanted: Sequence[str]) -> list[Declaration]:
    """A shared word counts for more the fewer tools have it. A tool used just now may be needed for a follow-up."""
    said = _stems(request.messages[request.turn_start].content) if request.messages else set()
    known = request.situation
    if any(_stems(goal.name) & said for goal in known.goals):
        said |= _stems(A_GOAL)
    if any(_stems(card.name) & said for card in known.cards):
        said |= _stems(A_CARD)
    cues = {tool.name: _stems(tool.cues or f"{tool.title} {tool.description}") for tool in request.tools}
    spread = Counter(stem for stems in cues.values() for stem in stems)
    recent = request.messages[max(0, request.turn_start - _RECENT_MESSAGES) :]
    used = {call.name for message in recent for call in message.tool_calls} | {call.name for call in known.waiting}

    def rank(tool: Declaration) -> tuple[bool, int]:
        shared = sum(60 // spread[stem] for stem in cues[tool.name] & said)
        return tool.name in wanted, shared + 40 * (tool.name in used)

    return sorted(request.tools, key=rank, reverse=True)


def _stems(text: str) -> set[str]:
    return {"0" if word[0].isdigit() else word[:_STEM] for word in words(text)}
