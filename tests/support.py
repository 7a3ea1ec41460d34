"""What the tests share: an invented household, and ways to run the product."""

import asyncio
import json
import time
from datetime import date
from decimal import Decimal
from pathlib import Path

from cofrinho import ChatMessage, Cofrinho, Money

ROOT = Path(__file__).parent.parent
TODAY = date(2026, 8, 10)
MEMBERS = ["Gabriel", "Ana"]


def brl(amount):
    return Money.of(amount, "BRL")


def eur(amount):
    return Money.of(amount, "EUR")


def amount(money):
    """The amount of a tool's `{amount, currency}`, as text with its cents."""
    return f"{Decimal(str(money['amount'])):.2f}"


def ask(chat, text, **options):
    return asyncio.run(chat.ask([ChatMessage.user(text)], **options))


def eventually(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def living(database=":memory:", **options):
    """Marina and Thiago, an invented couple who use everything, on 2026-12-14 after three months."""
    head, *calls = map(json.loads, (ROOT / "tests/data/life.jsonl").read_text(encoding="utf-8").splitlines())
    casa = Cofrinho.create(database, members=["Marina", "Thiago"], today=date.fromisoformat(head["today"]), **options)
    for call in calls:
        casa.call(call["tool"], call["args"])
    return casa


def fill(casa):
    """Gabriel and Ana, June to August 2026."""
    for line in (ROOT / "tests/data/household.jsonl").read_text(encoding="utf-8").splitlines():
        call = json.loads(line)
        casa.call(call["tool"], call["args"])
