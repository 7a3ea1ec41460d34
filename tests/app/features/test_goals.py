from tests.app.features.calls import figures, refused
from tests.support import amount

TRIP = {"name": "Viagem", "amount": 1200, "deadline": "2026-12"}


def test_a_goal_is_found_by_a_word_and_its_status_looks_back(casa):
    status = casa.call("goalStatus", {"name": "emergencia"})
    assert figures(status, "saved", "requiredMonthly", "pace") == ["6000.00", "2400.00", "1000.00"]
    assert (status["onTrack"], status["forecast"]) == (False, "2028-08-01")


def test_the_status_on_an_earlier_day_leaves_out_what_came_after(casa):
    status = casa.call("goalStatus", {"name": "Amsterdam", "today": "2026-08-01"})
    assert status["saved"] == {"amount": 500, "currency": "EUR"}


def test_a_goal_starts_today_and_a_bare_month_as_its_deadline_is_the_first_day(empty):
    empty.call("createGoal", TRIP)
    status = empty.call("goalStatus")
    assert (status["startedOn"], status["deadline"]) == ("2026-08-10", "2026-12-01")
    assert amount(status["requiredMonthly"]) == "300.00"


def test_goals_are_listed_by_deadline_with_the_archived_apart(casa):
    casa.call("createGoal", TRIP | {"deadline": "2026-10-15"})
    casa.call("updateGoal", {"goal": "amsterdam", "archived": True})
    found = casa.call("listGoals")
    assert [each["name"] for each in found["goals"]] == ["Viagem", "Reserva de emergência"]
    assert found["archived"] == ["Amsterdam"]


def test_an_archived_goal_takes_no_deposit_until_it_is_reopened(casa):
    casa.call("updateGoal", {"goal": "amsterdam", "archived": True})
    assert "arquivada" in refused(casa, "contribute", {"goal": "amsterdam", "amount": 1}).message
    casa.call("updateGoal", {"goal": "amsterdam", "archived": False})
    assert "fica com € 801,00" in casa.call("contribute", {"goal": "amsterdam", "amount": 1})["summary"]


def test_a_changed_goal_keeps_what_was_saved(casa):
    casa.call("updateGoal", {"goal": "amsterdam", "name": "Holanda", "amount": 5000, "deadline": "2027-02"})
    assert figures(casa.call("goalStatus", {"name": "holanda"}), "saved", "requiredMonthly") == ["800.00", "700.00"]


def test_a_contribution_is_in_the_currency_of_the_goal_and_the_speakers_unless_told(casa):
    written = casa.call("contribute", {"goal": "amsterdam", "amount": 100}, member="ana")
    understood = {"goal": "Amsterdam", "amount": 100, "member": "Ana", "date": "2026-08-10", "currency": "EUR"}
    assert written["args"] == understood
    casa.call("contribute", {"goal": "amsterdam", "amount": 1000, "currency": "BRL"})
    assert amount(casa.call("goalStatus", {"name": "amsterdam"})["saved"]) == "1061.29"


def test_a_negative_contribution_takes_out_even_the_opening_amount(casa):
    assert casa.call("contribute", {"goal": "reserva", "amount": -6000})["summary"].startswith("Retirada")
    assert amount(casa.call("goalStatus", {"name": "reserva"})["saved"]) == "0.00"


def test_a_name_that_fits_two_goals_is_an_error_that_lists_them(empty):
    for name in ("Viagem Sul", "Viagem Norte"):
        empty.call("createGoal", TRIP | {"name": name})
    error = refused(empty, "contribute", {"goal": "viagem", "amount": 1})
    assert (error.code, error.message) == ("ambiguous", '"viagem" pode ser Viagem Sul ou Viagem Norte. Qual é?')
