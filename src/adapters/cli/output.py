"""Printing. Users' text reaches the terminal as plain text: no escapes and no markup."""

import json
import sys

from ...shared import printable


def show(text: str = "") -> None:
    print(printable(text), flush=True)


def show_json(data: object) -> None:
    show(json.dumps(data, ensure_ascii=False, default=str))


def complain(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def in_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()
