import pytest


def lines(report):
    """With the padding of the tables squeezed out."""
    assert report.status == 0, report.err
    return [" ".join(line.split()) for line in report.out.splitlines()]


def test_the_report_shows_plan_against_actual_the_bills_the_goals_and_who_owes_whom(run, sample_db):
    shown = lines(run("report", db=sample_db))
    expected = [
        "Agosto de 2026",
        "Aluguel ░░░░░░░░░░░░░░ R$ 0,00 R$ 2.500,00 R$ 2.500,00",
        "Mercado ██████░░░░░░░░ R$ 652,87 R$ 1.400,00 R$ 747,13",
        "Casa ██████████████ R$ 580,66 — -R$ 580,66",
        "Total R$ 2.122,08 R$ 5.770,00 R$ 3.647,92",
        "Livre para gastar: R$ 827,92, já descontados R$ 2.820,00 de contas.",
        "Fatura Nubank 10/08 R$ 762,61",
        "█░░░░░░░░░ 13% Amsterdam: € 800,00 de € 6.000,00",
        "Atrasada: pede € 1.733,34 por mês até 01/12/2026.",
        "Ana deve R$ 1.567,28 a Gabriel.",
    ]
    assert [line for line in shown if line in expected] == expected


def test_the_report_of_another_month_has_its_own_bills_and_marks_what_is_as_of_today(run, sample_db):
    shown = lines(run("report", "2026-10", db=sample_db))
    assert {"Outubro de 2026", "Aluguel 10/10 R$ 2.500,00", "Metas, hoje"} <= set(shown)
    assert not any("Fatura" in line for line in shown)


def test_a_bill_past_due_is_pointed_out(run, sample_db):
    shown = lines(run("report", "--today", "2026-08-11", db=sample_db))
    assert "Venceu em 10/08 e não foi registrada: Aluguel, R$ 2.500,00." in shown


def test_a_month_over_its_plan_says_by_how_much(run, casa, sample_db):
    casa.call("recordExpense", {"amount": 1000, "description": "Show"})
    assert any(line.startswith("Acima do plano: R$ 172,08") for line in lines(run("report", db=sample_db)))


@pytest.mark.parametrize("columns", [60, 80])
def test_long_names_fold_and_markup_stays_text_while_no_figure_is_cut(run, casa, sample_db, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    casa.call("planExpense", {"category": "[/b] :smile: " + "reforma " * 20, "amount": 1234567.89})
    report = run("report", db=sample_db)
    assert max(map(len, report.out.splitlines())) <= columns
    assert report.out.count("R$ 1.234.567,89") == 2
    assert ("[/b]" in report.out, ":smile:" in report.out, "…" in report.out) == (True, True, False)


def test_the_report_of_a_new_household_says_how_to_start(run, empty_db):
    shown = lines(run("report", db=empty_db))
    assert shown[1].startswith("Nada planejado nem gasto. Para começar")
    assert {"Nada a vencer.", "Nenhuma em andamento.", "Ninguém deve nada."} <= set(shown)
