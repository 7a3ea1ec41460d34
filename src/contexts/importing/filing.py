"""The expense that an entry stands for: its price in the household's currency, its category and its payer."""

from collections.abc import Iterable

from ...shared import Money, fold
from ..budget import UNCATEGORISED, Expense, categorise, existing_category, shop_of, suggested_category
from .classifier import gist
from .recorded import Recorded
from .statement import Entry, Line

_COMMON = frozenset(("conjunta", "conjunto", "conta conjunta", "ambos", "os dois", "as duas", "nos", "casal", "comum"))
"""What a payer's column says for common money."""


class Filing:
    def __init__(self, recorded: Recorded, lines: Iterable[Line], *, own_categories: bool = False) -> None:
        self._recorded = recorded
        self._currency = recorded.household.currency
        self._own_categories = own_categories
        self._payers: dict[str, str | None] = {}
        budget = recorded.budget
        names = [
            *recorded.categories,
            *(rule.contains for rule in budget.rules),
            *(each.label for each in budget.lines),
        ]
        numbers_matter = any(character.isdigit() for name in names for character in name)
        self._texts = {line.description: line.description for line in lines}
        if not numbers_matter:
            self._texts = {description: gist(description) for description in self._texts}
        self._precedents = recorded.expenses.precedents(set(map(shop_of, set(self._texts.values()))))
        self._filed: dict[tuple[str, str | None], str] = {}

    def expense(self, entry: Entry) -> Expense:
        """An instalment brings those after it; a refund of one is only itself."""
        line, source = entry.line, entry.source
        price = -line.amount
        part = price if price.currency == self._currency else self._converted(price, entry)
        number, count = line.installment if line.installment and entry.kind == "expense" else (1, 1)
        return Expense(
            id=entry.expense_id or entry.id,
            description=line.description,
            category=self._category(line),
            date=entry.counts_on,
            amount=_times(part, count),
            parts=(part,) * (count - number + 1),
            first_installment=number,
            original=None if part is price else _times(price, count),
            payer_id=self._payer(line.payer) if line.payer else source.payer_id,
            card_id=source.card_id,
            bill=entry.bill if source.card_id else None,
        )

    def _payer(self, name: str) -> str | None:
        """An unknown name is refused: falling back on the importer would change who owes whom."""
        if name not in self._payers:
            self._payers[name] = None if fold(name) in _COMMON else self._recorded.household.member(name).id
        return self._payers[name]

    def _converted(self, price: Money, entry: Entry) -> Money:
        return self._recorded.rates.convert(price, self._currency, entry.line.day)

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


def _times(amount: Money, count: int) -> Money:
    """Held to the limit on amounts that enter."""
    return amount if count == 1 else Money.of(Money(amount.minor * count, amount.currency).amount, amount.currency)
