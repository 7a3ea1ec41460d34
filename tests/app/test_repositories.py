"""What the repositories promise, on every store."""

from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
from attrs import evolve

from cofrinho import Budget, ChatMessage, ExchangeRate, Goal, Household, Money, Month
from cofrinho.app.errors import HouseholdExists, UnknownHousehold
from cofrinho.app.repositories.chats import StoredTurn, Thread
from cofrinho.app.repositories.history import Change
from cofrinho.app.tenant import Tenant, choose_household
from cofrinho.contexts.agent import PendingCall
from cofrinho.contexts.budget import Card, CategoryTotal, Expense, ExpenseQuery, Rule, installments_of, shop_of
from cofrinho.contexts.goal import Goals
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
def tenant(any_store):
    tenant = Tenant(any_store, "h")
    with tenant.creating(COUPLE) as uow:
        uow.save(Budget("BRL").with_card(CARD))
    return tenant


def add(tenant, *expenses):
    with tenant.writing() as uow:
        uow.expenses.replace([], expenses)


def log(uow, **fields):
    usual = {"at": NOW, "member_id": "ana", "via": "test", "tool": "tool", "summary": "Feito."}
    change = Change(id=uow.history.next_id(), **usual | fields)
    uow.history.record(change)
    return change


def test_a_household_is_found_by_its_id_or_its_name_and_the_name_is_its_alone(tenant):
    store = tenant.store
    assert store.households() == store.households("h") == [choose_household(store, "NOSSA  casá")] == ["h"]
    assert store.households("nossa") == store.households("h\0\ud800") == []
    with pytest.raises(HouseholdExists), Tenant(store, "other").creating(Household("nossa casa", "EUR")):
        pass
    with pytest.raises(UnknownHousehold), Tenant(store, "other").reading():
        pass


def test_each_aggregate_comes_back_as_it_was_saved(tenant):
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
    with tenant.writing() as uow:
        for aggregate in (household, budget, rates, Goals([goal])):
            uow.save(aggregate)
    with tenant.reading() as uow:
        assert (uow.household, uow.budget, uow.rates) == (household, budget, rates)
        assert uow.goals == (goal,)


def test_an_expense_comes_back_as_it_was_saved_until_it_is_replaced_or_removed(tenant):
    old = expense("e", "3500", count=12, current=4, description=AWKWARD, original=eur("564.52"), payer_id="ana")
    new = expense("e", "-0.01", date(1999, 12, 31), card_id="nubank", bill=JULY, personal=True, method="credit")
    for before, after in (([], [old]), ([old], [new]), ([new], [])):
        with tenant.writing() as uow:
            uow.expenses.replace(before, after)
        with tenant.reading() as uow:
            assert uow.expenses.get("e") == (after[0] if after else None)
            assert len(uow.expenses.charges(ExpenseQuery())) == sum(len(each.parts) for each in after)


def test_each_condition_of_a_selection_narrows_the_list_and_the_sums_alike(tenant):
    add(tenant, *SPENT)
    cases = [
        (ExpenseQuery(), "cbaddd"),
        (ExpenseQuery(since=JUNE.first_day, until=JUNE.last_day), "bad"),
        (ExpenseQuery(since=JULY.first_day), "cd"),
        (ExpenseQuery(until=date(2026, 6, 1)), "ad"),
        (ExpenseQuery(categories=["Mercado", "Nenhuma"]), "cb"),
        (ExpenseQuery(categories=[]), ""),
        (ExpenseQuery(payer_id="ana"), "ca"),
        (ExpenseQuery(card_id="nubank", bill=JULY), "d"),
        (ExpenseQuery(personal=True), "b"),
        (ExpenseQuery(personal=False, since=JUNE.last_day), "cdd"),
        (ExpenseQuery(purchase_of=brl("900"), until=JUNE.last_day), "dd"),
        (ExpenseQuery(installments_only=True), "ddd"),
        (ExpenseQuery(search="GAS"), "a"),
        (ExpenseQuery(search="gasol"), "b"),
        (ExpenseQuery(search="%"), "b"),
        (ExpenseQuery(search="_"), ""),
    ]
    with tenant.reading() as uow:
        for selection, ids in cases:
            charges, totals = uow.expenses.charges(selection), uow.expenses.totals(selection)
            assert "".join(charge.expense.id for charge in charges) == ids, selection
            assert sum(each.count for each in totals) == len(ids)
            assert sum(each.amount.minor for each in totals) == sum(charge.amount.minor for charge in charges)


def test_sums_go_by_month_and_keep_instalments_and_personal_expenses_apart(tenant):
    add(tenant, *SPENT)
    june = ExpenseQuery(since=JUNE.first_day, until=JUNE.last_day)
    with tenant.reading() as uow:
        assert uow.expenses.totals(june) == [
            CategoryTotal(JUNE, "Casa", brl("100")),
            CategoryTotal(JUNE, "Casa", brl("300"), installments=True),
            CategoryTotal(JUNE, "Mercado", brl("200")),
        ]
        assert [each.expense.id for each in uow.expenses.charges(june, order="largest", limit=2)] == ["d", "b"]
        assert uow.expenses.shared_payments(JUNE) == [SharedPayment(JUNE, "ana", brl("100"))]
        assert SharedPayment(JULY, "ana", brl("-30")) in uow.expenses.shared_payments(AUGUST)


def test_a_sum_beyond_what_a_float_holds_is_exact(tenant):
    add(tenant, *(expense(str(number), "999999999999.99") for number in range(101)))
    with tenant.reading() as uow:
        assert uow.expenses.totals(ExpenseQuery())[0].amount.minor == 101 * 99999999999999


def test_a_shop_keeps_its_latest_real_category_through_a_rename(tenant):
    add(tenant, expense("1", category="Casa"), expense("2", category="Água"), expense("3", category="Outros"))
    with tenant.writing() as uow:
        assert uow.expenses.precedent(shop_of("Feira")) == "Água"
        assert uow.expenses.precedent(shop_of("Cinema")) is None
        uow.expenses.rename_category("Água", "Zona")
        assert uow.expenses.precedent(shop_of("Feira")) == "Zona"
        assert uow.expenses.categories() == {"Casa", "Outros", "Zona"}


def test_a_change_of_many_batches_is_stored_and_reversed_whole(tenant):
    with tenant.writing() as uow:
        uow.expenses.replace([], [expense(f"{number:04}", count=3) for number in range(700)])
        change = log(uow)
    with tenant.writing() as uow:
        assert len(uow.expenses.charges(ExpenseQuery())) == len(uow.history.edits(change.id, 9999)) == 2100
        uow.history.reverse(change)
        assert uow.expenses.totals(ExpenseQuery()) == []


def test_a_write_sees_itself_and_a_rehearsal_or_a_failure_keeps_nothing(tenant):
    def fail():
        with tenant.writing() as uow:
            uow.expenses.replace([], [expense("failed")])
            raise KeyboardInterrupt

    with tenant.writing(keep=False) as uow:
        uow.expenses.replace([], [expense("rehearsed")])
        assert uow.expenses.get("rehearsed")
    with pytest.raises(KeyboardInterrupt):
        fail()
    with tenant.reading() as uow:
        assert uow.expenses.charges(ExpenseQuery()) == []


def test_changes_come_back_newest_first_with_only_what_differed(tenant):
    made = []
    for number in range(17):  # the serial is hexadecimal
        with tenant.writing() as uow:
            uow.save(uow.budget.with_card(evolve(CARD, due_day=11 + number)))
            made.append(log(uow, request_key=f"key {number}", member_id="ana" if number < 3 else None))
    with tenant.reading() as uow:
        changes = uow.history
        assert changes.latest(10**30) == made[::-1]
        assert (changes.get(made[4].id), changes.get(made[4].id[:6])) == (made[4], None)
        assert [changes.last_standing(who) for who in ("ana", "gabriel", None)] == [made[2], None, made[-1]]
        assert (changes.answered("key 3"), changes.answered("key")) == (True, False)
        (edit,) = changes.edits(made[0].id, 10)
        assert (edit.kind, edit.before["due_day"], edit.after["due_day"]) == ("cards", 10, 11)


def test_each_member_has_a_thread_of_turns_and_waiting_calls(tenant):
    hers, his = Thread("chat", "ana"), Thread("chat", "gabriel")
    turns = [StoredTurn(NOW, (ChatMessage.user(AWKWARD), ChatMessage.assistant(str(n))), f"m{n}") for n in range(3)]
    call = PendingCall("recordExpense", {"amount": 45.9}, AWKWARD, "call")
    with tenant.writing() as uow:
        for turn in turns:
            uow.chats.append(hers, turn)
        uow.chats.hold(hers, call, 0)
    with tenant.writing() as uow:
        chats = uow.chats
        assert (chats.turns(hers, 2), chats.turn_for(hers, "m0"), chats.waiting(hers)) == (turns[1:], turns[0], (call,))
        assert (chats.turns(his, 2), chats.turn_for(his, "m0"), chats.waiting(his)) == ([], None, ())
        assert (chats.release(call), chats.release(call)) == (True, False)


def test_a_creation_that_fails_leaves_no_household(any_store):
    with pytest.raises(KeyboardInterrupt), Tenant(any_store, "h").creating(COUPLE):
        raise KeyboardInterrupt
    assert any_store.households() == []


def test_an_aggregate_is_loaded_once_until_anybody_changes_it_and_nothing_of_a_rehearsal_is_kept(tenant):
    with tenant.writing() as uow:
        first = uow.budget
        log(uow)
    with tenant.writing(keep=False) as uow:
        uow.save(first.add_rule(Rule("feira", "Mercado")))
        log(uow)
    with tenant.reading() as uow:
        assert uow.budget is first
    with Tenant(tenant.store, tenant.household_id).writing() as uow:
        uow.save(uow.budget.add_rule(Rule("posto", "Carro")))
        log(uow)
    with tenant.reading() as uow:
        assert [rule.contains for rule in uow.budget.rules] == ["posto"]
