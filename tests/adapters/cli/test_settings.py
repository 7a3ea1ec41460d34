import pytest
from platformdirs import user_config_path, user_data_path


@pytest.fixture
def config(tmp_path):
    path = user_config_path("cofrinho") / "config.toml"
    if not path.is_relative_to(tmp_path):
        pytest.skip("this system does not take its folders from XDG variables")
    path.parent.mkdir(parents=True)
    return path


def test_a_flag_beats_the_environment_which_beats_the_file(run, empty_db, config, monkeypatch):
    config.write_text(f"db = '{empty_db}'\ntoday = 2026-01-15\n")
    assert run("--today", "2026-03-15", "call", "budgetTotal").json["period"] == "2026-03"
    assert run("call", "budgetTotal").json["period"] == "2026-08"
    monkeypatch.delenv("COFRINHO_TODAY")
    assert run("call", "budgetTotal").json["period"] == "2026-01"


@pytest.mark.parametrize("flag", [("--today", "2026-03-15"), ("--today=2026-03-15",)])
def test_a_settings_flag_may_follow_the_command(run, empty_db, flag):
    assert run("call", *flag, "budgetTotal", db=empty_db).json["period"] == "2026-03"


@pytest.mark.usefixtures("config")
def test_with_no_setting_the_database_is_in_the_data_folder_of_the_user(run):
    run("init", "--member", "Ana")
    assert (user_data_path("cofrinho") / "cofrinho.db").is_file()


@pytest.mark.parametrize(
    ("text", "cause"), [("modelo = 'x'", '"modelo" não é uma configuração'), ("db =", "Não consegui ler")]
)
def test_a_wrong_settings_file_is_refused_by_its_path(run, empty_db, config, text, cause):
    config.write_text(text)
    refused = run("report", db=empty_db)
    assert (refused.status, cause in refused.err, str(config) in refused.err) == (2, True, True)


def test_a_wrong_model_does_not_stop_a_command_that_uses_none(run, empty_db):
    assert run("call", "budgetTotal", "--model", "nenhum:assim", db=empty_db).status == 0
