import pytest

from cofrinho.app.settings import load_settings


@pytest.mark.parametrize(("model", "key"), [(None, "k"), ("openrouter:b", "k"), ("openai:b", None)])
def test_a_key_stays_with_the_provider_that_it_was_set_beside(model, key, tmp_path):
    from_environment = load_settings({"model": model}, {"COFRINHO_MODEL": "openrouter:a", "COFRINHO_API_KEY": "k"})
    (tmp_path / "config/cofrinho").mkdir(parents=True)
    (tmp_path / "config/cofrinho/config.toml").write_text('model = "openrouter:a"\napi_key = "k"')
    assert from_environment.api_key == load_settings({"model": model}, {}).api_key == key
