"""`python -m benchmarks.shortlist`: how often a model's first request offers a tool that serves the message."""

import json
from pathlib import Path

from cofrinho import Cofrinho, ContextWindow
from cofrinho.testing import MockLanguageModel, say
from tests.support import TODAY

UNDERSTANDING = Path(__file__).with_name("understanding")
EVERY = 5


def lines_of(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def served(messages: Path, tokens: int) -> list[bool]:
    """For each message that opens a chat and needs a tool."""
    cases = [
        case for case in lines_of(messages) if "before" not in case and any("tool" in each for each in case["accept"])
    ]
    model = MockLanguageModel([say("?")] * len(cases))
    casa = Cofrinho.create(":memory:", today=TODAY, model=ContextWindow(model, tokens))
    for call in lines_of(UNDERSTANDING / "households" / f"{messages.stem.partition('-')[0]}.jsonl"):
        if call.get("tool") in ("createGoal", "addCard"):  # naming one counts as a cue
            casa.call(call["tool"], call["args"] | {"owner": None} if call["tool"] == "addCard" else call["args"])
    outcomes = []
    for case in cases[::EVERY]:
        casa.ask_sync(case["text"])
        offered = {tool.name for tool in model.requests[-1].tools}
        outcomes.append(any(each.get("tool") in offered for each in case["accept"]))
    return outcomes


for size in (32_000, 4096):
    every = [each for file in sorted(UNDERSTANDING.glob("messages/*.jsonl")) for each in served(file, size)]
    print(f"a window of {size} tokens: {sum(every) / len(every):.1%} of {len(every)} messages")
