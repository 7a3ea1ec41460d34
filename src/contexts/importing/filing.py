"""The expense that an entry stands for: its price in the household's currency, its category and how it was paid."""

from collections.abc import Iterable
from functools import lru_cache

from ...shared import CofrinhoError, Money, words
from ..budget import (
    UNCATEGORISED,
    Expense,
    Method,
    categorise,
    existing_category,
    shop_of,
    suggested_category,
)
from ..household import Household, Member
from .classifier import gist
from .entry import Entry
from .errors import UnknownPerson
from .parties import may_be_named, plain_description, surely_named
from .recorded import Recorded
from .statement import Line

_METHODS: dict[str, Method] = {"pix": "pix", "boleto": "boleto", "debito": "debit"}


class Filing:
    def __init__(self, recorded: Recorded, lines: Iterable[Line], *, own_categories: bool = False) -> None:
        self._recorded = recorded
        self._currency, self._vouchers = recorded.household.currency, recorded.accounts.voucher_ids
        self._own_categories = own_categories
        budget = recorded.budget
        names = [
            *recorded.categories,
            *(rule.contains for rule in budget.rules),
            *(each.label for each in budget.lines),
        ]
        numbers_matter = any(character.isdigit() for name in names for character in name)
        self._plain = {line.description: plain_description(line.description) for line in lines}
        self._gists = {said: gist(said) for said in self._plain}
        self._texts = {
            said: plain if numbers_matter else self._gists.get(plain) or gist(plain)
            for said, plain in self._plain.items()
        }
        self._precedents = recorded.expenses.precedents(set(map(shop_of, set(self._texts.values()))))
        self._filed: dict[tuple[str, str | None], str] = {}

    def expense(self, entry: Entry, id: str) -> Expense:
        """An instalment brings those after it; a refund of one is only itself."""
        line, source = entry.line, entry.source
        price = -line.amount
        part = (
            self._recorded.rates.convert(price, self._currency, line.day) if price.currency != self._currency else price
        )
        number, count = line.installment if line.installment and entry.kind == "expense" else (1, 1)
        return Expense(
            id=id,
            description=self._plain[line.description],
            category=self._category(line),
            date=entry.counts_on,
            amount=_times(part, count),
            parts=(part,) * (count - number + 1),
            first_installment=number,
            original=None if part is price else _times(price, count),
            payer_id=entry.payer_id,
            card_id=source.card_id,
            bill=entry.bill if source.card_id else None,
            method=self._method(entry),
            account_id=source.account_id,
            entered_on=self._recorded.today,
        )

    def _method(self, entry: Entry) -> Method | None:
        if entry.source.on_card:
            return "credit"
        if entry.source.account_id in self._vouchers:
            return "voucher"
        return _method_named(self._gists[entry.line.description])

    def _category(self, line: Line) -> str:
        key = self._texts[line.description], line.category
        if key not in self._filed:
            self._filed[key] = self._choose(*key)
        return self._filed[key]

    def _choose(self, description: str, stated: str | None) -> str:
        """The couple's own column; else as if typed; else what the bank's column or the kind of shop suggests."""
        known = self._recorded.categories
        if stated and self._own_categories:
            known.add(chosen := existing_category(stated, known))
            return chosen
        chosen = categorise(description, self._recorded.budget, known, self._precedents.get(shop_of(description)))
        return suggested_category(description, stated, known) if chosen == UNCATEGORISED else chosen


@lru_cache(maxsize=4096)
def _method_named(description: str) -> Method | None:
    return next((_METHODS[word] for word in words(description) if word in _METHODS), None)


def member_in_a_file(name: str, household: Household) -> Member:
    """A column that can only name a member may do so in full, where the household knows a first name."""
    members = household.members
    likely = [member for member in members if may_be_named(name, member)]
    if found := surely_named(name, members) or (likely[0] if len(likely) == 1 else None):
        return found
    try:
        return household.member(name)
    except CofrinhoError:
        raise UnknownPerson(name=name, members=", ".join(member.name for member in members)) from None


def _times(amount: Money, count: int) -> Money:
    """Held to the limit on amounts that enter."""
    return amount if count == 1 else Money.of(Money(amount.minor * count, amount.currency).amount, amount.currency)
