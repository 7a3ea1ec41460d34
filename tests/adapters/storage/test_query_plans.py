"""A question about one month does not read the whole history. Work is counted, never timed."""

import sqlite3
from contextlib import closing

import pytest

from cofrinho import Month
from cofrinho.contexts.budget import Expense
from tests.adapters.storage.databases import connected, is_sqlite, sql, statements_run
from tests.support import brl

JUNE = {"month": "2026-06"}
CALLS = [
    *(("spending", JUNE | extra) for extra in ({}, {"category": "Mercado"}, {"card": "Nubank"}, {"member": "Ana"})),
    ("spending", JUNE | {"search": "feira", "personal": False}),
    ("listExpenses", JUNE),
    ("listExpenses", JUNE | {"card": "Nubank", "order": "largest"}),
    ("budgetStatus", JUNE),
    ("cardBill", JUNE | {"card": "Nubank"}),
    ("installments", JUNE),
    ("upcomingBills", {}),
    ("projection", {}),
    ("spending", JUNE | {"groupBy": "shop", "exclude": ["Mercado"], "minAmount": 5, "method": "credit"}),
    *((tool, {}) for tool in ("balances", "listCards", "cashFlow", "compareMonths", "subscriptions", "notices")),
    *((tool, {}) for tool in ("dailyForecast", "suggestBudget", "runway")),
    ("recordExpense", {"amount": 3, "description": "Feira"}),
]
A_MONTH = 100


def add_history(casa, months_ago):
    with casa._tenant.writing() as uow:
        cards, members, categories = uow.budget.cards, uow.household.members, sorted(uow.categories)
        made = [
            Expense(
                id=f"{uow.new_id}-{ago}-{n}",
                description=("Feira", "Posto", "Padaria")[n % 3],
                category=categories[n % len(categories)],
                date=(Month(2026, 8) - ago).day(n % 28 + 1),
                amount=brl("10"),
                parts=(brl("10"),),
                payer_id=members[n % 2].id,
                card_id=cards[n % len(cards)].id,
                bill=Month(2026, 9) - ago,
            )
            for ago in months_ago
            for n in range(A_MONTH)
        ]
        uow.expenses.replace([], made)
        uow.log("test", "Histórico.")


def work(casa, database, tool, args):
    """SQLite's instructions, or the rows that PostgreSQL went through, to run the call's queries of expenses."""
    with statements_run() as statements:
        casa.call(tool, args)
    queries = [(text, values) for text, values in statements if "FROM expenses" in text]
    assert queries
    if is_sqlite(database):
        ticks = []
        with closing(sqlite3.connect(database)) as connection:
            connection.set_progress_handler(lambda: ticks.append(1), 10)
            for query in queries:
                connection.execute(*query).fetchall()
        return len(ticks)
    with connected(database) as connection:
        plans = [connection.exec_driver_sql(f"EXPLAIN (ANALYZE, FORMAT JSON) {q}", v).scalar() for q, v in queries]
    return sum(rows_in(plan["Plan"]) for (plan,) in plans)


def rows_in(plan):
    own = (plan["Actual Rows"] + plan.get("Rows Removed by Filter", 0)) * plan["Actual Loops"]
    return own + sum(map(rows_in, plan.get("Plans", ())))


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_postgres_plans_each_query_for_its_own_household(stored):
    for _ in range(10):
        stored.call("budgetStatus")
    with stored._tenant.reading() as uow:
        connection = uow.rows.transaction.connection
        assert connection.exec_driver_sql("SELECT count(*) FROM pg_prepared_statements").scalar() == 0


def test_ten_times_the_history_is_no_more_work(stored, furnished):
    def measured():
        if not is_sqlite(furnished):
            sql(furnished, "ANALYZE expenses")  # as autovacuum does
        return [work(stored, furnished, *call) for call in [*CALLS, ("spending", {"until": "2026-08-01"})]]

    stored.call("addAccount", {"name": "Itaú", "balance": 900})
    add_history(stored, range(12))
    *short, whole_short = measured()
    add_history(stored, range(12, 120))
    *long, whole_long = measured()

    assert [call for call, less, more in zip(CALLS, short, long, strict=True) if more > 1.5 * less] == []
    assert whole_long > 5 * whole_short
