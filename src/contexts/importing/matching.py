"""Telling which of a statement's purchases the couple had already typed, by their amount and a near day."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve

from ...shared import Money, Month
from ..budget import STARTER_CATEGORIES, Expense, shop_of, usual_category
from .entry import Source, differ

MATCH_DAYS = 3
FOREIGN_DAYS = 5
_FOREIGN_PERCENT = 10
NEAR_PERCENT = 20
_NAMED_BILL_PERCENT = 50
_OF_ANY_LINE = frozenset(
    ("estabelecimento", "recebido", "recebida", "efetuado", "boleto", "transf", "ted", "visa", "elo")
)

_NOT_ON = {True: ("cash", "voucher", "pix", "debit", "boleto"), False: ("cash", "voucher", "credit")}
"""The ways to pay that leave no line on a bill, and in a bank's account."""

_Option = tuple[tuple[bool, bool, int, int, bool], Expense]


def match_typed(bought: Sequence[Expense], typed: Iterable[Expense], source: Source) -> dict[str, Expense]:
    """For the id of each expense that a statement would add, the typed one that it is; one to one.

    Those that name the same shop pair first, then the nearest. A pair gives way if that makes two pairs of one.
    """
    options = _options(bought, list(typed), source)
    taken: dict[str, tuple[str, Expense]] = {}
    paired: set[str] = set()
    ranked = sorted((rank, id, place) for id, found in options.items() for place, (rank, _) in enumerate(found))
    for _, id, place in ranked:
        expense = options[id][place][1]
        if id not in paired and expense.id not in taken:
            taken[expense.id] = id, expense
            paired.add(id)
    spare = {id: [expense for _, expense in options[id] if expense.id not in taken] for id in paired}
    for id in (id for id in options if id not in paired):
        for _, wanted in options[id]:
            holder = taken[wanted.id][0] if wanted.id in taken else None
            other = next((each for each in spare.get(holder or "", ()) if each.id not in taken), None)
            if holder and other:
                taken[other.id], taken[wanted.id] = (holder, other), (id, wanted)
                break
    return dict(taken.values())


def confirmed(typed: Expense, bought: Expense) -> Expense:
    """The bank knows where a purchase was charged, and what a foreign one or a bill cost. All else stays as typed."""
    if typed.amount != bought.amount:
        typed = evolve(typed, amount=bought.amount, parts=bought.parts)
    if bought.account_id and not (typed.card_id or typed.goal_id):
        typed = evolve(typed, account_id=bought.account_id)
    return on_the_bill(typed, bought.card_id, bought.bill)


def on_the_bill(typed: Expense, card_id: str | None, bill: Month | None) -> Expense:
    return evolve(typed, card_id=card_id, bill=bill, method="credit", account_id=None) if card_id else typed


def with_its_installments(typed: Expense, bought: Expense) -> Expense:
    """For an instalment that was typed as a plain expense: the bank knows of those to come."""
    known = ("date", "amount", "parts", "first_installment", "original")
    return on_the_bill(evolve(typed, **{name: getattr(bought, name) for name in known}), bought.card_id, bought.bill)


def could_be_paid_so(typed: Expense, bought: Expense, source: Source) -> bool:
    """By the same means and the same person. Of a bill that nobody in particular brings, the card may be shared."""
    if source.own_sheet:
        return not differ(typed.payer_id, bought.payer_id)
    if typed.card_id:
        return source.on_card and bought.card_id in (None, typed.card_id)
    if typed.method in _NOT_ON[source.on_card] and typed.account_id != (bought.account_id or ""):
        return False
    if differ(typed.account_id, bought.account_id):
        return False
    shared_card = source.on_card and source.member_id is None
    return shared_card or not differ(typed.payer_id, bought.payer_id)


def share_a_word(one: str, other: str) -> bool:
    return bool(set(shop_of(one).split()) & set(shop_of(other).split()) - _OF_ANY_LINE)


def is_within(percent: int, typed: Money, charged: Money) -> bool:
    return abs(typed - charged).minor * 100 <= abs(typed).minor * percent


def may_pay_the_same_bill(typed: Expense, bought: Expense, percent: int = NEAR_PERCENT) -> bool:
    """ "Paguei a luz" stores the planned amount, which the bank seldom repeats."""
    near = abs((typed.date - bought.date).days) <= FOREIGN_DAYS and is_within(percent, typed.amount, bought.amount)
    return near and bool(typed.pays) and typed.closes_its_bill and bought.installments == 1


def are_other_shops(typed: Expense, bought: Expense) -> bool:
    """Of two known kinds, as a pharmacy and a petrol station are."""
    kinds = {_kind_of_shop(typed), _kind_of_shop(bought)}
    return len(kinds) == 2 and None not in kinds and not share_a_word(typed.description, bought.description)


def _kind_of_shop(expense: Expense) -> str | None:
    return usual_category(expense.description, STARTER_CATEGORIES)


def _options(bought: Sequence[Expense], typed: list[Expense], source: Source) -> dict[str, list[_Option]]:
    by_price: dict[tuple[Money, int], list[Expense]] = defaultdict(list)
    inexact: dict[int, list[Expense]] = defaultdict(list)
    in_parts = any(each.installments > 1 for each in bought)
    for expense in typed:
        for price in filter(None, (expense.amount, expense.original)):
            by_price[price, expense.date.toordinal()].append(expense)
        if expense.original or expense.pays or in_parts:
            inexact[expense.date.toordinal()].append(expense)

    def options(new: Expense) -> Iterator[_Option]:
        day, part = new.date.toordinal(), new.parts[0]
        for gap in range(-FOREIGN_DAYS, FOREIGN_DAYS + 1):
            same = by_price.get((new.original or part, day + gap), []) if abs(gap) <= MATCH_DAYS else []
            for old in same or [each for each in inexact.get(day + gap, []) if _is_about(each, new, source)]:
                if could_be_paid_so(old, new, source):
                    apart, other_shop = abs(old.amount - part).minor, not share_a_word(old.description, new.description)
                    yield (other_shop, bool(apart), abs(gap), apart, old.payer_id != new.payer_id), old

    days = {day + gap for _, day in by_price for gap in range(-FOREIGN_DAYS, FOREIGN_DAYS + 1)}
    return {new.id: found for new in bought if new.date.toordinal() in days and (found := list(options(new)))}


def _is_about(typed: Expense, bought: Expense, source: Source) -> bool:
    """The whole price of a first instalment, a price abroad at another rate, or a bill paid at its planned amount."""
    if bought.installments > 1:
        whole = bought.first_installment == 1 and abs(typed.amount - bought.amount).minor < bought.installments**2
        return whole and abs((typed.date - bought.date).days) <= MATCH_DAYS
    if typed.original:
        return source.on_card and is_within(_FOREIGN_PERCENT, typed.amount, bought.amount)
    if not may_pay_the_same_bill(typed, bought, _NAMED_BILL_PERCENT):
        return False
    alike = _kind_of_shop(typed) is not None and _kind_of_shop(typed) == _kind_of_shop(bought)
    return share_a_word(typed.description, bought.description) or (alike and may_pay_the_same_bill(typed, bought))
