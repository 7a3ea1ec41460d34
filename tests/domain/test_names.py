import pytest
from hypothesis import given
from hypothesis import strategies as st

from cofrinho import CofrinhoError
from cofrinho.shared import clean_text, find, mentions

NAMES = ["Ana", "Ana Paula", "Mariana", "Gasolina", "Saúde", "Amsterdam Setembro/2026", "Viagem Sul", "Viagem Norte"]


def lookup(name, among=NAMES, **options):
    return find(name, among, str, kind="meta", **options)


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("SAUDE", "Saúde"),
        ("  sau\u0301de ", "Saúde"),
        ("sa\u200bude", "Saúde"),
        ("ana", "Ana"),
        ("paula", "Ana Paula"),
        ("amsterdam", "Amsterdam Setembro/2026"),
        ("2026 amsterdam", "Amsterdam Setembro/2026"),
    ],
)
def test_an_exact_match_wins_then_whole_words_without_regard_to_case_or_accents(typed, found):
    assert lookup(typed) == found


@pytest.mark.parametrize(("typed", "only"), [("Ana", "Mariana"), ("Gás", "Gasolina"), ("", "Saúde"), ("?", "Saúde")])
def test_part_of_a_word_is_no_match_and_the_error_lists_the_candidates(typed, only):
    with pytest.raises(CofrinhoError, match=f"Opções: {only}") as refusal:
        lookup(typed, [only])
    assert refusal.value.code == "not_found"


def test_an_ambiguous_name_lists_only_what_it_may_be():
    with pytest.raises(CofrinhoError, match='"viagem" pode ser Viagem Sul ou Viagem Norte') as refusal:
        lookup("viagem")
    assert refusal.value.code == "ambiguous"


def test_an_exact_lookup_takes_no_partial_name():
    assert lookup("saude", exactly=True) == "Saúde"
    with pytest.raises(CofrinhoError, match="Não encontrei"):
        lookup("paula", exactly=True)


def test_no_name_is_needed_when_there_is_one_candidate():
    assert lookup(None, ["Saúde"]) == "Saúde"
    with pytest.raises(CofrinhoError, match="Qual meta: Ana ou Saúde"):
        lookup(None, ["Ana", "Saúde"])
    with pytest.raises(CofrinhoError, match="Ainda não há meta"):
        lookup(None, [])


def test_an_error_stays_short_however_long_the_name_and_the_list():
    with pytest.raises(CofrinhoError) as refusal:
        lookup("x" * 100_000, [f"Meta {number}" for number in range(5000)])
    assert len(refusal.value.message) < 600


@pytest.mark.parametrize(
    ("text", "term", "found"),
    [("Supermercado Dia", "mercado", True), ("UBER *TRIP", "uber trip", True), ("Gasolina", "gás", False)],
)
def test_a_short_term_must_be_a_whole_word_and_a_longer_one_may_sit_inside_one(text, term, found):
    assert mentions(text, term) is found


def test_a_name_is_kept_as_one_printable_line():
    assert clean_text("\ufeff Pão\tde\n\x1b[31m açúcar\x00 ") == "Pão de [31m açúcar"


@pytest.mark.parametrize("text", ["", "  \n", "\u200b", "\u0301", "x" * 201])
def test_a_name_that_shows_nothing_or_is_too_long_is_refused(text):
    with pytest.raises(CofrinhoError, match="de 1 a 200 caracteres"):
        clean_text(text)


@given(st.text(max_size=30))
def test_a_name_that_was_stored_reads_back_the_same_and_finds_itself(text):
    name = clean_text(f"a{text}")
    assert clean_text(name) == name
    assert lookup(name, [name, "Outra"]) == name
