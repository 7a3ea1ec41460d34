"""Which of the household's cards or accounts a statement is of, when nobody says. It may be of none."""

from collections.abc import Sequence
from datetime import date
from typing import TypeVar

from ...shared import searchable, total
from ..account import Account, Accounts
from ..budget import Card
from .banks import bank_with_code, banks_in, is_only_a_bank
from .classifier import is_card_payment, is_old_debt
from .entry import Source, differ
from .statement import Line, Statement

T = TypeVar("T", Card, Account)


def source_of(statement: Statement, id: str, file: str, currency: str, today: date) -> Source:
    """With what the statement says of itself. Whose it is, and on which card or account, is yet to be said."""
    closing = statement.closing
    charges = [line.amount for line in statement.lines if _is_a_charge(line)] if statement.on_card else []
    is_a_bill = statement.on_card and all(amount.currency == currency for amount in charges)
    return Source(
        id=id,
        file=file,
        on_card=statement.on_card,
        number=statement.number,
        layout=statement.layout,
        bank=_bank_of(statement, file),
        own_sheet=statement.is_own_sheet,
        charged=-total(charges, currency) if is_a_bill else None,
        last_day=max((line.day for line in statement.lines), default=None),
        closing=closing if closing and closing.day <= today and closing.amount.currency == currency else None,
        withdrawn=statement.withdrawn,
    )


def card_of(source: Source, issuer: str, cards: Sequence[Card], earlier: Sequence[Source]) -> Card | None:
    """The one that it was on before, or that it names; else the only one, unless that is somebody else's."""
    active = [card for card in cards if not card.archived]
    by_digits = [card for card in active if card.last_digits and (source.number or "").endswith(card.last_digits)]
    named = _as_before(source, active, earlier) or by_digits or _named(source, issuer, active, earlier)
    if named:
        return _only(named, source.member_id)
    theirs = len(active) == 1 and not differ(active[0].owner_id, source.member_id)
    return active[0] if theirs and not _is_another(active[0], source, earlier) else None


def account_of(source: Source, issuer: str, accounts: Accounts, earlier: Sequence[Source]) -> Account | None:
    """The same for an account. The couple's own sheet is of none: it mixes them."""
    if source.own_sheet:
        return None
    banked = [each for each in accounts.active if each.kind != "cash"]
    possible = [each for each in banked if not differ(each.owner_id, source.payer_id)]
    possible = [each for each in possible if not _is_another(each, source, earlier)]
    if named := _as_before(source, banked, earlier) or _named(source, issuer, possible, earlier):
        return _only([each for each in named if each.kind == "checking"] or named, source.payer_id)
    return _only([each for each in possible if each.kind == "checking"], source.payer_id)


def is_joint(source: Source, earlier: Sequence[Source]) -> bool:
    """Whether the couple said so the last time that they brought this account."""
    same = [each for each in earlier if _has_its_number(source, each) or _is_at(each, source.account_id)]
    return bool(same) and same[-1].payer_id is None and same[-1].member_id is not None


def is_common(account: Account | None, accounts: Accounts) -> bool:
    """One with no owner is everybody's, unless the couple never says whose an account is."""
    return account is not None and not account.owner_id and any(each.owner_id for each in accounts.all)


def for_a_feed(source: Source, places: Sequence[T], earlier: Sequence[Source]) -> T | None:
    """The card or account that a connected bank's is, among the member's; None if it has yet to be added."""
    if before := _as_before(source, places, earlier):
        return before[0]
    fed = [each for each in earlier if each.is_feed]
    free = [each for each in places if not each.archived and not any(_is_at(other, each.id) for other in fed)]
    possible = [each for each in free if not differ(each.owner_id, source.member_id)]
    digits = {each.id: each.last_digits if isinstance(each, Card) else None for each in possible}
    if same := [each for each in possible if (source.number or "").endswith(digits[each.id] or "\0")]:
        return same[0]
    possible = [each for each in possible if not _is_another(each, source, earlier)]
    named = _named(source, "", possible, earlier)
    return _only(named or [each for each in possible if not digits[each.id]], source.member_id)


def _is_a_charge(line: Line) -> bool:
    is_payment = line.amount.minor > 0 and is_card_payment(line.description)
    return not (line.kind == "transfer" or is_payment or is_old_debt(line.description))


def _bank_of(statement: Statement, file: str) -> str | None:
    code, is_coded, _ = (statement.number or "").partition("/")
    named = banks_in(file) or banks_in(statement.issuer)
    return (bank_with_code(code) if is_coded else None) or (min(named) if len(named) == 1 else None)


def _as_before(source: Source, places: Sequence[T], earlier: Sequence[Source]) -> list[T]:
    same = [each for each in earlier if _has_its_number(source, each) or _is_the_same_bill(source, each)]
    return [place for place in places if same and _is_at(same[-1], place.id)]


def _named(source: Source, issuer: str, places: Sequence[T], earlier: Sequence[Source]) -> list[T]:
    """A bank gives everybody's files its own name, so a place called just that gives way to the member's own there."""
    at_the_bank = [place for place in places if source.bank in _banks(place, earlier)]
    theirs = [place for place in at_the_bank if place.owner_id and place.owner_id == source.member_id]
    for said in () if source.is_feed else (source.file, issuer):
        if by_name := [place for place in places if searchable(place.name) in searchable(said)]:
            exact = [place for place in by_name if not is_only_a_bank(place.name)]
            return exact or [place for place in by_name if place in theirs] or theirs or by_name
    return at_the_bank


def _is_another(place: Card | Account, source: Source, earlier: Sequence[Source]) -> bool:
    """Whether it is known to be at another bank, or to have another number."""
    banks = _banks(place, earlier)
    alike = (each for each in earlier if _is_at(each, place.id) and each.is_feed == source.is_feed)
    renumbered = isinstance(place, Account) and any(differ(each.number, source.number) for each in alike)
    return bool(source.bank and banks and source.bank not in banks) or renumbered


def _banks(place: Card | Account, earlier: Sequence[Source]) -> frozenset[str]:
    return banks_in(place.name) or frozenset(each.bank for each in earlier if each.bank and _is_at(each, place.id))


def _only(places: Sequence[T], member_id: str | None) -> T | None:
    """The only one, or the member's only one."""
    places = places if len(places) == 1 else [place for place in places if member_id and place.owner_id == member_id]
    return places[0] if len(places) == 1 else None


def _has_its_number(source: Source, other: Source) -> bool:
    return bool(source.number) and (source.number, source.on_card) == (other.number, other.on_card)


def _is_the_same_bill(source: Source, other: Source) -> bool:
    facts = ("charged", "last_day", "layout", "number")
    return bool(source.charged) and all(getattr(source, each) == getattr(other, each) for each in facts)


def _is_at(source: Source, place_id: str | None) -> bool:
    return place_id is not None and place_id in (source.card_id, source.account_id)
