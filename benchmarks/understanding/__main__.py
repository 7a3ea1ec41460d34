"""Grades the configured model: `python -m benchmarks.understanding [--show] [MESSAGES.jsonl…]`."""

import argparse
import json
import os
import shutil
import statistics
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from cofrinho import Cofrinho, LanguageModel, bootstrap
from cofrinho.app.settings import load_settings
from cofrinho.contexts.agent import consent_in
from cofrinho.shared import OutsideError

from .grading import TODAY, Json, Verdict, judge

HERE = Path(__file__).parent


def lines_of(path: Path) -> list[Json]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line]


def build(database: Path, calls: list[Json], today: date) -> None:
    members = list(dict.fromkeys(call["args"]["member"] for call in calls if call["tool"] == "setIncome"))
    Cofrinho.create(database, members=members).close()
    with Cofrinho.open(database, today=today) as casa:
        for call in calls:
            casa.call(call["tool"], call["args"])


def graded(cases: list[Json], household: Path, model: LanguageModel) -> Iterator[Verdict]:
    """Each message has a chat of its own. The household stays open, and so warm, until a case may have changed it."""
    lines = lines_of(household)
    today = date.fromisoformat(lines[0]["today"]) if "today" in lines[0] else TODAY
    with TemporaryDirectory(prefix="cofrinho-understanding-") as folder:
        build(template := Path(folder, "template.db"), [line for line in lines if "tool" in line], today)
        left = list(enumerate(cases))
        while left:
            database = shutil.copy(template, Path(folder, f"{len(left)}.db"))
            with Cofrinho.open(database, today=today, model=model) as casa:
                while left:
                    number, case = left.pop(0)
                    yield (verdict := _survived(casa, case, f"case-{number}", today))
                    if verdict.outcome == "wrong" or any(map(consent_in, case.get("before", []))):
                        break


def _survived(casa: Cofrinho, case: Json, chat_id: str, today: date) -> Verdict:
    """A crash is one wrong answer. An outage ends the run."""
    try:
        return judge(casa, case, chat_id, today)
    except OutsideError:
        raise
    except Exception as error:
        return Verdict("wrong", [repr(error)])


def row(name: str, verdicts: list[Verdict]) -> str:
    counts = [sum(each.outcome == outcome for each in verdicts) for outcome in ("right", "declined", "wrong")]
    shares = " | ".join(f"{count} ({count / len(verdicts):.1%})" for count in counts)
    warm = statistics.median(each.seconds for each in verdicts[1:] or verdicts)
    return f"| {name} | {len(verdicts)} | {shares} | {warm * 1000:.1f} ms |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.understanding")
    parser.add_argument("messages", nargs="*", type=Path, help="default: every file in messages/")
    parser.add_argument("--household", type=Path, help="default: the one that a file's name starts with")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="grade only every Nth message")
    parser.add_argument("--show", action="store_true", help="print each message that is not right")
    arguments = parser.parse_args()
    chosen = load_settings({}, os.environ)
    model = bootstrap.load_model(
        chosen.model,
        base_url=chosen.base_url,
        api_key=chosen.api_key,
        timeout=chosen.timeout,
        context_tokens=chosen.context_tokens,
        temperature=chosen.temperature,
        max_tokens=chosen.max_tokens,
    )
    rows, together = [], []
    for path in arguments.messages or sorted(HERE.glob("messages/*.jsonl")):
        household = arguments.household or HERE / "households" / f"{path.stem.partition('-')[0]}.jsonl"
        if not household.exists():
            parser.error(f"there is no {household}; name the household of {path} with --household")
        cases = lines_of(path)[:: arguments.every]
        verdicts = list(graded(cases, household, model))
        rows.append(row(path.stem, verdicts))
        together += verdicts
        for case, verdict in zip(cases, verdicts, strict=True):
            if arguments.show and verdict.outcome != "right":
                print(f"{verdict.outcome}: {[*case.get('before', []), case['text']]} gave {verdict.calls}")
    print(f"Model: {chosen.model}\n\n| messages | count | right | declined | wrong | warm median |\n{'|---' * 6}|")
    print("\n".join([*rows, row("together", together)] if len(rows) > 1 else rows))


if __name__ == "__main__":
    main()
