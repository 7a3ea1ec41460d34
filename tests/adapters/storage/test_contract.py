"""What the ports promise, on both databases."""

from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
from attrs import evolve

from cofrinho import Budget, ChatMessage, ExchangeRate, Goal, Household, Money, Month
from cofrinho.app.errors import HouseholdExists, UnknownHousehold
from cofrinho.app.ports.changes import Change
from cofrinho.app.ports.chats import StoredTurn, Thread
from cofrinho.app.ports.expenses import Selection
from cofrinho.contexts.agent import PendingCall
from cofrinho.contexts.budget import Card, CategoryTotal, Expense, Rule, installments_of, shop_of
from cofrinho.contexts.household import SharedPayment
from cofrinho.shared import Rates
from tests.support import brl, eur

JUNE, JULY, AUGUST = Month(2026, 6), Month(2026, 7), Month(2026, 8)
NOW = datetime(2026, 8, 10, 12, 30, 1, 250, tzinfo=UTC)
COUPLE = Household("Nossa Casa", "BRL").add_member("Ana", id="ana").add_member("Gabriel", id="gabriel")
CARD = Card("nubank", "Nubank", 3, 10, "ana")
AWKWARD = 'Pão d\'Água "50%" \\ _x_; DROP TABLE expenses; -- %s :id ? 🐷'


def expense(id, amount="10", day=date(2026, 6, 15), *, count=1, current=1, **fields):
    fields = {"description": "Feira", "category": "Mercado"} | fields
    parts = installments_of(brl(amount), count, current)
    return Expense(id=id, date=day, amount=brl(amount), parts=parts, first_installment=current, **fields)


SPENT = (
    expense("a", "100", date(2026, 6, 1), description="Gás de cozinha", category="Casa", payer_id="ana"),
    expense("b", "200", date(2026, 6, 30), description="Gasolina 10%", payer_id="gabriel", personal=True),
    expense("c", "-30", date(2026, 7, 1), description="Estorno", payer_id="ana"),
    expense("d", "900", date(2026, 5, 31), count=3, category="Casa", card_id="nubank", bill=JUNE),
)


@pytest.fixture
def home(store):
    with store.founding("h", COUPLE) as records:
        records.aggregates.save(Budget("BRL").with_card(CARD))
    return store


def add(store, *expenses):
    with store.writing("h") as records:
        records.expenses.replace([], expenses)


def log(records, **fields):
    usual = {"at": NOW, "member_id": "ana", "via": "test", "tool": "tool", "summary": "Feito."}
    change = Change(id=records.changes.next_id(), **usual | fields)
    records.changes.record(change)
    return change


def test_a_household_is_found_by_its_id_or_its_name_and_the_name_is_its_alone(home):
    assert home.households() == home.households("h") == home.households("NOSSA  casá") == ["h"]
    assert home.households("nossa") == home.households("h\0\ud800") == []
    with pytest.raises(HouseholdExists), home.founding("other", Household("nossa casa", "EUR")):
        pass
    with pytest.raises(UnknownHousehold), home.reading("other") as records:
        records.aggregates.household()


def test_a_founding_that_fails_leaves_no_household(store):
    with pytest.raises(KeyboardInterrupt), store.founding("h", COUPLE):
        raise KeyboardInterrupt
    assert store.households() == []


def test_each_aggregate_comes_back_as_it_was_saved(home):
    household = (
        COUPLE.add_member(AWKWARD, since=JULY, id="third")
        .set_income("Ana", brl("999999999999.99"), since=JUNE)
        .set_income("Ana", brl("0.01"), since=JUNE, name="13º", once=True)
        .set_split("income", since=JUNE)
        .set_split("custom", since=JULY, shares=(("Gabriel", Decimal("33.33")), ("Ana", Decimal(2))))
        .settle("Ana", "Gabriel", brl("1071.43"), on=date(2026, 7, 5), id="s")
    )
    budget = (
        Budget("BRL")
        .plan("Aluguel", brl("2500"), since=JUNE, due_day=10)
        .plan("Lazer", brl("55.90"), since=JULY, name=AWKWARD, once=True)
        .with_card(CARD)
        .pay_bill(CARD, JULY)
        .add_rule(Rule(AWKWARD, "Lazer"))
    )
    rates = Rates().set(ExchangeRate("JPY", "BRL", "0.00000000000000000001", date(2026, 6, 1)))
    goal = Goal("Viagem", eur("6000"), started_on=date(2026, 6, 1), deadline=date(2027, 1, 1), opening=eur("5"), id="g")
    goal = goal.contribute(eur("100"), on=date(2026, 6, 2), member_id="ana", original=Money.of("1.234", "KWD"))
    with home.writing("h") as records:
        for aggregate in (household, budget, rates, goal):
            records.aggregates.save(aggregate)
    with home.reading("h") as records:
        loaded = records.aggregates
        assert (loaded.household(), loaded.budget(), loaded.rates()) == (household, budget, rates)
        assert loaded.goals() == (goal,)


def test_an_expense_comes_back_as_it_was_saved_until_it_is_replaced_or_removed(home):
    old = expense("e", "3500", count=12, current=4, description=AWKWARD, original=eur("564.52"), payer_id="ana")
    new = expense("e", "-0.01", date(1999, 12, 31), card_id="nubank", bill=JULY, personal=True)
    for before, after in (([], [old]), ([old], [new]), ([new], [])):
        with home.writing("h") as records:
            records.expenses.replace(before, after)
        with home.reading("h") as records:
            assert records.expenses.get("e") == (after[0] if after else None)
            assert len(records.expenses.charges(Selection())) == sum(len(each.parts) for each in after)


def test_each_condition_of_a_selection_narrows_the_list_and_the_sums_alike(home):
    add(home, *SPENT)
    cases = [
        (Selection(), "cbaddd"),
        (Selection(since=JUNE.first_day, until=JUNE.last_day), "bad"),
        (Selection(since=JULY.first_day), "cd"),
        (Selection(until=date(2026, 6, 1)), "ad"),
        (Selection(categories=["Mercado", "Nenhuma"]), "cb"),
        (Selection(categories=[]), ""),
        (Selection(payer_id="ana"), "ca"),
        (Selection(card_id="nubank", bill=JULY), "d"),
        (Selection(personal=True), "b"),
        (Selection(personal=False, since=JUNE.last_day), "cdd"),
        (Selection(purchase_of=brl("900"), until=JUNE.last_day), "dd"),
        (Selection(installments_only=True), "ddd"),
        (Selection(search="GAS"), "a"),
        (Selection(search="gasol"), "b"),
        (Selection(search="%"), "b"),
        (Selection(search="_"), ""),
    ]
    with home.reading("h") as records:
        for selection, ids in cases:
            charges, totals = records.expenses.charges(selection), records.expenses.totals(selection)
            assert "".join(charge.expense.id for charge in charges) == ids, selection
            assert sum(each.count for each in totals) == len(ids)
            assert sum(each.amount.minor for each in totals) == sum(charge.amount.minor for charge in charges)


def test_sums_go_by_month_and_keep_instalments_and_personal_expenses_apart(home):
    add(home, *SPENT)
    june = Selection(since=JUNE.first_day, until=JUNE.last_day)
    with home.reading("h") as records:
        assert records.expenses.totals(june) == [
            CategoryTotal(JUNE, "Casa", brl("100")),
            CategoryTotal(JUNE, "Casa", brl("300"), installments=True),
            CategoryTotal(JUNE, "Mercado", brl("200")),
        ]
        assert [each.expense.id for each in records.expenses.charges(june, order="largest", limit=2)] == ["d", "b"]
        assert records.expenses.shared_payments(JUNE) == [SharedPayment(JUNE, "ana", brl("100"))]
        assert SharedPayment(JULY, "ana", brl("-30")) in records.expenses.shared_payments(AUGUST)


def test_a_sum_beyond_what_a_float_holds_is_exact(home):
    add(home, *(expense(str(number), "999999999999.99") for number in range(101)))
    with home.reading("h") as records:
        assert records.expenses.totals(Selection())[0].amount.minor == 101 * 99999999999999


def test_a_shop_keeps_its_latest_real_category_through_a_rename(home):
    add(home, expense("1", category="Casa"), expense("2", category="Água"), expense("3", category="Outros"))
    with home.writing("h") as records:
        assert records.expenses.precedent(shop_of("Feira")) == "Água"
        assert records.expenses.precedent(shop_of("Cinema")) is None
        records.expenses.rename_category("Água", "Zona")
        assert records.expenses.precedent(shop_of("Feira")) == "Zona"
        assert records.expenses.categories() == {"Casa", "Outros", "Zona"}


def test_a_change_of_many_batches_is_stored_and_reversed_whole(home):
    with home.writing("h") as records:
        records.expenses.replace([], [expense(f"{number:04}", count=3) for number in range(700)])
        change = log(records)
    with home.writing("h") as records:
        assert len(records.expenses.charges(Selection())) == len(records.changes.edits(change.id, 9999)) == 2100
        records.changes.reverse(change)
        assert records.expenses.totals(Selection()) == []


def test_a_write_sees_itself_and_a_rehearsal_or_a_failure_keeps_nothing(home):
    def fail():
        with home.writing("h") as records:
            records.expenses.replace([], [expense("failed")])
            raise KeyboardInterrupt

    with home.writing("h", keep=False) as records:
        records.expenses.replace([], [expense("rehearsed")])
        assert records.expenses.get("rehearsed")
    with pytest.raises(KeyboardInterrupt):
        fail()
    with home.reading("h") as records:
        assert records.expenses.charges(Selection()) == []


def test_changes_come_back_newest_first_with_only_what_differed(home):
    made = []
    for number in range(17):  # the serial is hexadecimal
        with home.writing("h") as records:
            records.aggregates.save(records.aggregates.budget().with_card(evolve(CARD, due_day=11 + number)))
            made.append(log(records, request_key=f"key {number}", member_id="ana" if number < 3 else None))
    with home.reading("h") as records:
        changes = records.changes
        assert changes.latest(10**30) == made[::-1]
        assert (changes.get(made[4].id), changes.get(made[4].id[:6])) == (made[4], None)
        assert [changes.last_standing(who) for who in ("ana", "gabriel", None)] == [made[2], None, made[-1]]
        assert (changes.answered("key 3"), changes.answered("key")) == (True, False)
        (edit,) = changes.edits(made[0].id, 10)
        assert (edit.kind, edit.before["due_day"], edit.after["due_day"]) == ("cards", 10, 11)


def test_each_member_has_a_thread_of_turns_and_waiting_calls(home):
    hers, his = Thread("chat", "ana"), Thread("chat", "gabriel")
    turns = [StoredTurn(NOW, (ChatMessage.user(AWKWARD), ChatMessage.assistant(str(n))), f"m{n}") for n in range(3)]
    call = PendingCall("recordExpense", {"amount": 45.9}, AWKWARD, "call")
    with home.writing("h") as records:
        for turn in turns:
            records.chats.append(hers, turn)
        records.chats.hold(hers, call, 0)
    with home.writing("h") as records:
        chats = records.chats
        assert (chats.turns(hers, 2), chats.turn_for(hers, "m0"), chats.waiting(hers)) == (turns[1:], turns[0], (call,))
        assert (chats.turns(his, 2), chats.turn_for(his, "m0"), chats.waiting(his)) == ([], None, ())
        assert (chats.release(call), chats.release(call)) == (True, False)
