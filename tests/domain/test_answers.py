"""Looking back and ahead."""

from datetime import date
from decimal import Decimal
from fractions import Fraction
from itertools import chain

from cofrinho import Budget, Household, Month
from cofrinho.contexts.budget import (
    CategoryTotal,
    Purchase,
    Suggestion,
    comparable,
    differences,
    double_charges,
    is_found,
    recent_rises,
    running_out,
    standings,
    subscriptions,
)
from cofrinho.contexts.household import Earnings
from cofrinho.contexts.ledger import Vouchers
from cofrinho.contexts.planning import CashEvent, CashFlow, Offers, Runway, forecast_days, lasting_income
from tests.domain.spending import expense
from tests.support import brl

SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER = (Month(2026, month) for month in (9, 10, 11, 12))
TODAY = DECEMBER.day(14)


def test_cash_against_instalments():
    offers = Offers(brl(3420), 10, brl("379.90"))
    assert (offers.total - offers.cash, offers.monthly_interest) == (brl(379), Decimal("1.96"))
    assert offers.present_value(Fraction(1, 100)) == brl("3598.15")
    assert [offers.better(Fraction(percent, 100)) for percent in (1, 2)] == ["cash", "installments"]
    assert Offers(brl("1804.20"), 5, brl(372), first_now=True).monthly_interest == Decimal("1.55")


def test_offers_with_no_interest_a_discount_or_no_rate_at_all():
    assert [Offers(brl(1000), 10, brl(each)).monthly_interest for each in (100, 90)] == [0, Decimal("-1.87")]
    assert Offers(brl(100), 2, brl(100), first_now=True).monthly_interest is None


def test_the_reserve_lasts_what_the_incomes_that_go_on_do_not_cover():
    months = [Runway(brl("14730.95"), brl(6400), brl(income)).months for income in (0, 4000, 6400)]
    assert months == [Decimal("2.3"), Decimal("6.1"), None]


def test_a_vouchers_income_counts_only_up_to_what_was_spent_from_it():
    household = Household("Casa", "BRL").add_member("Ana").set_income("Ana", brl(5000), since=OCTOBER)
    household = household.set_income("Ana", brl(900), since=OCTOBER, name="VR", account_id="vr")
    vouchers, earnings = (
        Vouchers(frozenset({"vr"}), ((OCTOBER, brl(300)), (NOVEMBER, brl(950)))),
        Earnings(household, [], TODAY),
    )
    usable = [vouchers.usable_income(earnings.of(month), month, "BRL") for month in (OCTOBER, NOVEMBER, DECEMBER)]
    assert usable == [brl(5300), brl(5900), brl(5000)]
    assert lasting_income(household.incomes, "rui", {"vr"}, brl(300)) == brl(5300)


def test_what_was_left_and_the_share_that_was_saved():
    flow = CashFlow(income=brl(8000), spent=brl(6500), saved=brl(1000))
    assert (flow.left, flow.savings_rate) == (brl(1500), Decimal("12.5"))


def test_an_unfinished_month_stands_beside_the_same_days_of_the_other():
    assert [each.until for each in comparable(DECEMBER, NOVEMBER, TODAY)] == [TODAY, NOVEMBER.day(14)]
    assert [each.until.day for each in comparable(NOVEMBER, OCTOBER, TODAY)] == [30, 31]


def test_a_difference_is_explained_by_the_shops_that_took_more_not_by_the_largest():
    def charges(*bought):
        return [expense(amount, category, shop).charges[0] for amount, category, shop in bought]

    ours = charges((900, "Mercado", "Assaí"), (200, "Mercado", "Empório"), (10, "Lazer", "Cinema"))
    theirs = charges((900, "Mercado", "ASSAI 12"), (400, "Lazer", "Show"))
    found = [
        (x.category, x.change, [c.expense.description for c in x.explained_by])
        for x in differences(ours, theirs, "BRL")
    ]
    assert found == [("Lazer", brl(-390), ["Show"]), ("Mercado", brl(200), ["Empório"])]


def monthly(shop, *amounts, category="Outros", card="nu", last=DECEMBER):
    months = (last - (len(amounts) - 1)).through(last)
    return [Purchase(month.day(8), shop, category, brl(x), card) for month, x in zip(months, amounts, strict=True)]


def found(*purchases, budget=None):
    return {each.name: each for each in subscriptions(budget or Budget("BRL"), chain(*purchases), TODAY)}


def test_a_gym_is_a_subscription_and_a_monthly_tank_of_fuel_is_not():
    never = [
        monthly("Posto Shell", 200, 200, 200),
        monthly("Seu Zé", 50, 50, 50, category="Restaurantes"),
        monthly("Loja", 100, 121, 100),
        monthly("Curso", 90, 90),
        monthly("Diarista", 90, 90, 90, card=None),
        monthly("Revista", 30, 30, 30, last=OCTOBER),
        monthly("Jogo", 20, 20, 20) * 2,
    ]
    assert list(found(monthly("Corpo em Forma", 100, 120, 100), *never)) == ["Corpo em Forma"]


def test_a_planned_service_counts_once_at_its_latest_price_with_its_rise_until_it_ends():
    budget = (
        Budget("BRL")
        .plan("Lazer", brl("39.90"), since=SEPTEMBER, name="Netflix")
        .plan("Lazer", brl(300), since=SEPTEMBER)
    )
    charged = monthly("NETFLIX.COM", "39.90", "39.90", "39.90", "55.90")
    (netflix,) = found(charged, budget=budget).values()
    assert (netflix.amount, netflix.rise.before, netflix.yearly) == (brl("55.90"), brl("39.90"), brl("670.80"))
    assert recent_rises([netflix], TODAY) == [netflix]
    assert (recent_rises([netflix], date(2027, 1, 20)), list(found(charged))) == ([], ["Netflix"])
    assert found(charged, budget=budget.plan("Lazer", brl(0), since=DECEMBER, name="Netflix")) == {}


def test_a_suggested_line_is_the_median_rounded_up_and_bills_keep_their_plan():
    budget = (
        Budget("BRL").plan("Luz", brl(220), since=SEPTEMBER, due_day=18).plan("Mercado", brl(1200), since=SEPTEMBER)
    )
    budget = budget.plan("IPVA", brl(1860), since=DECEMBER + 2, every=12, due_day=20)
    amounts = dict(zip((SEPTEMBER, OCTOBER, NOVEMBER), ("1215.52", "1567.64", "1302.10"), strict=True))
    spent = [CategoryTotal(month, category, brl(x)) for month, x in amounts.items() for category in ("Mercado", "Luz")]
    suggestion = Suggestion(budget, DECEMBER, spent, TODAY)
    assert [(line.category, line.amount) for line in suggestion.lines] == [("Mercado", brl(1310)), ("Luz", brl(220))]
    assert [(cut.category, cut.above, cut.amount) for cut in suggestion.cuts] == [("Mercado", "plan", brl("102.10"))]
    assert [(each.monthly, each.to_catch_up) for each in suggestion.set_aside] == [(brl(155), brl(620))]
    assert Suggestion(budget, DECEMBER, spent[-2:], TODAY).based_on == [NOVEMBER]


def test_the_forecast_puts_what_is_overdue_today_and_spreads_each_months_rest_over_its_own_days():
    events = [CashEvent(DECEMBER.day(10), "Luz", brl(-200)), CashEvent(DECEMBER.day(31), "Salário", brl(1000))]
    days = forecast_days(
        brl(300), events, {DECEMBER: brl(100), DECEMBER + 1: brl(310)}, DECEMBER.day(29), date(2027, 1, 2)
    )
    assert [day.balance for day in days] == [brl(x) for x in ("66.66", "33.33", "1000", "990", "980")]
    assert (days[0].outgoing, days[2].incoming) == (brl("233.34"), brl(1000))


def test_a_category_is_running_out_past_80_percent_but_a_paid_bill_is_not():
    budget = Budget("BRL").plan("Luz", brl(100), since=DECEMBER, due_day=5).plan("Lazer", brl(100), since=DECEMBER)

    def flagged(amount):
        spent = [CategoryTotal(DECEMBER, category, brl(amount)) for category in ("Luz", "Lazer", "Outros")]
        return sorted(running_out(budget, DECEMBER, standings(budget, DECEMBER, spent, [], TODAY)))

    assert [flagged(x) for x in (80, "80.01", 100, 101)] == [[], ["Lazer"], ["Lazer"], ["Lazer", "Luz"]]


def test_a_double_charge_is_one_amount_at_one_shop_within_a_day():
    def pairs(*bought):
        return len(
            double_charges(expense(x, "Outros", shop, on=DECEMBER.day(day)).charges[0] for x, shop, day in bought)
        )

    assert pairs((50, "IFD*SUSHI", 1), (50, "iFood", 2)) == 1
    assert pairs((50, "iFood", 1), (50, "iFood", 3), (50, "Uber", 1), (5, "Metrô", 1), (5, "Metrô", 1)) == 0


def test_a_search_matches_the_start_of_a_word_and_knows_how_banks_write_shops():
    assert all(is_found(*each) for each in [("Veterinário", "vet"), ("IFD*SUSHI DO ZE", "ifood"), ("Gás 13kg", "gas")])
    assert not any(is_found(*each) for each in [("Corvette", "vet"), ("Gasolina", "gás"), ("Barbeiro", "bar")])
