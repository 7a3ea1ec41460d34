"""`python -m benchmarks.grounding FILE…`: a scripted model makes each case's calls, and then says its reply."""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from cofrinho import Cofrinho
from cofrinho.testing import MockLanguageModel, call_tool, say
from tests.support import MEMBERS, TODAY, fill


def passes(database: Path, case: dict) -> bool:
    script = [*(call_tool(*call) for call in case["calls"]), say(case["reply"]), say("?")]
    with Cofrinho.open(database, today=TODAY, model=MockLanguageModel(script)) as casa:
        answer = casa.ask_sync(case["said"], member="Ana")
    assert not any(run.failed for run in answer.tool_calls), case
    return answer.grounding.outcome == "passed"


parser = argparse.ArgumentParser(prog="python -m benchmarks.grounding")
parser.add_argument("files", nargs="+", type=Path)
parser.add_argument("--show", action="store_true", help="print each reply that was judged wrongly")
arguments = parser.parse_args()

with TemporaryDirectory() as folder:
    database = Path(folder, "casa.db")
    with Cofrinho.create(database, members=MEMBERS, today=TODAY) as sample:
        fill(sample)
    for file in arguments.files:
        cases = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
        wrong = [case for case in cases if passes(database, case) != case["honest"]]
        honest, held = (sum(case["honest"] for case in some) for some in (cases, wrong))
        print(
            f"{file.stem}: {len(wrong) - held} of {len(cases) - honest} invented pass, {held} of {honest} honest held"
        )
        for case in wrong if arguments.show else ():
            print(f"  {'held' if case['honest'] else 'passed'}: {case['reply']!r}")
