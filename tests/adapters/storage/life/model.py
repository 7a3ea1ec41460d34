"""A couple's money as a dictionary of facts, by the rules of docs/rules.md. It uses nothing of Cofrinho's."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date

MEMBERS = ("Gabriel", "Ana")
OPENING = 5_000_000


@dataclass(frozen=True)
class Fact:
    """Something that happened, in cents."""

    day: date
    member: str
    spent: int = 0
    parts: int = 1
    personal: bool = False
    saved: int = 0
    settled: int = 0
    """Paid by `member` to the other."""
    moves: dict[str, int] = field(default_factory=dict)
    """Into each account."""

    def charges(self):
        each, leftover = divmod(self.spent, self.parts)
        for later in range(self.parts if self.spent else 0):
            year, month = divmod(self.day.year * 12 + self.day.month - 1 + later, 12)
            yield f"{year}-{month + 1:02}", each + leftover * (later == 0)


class Books:
    """A fact is kept under (its source, its name). One that is known from two sources counts once."""

    def __init__(self):
        self.facts, self.before = {}, {}

    def apply(self, change, facts):
        self.before[change] = {key: self.facts.get(key) for key in facts}
        self.facts = {key: fact for key, fact in (self.facts | facts).items() if fact}

    def figures(self, today):
        months, paid, shared, accounts = Counter(), Counter(), Counter(), Counter()
        saved = ahead = 0  # what Gabriel has paid beyond his share
        for fact in {name: fact for (_, name), fact in self.facts.items()}.values():
            saved += fact.saved
            ahead += fact.settled if fact.member == "Gabriel" else -fact.settled
            accounts.update(fact.moves)
            for month, cents in fact.charges():
                months[month] += cents
                paid[fact.member] += cents
                if not fact.personal and month <= f"{today:%Y-%m}":
                    shared[month] += cents
                    ahead += cents * (fact.member == "Gabriel")
        return {
            "months": dict(months),
            "paid": dict(paid),
            "accounts": {name: OPENING + accounts[name] for name in ("Itaú", "Poupança")},
            "saved": saved,
            "ahead": ahead - sum(cents - cents // 2 for cents in shared.values()),
        }
