"""One turn with one tool call and a scripted model, beside two agent frameworks doing the same."""

import sys

from .measuring import PEERS, output_of, ratio_row

_ROUNDS = 3


def run(bench):
    commands = {
        "cofrinho": [sys.executable, PEERS / "cofrinho_turn.py"],
        "openai-agents": bench.peer("openai_agents_turn.py"),
        "pydantic-ai": bench.peer("pydantic_ai_turn.py"),
    }
    rounds = [{name: float(output_of(command)) for name, command in commands.items()} for _ in range(_ROUNDS)]
    seconds = {name: sorted(each[name] for each in rounds)[_ROUNDS // 2] for name in commands}
    ours = seconds.pop("cofrinho")
    faster = min(seconds, key=seconds.get)
    yield ratio_row("an `AgentChat` turn with one tool call, grounding on", ours, faster, seconds[faster], 0.05)
