"""Where not all can be shown: the tools that a message is likely to need, and one more that fetches the rest."""

from collections import Counter
from collections.abc import Callable, Sequence

from pydantic import Field

from ...shared import words
from .messages import ToolCall
from .model import ModelRequest
from .pt_br.vocabulary import A_CARD, A_GOAL
from .situation import Situation
from .tool import Declaration
from .wire import Arguments

MORE_TOOLS = "moreTools"
_STEM = 4
_RECENT_MESSAGES = 6
_RARE_WORD, _USED_LATELY, _NO_CUES = 120, 80, 10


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
    """A shared word counts for more the fewer tools have it, and for a third if it is from the turn before.

    A tool used lately may be needed for a follow-up. One with no cues, as a host's often is, cannot be ruled out.
    """
    recent = request.messages[max(0, request.turn_start - _RECENT_MESSAGES) : request.turn_start]
    turn = request.messages[request.turn_start :]
    said = _heard(turn[0].content, request.situation) if turn else set()
    before = _heard(next((each.content for each in reversed(recent) if each.role == "user"), ""), request.situation)
    cues = {tool.name: _stems(tool.cues or f"{tool.title} {tool.description}") for tool in request.tools}
    spread = Counter(stem for stems in cues.values() for stem in stems)
    in_use = {call.name for message in turn for call in message.tool_calls}
    used = {call.name for message in recent for call in message.tool_calls}
    used |= {call.name for call in request.situation.waiting}

    def rank(tool: Declaration) -> tuple[bool, bool, int]:
        now, earlier = (sum(_RARE_WORD // spread[stem] for stem in cues[tool.name] & each) for each in (said, before))
        likely = now + earlier // 3 + _USED_LATELY * (tool.name in used) + _NO_CUES * (not tool.cues)
        return tool.name in wanted, tool.name in in_use, likely

    return sorted(request.tools, key=rank, reverse=True)


def _heard(text: str, known: Situation) -> set[str]:
    said = set(_stems(text))
    for named, cue in ((known.goals, A_GOAL), (known.cards, A_CARD)):
        if any(_stems(each.name) & said for each in named):
            said |= _stems(cue)
    return said


def _stems(text: str) -> set[str]:
    return {"0" if word[0].isdigit() else word[:_STEM] for word in words(text)}
