import pytest

from cofrinho import Budget, Month
from cofrinho.contexts.budget import Rule, categorise, existing_category, shop_of
from tests.support import brl

THEIRS = {"Mercado", "Transporte", "Saúde", "Bares e restaurantes", "Trabalho"}
NO_RULES = Budget("BRL")


def test_a_rule_comes_first_then_how_the_shop_was_filed_then_the_built_in_list():
    ruled = NO_RULES.add_rule(Rule("uber", "Trabalho"))
    assert categorise("UBER *TRIP", ruled, THEIRS, precedent="Saúde") == "Trabalho"
    assert categorise("UBER *TRIP", NO_RULES, THEIRS, precedent="Saúde") == "Saúde"
    assert categorise("UBER *TRIP", NO_RULES, THEIRS, precedent=None) == "Transporte"


def test_a_later_rule_for_the_same_text_replaces_it():
    budget = NO_RULES.add_rule(Rule("Pão", "Mercado")).add_rule(Rule("pao", "Trabalho"))
    assert budget.rules == (Rule("pao", "Trabalho"),)


def test_of_two_rules_that_fit_the_longer_wins():
    budget = NO_RULES.add_rule(Rule("uber eats", "Mercado")).add_rule(Rule("uber", "Trabalho"))
    assert categorise("Uber Eats", budget, THEIRS, None) == "Mercado"


def test_an_expense_that_names_a_planned_line_goes_where_that_line_was_last_planned():
    june, july = Month(2026, 6), Month(2026, 7)
    budget = NO_RULES.plan("Lazer", brl(40), since=june, name="Netflix").plan(
        "Lazer", brl(0), since=july, name="Netflix"
    )
    moved = budget.plan("Fixos", brl(40), since=july, name="Netflix")
    assert categorise("NETFLIX.COM", moved, moved.categories, None) == "Fixos"


@pytest.mark.parametrize(
    ("description", "category"),
    [
        ("ASSAI ATACADISTA 0042", "Mercado"),
        ("Drogasil", "Saúde"),
        ("gasolina", "Transporte"),
        ("iFood", "Bares e restaurantes"),
        ("Uber Eats", "Bares e restaurantes"),
        ("curso do trabalho", "Outros"),
        ("Mercado Livre", "Outros"),
        ("Petz", "Outros"),
        ("Zé da esquina", "Outros"),
    ],
)
def test_the_built_in_list_only_files_under_categories_that_they_have(description, category):
    assert categorise(description, NO_RULES, THEIRS - {"Trabalho"}, None) == category


def test_the_most_specific_of_their_categories_is_chosen():
    assert categorise("Posto Shell", NO_RULES, THEIRS | {"Combustível"}, None) == "Combustível"


def test_a_shop_is_the_same_whatever_the_numbers_and_the_way_of_paying():
    assert shop_of("Compra no débito - PADARIA SÃO JOÃO 0231") == shop_of("Padaria Sao Joao")
    assert shop_of("Uber") != shop_of("Uber Eats")


def test_in_a_write_a_category_matches_exactly_or_is_created():
    assert existing_category("saude", THEIRS) == "Saúde"
    assert existing_category("Bares", THEIRS) == "Bares"
