"""Which address, key and timeout a model gets. A model with a provider's own address is never sent a request."""

import os
import subprocess
import sys

import pytest
from google.oauth2.credentials import Credentials

from cofrinho import CofrinhoError
from cofrinho.adapters.models.providers import connect
from cofrinho.adapters.models.providers.sdk import Clients
from cofrinho.adapters.models.providers.vertex import GoogleTokens
from cofrinho.shared import OutsideError
from tests.adapters.providers.server import Raw, serving
from tests.adapters.providers.support import PROVIDERS, complete, model_at, refusal
from tests.adapters.providers.wire import Says

USUAL = {f"{name.upper()}_API_KEY": f"key-of-{name}" for name in ("openai", "openrouter", "gemini", "anthropic")}
VERTEX = "aiplatform.googleapis.com/v1beta1/projects/casa-1/locations"


def refused(name="compatible:m", **settings):
    with pytest.raises(CofrinhoError) as raised:
        connect(name, **{"environment": {}} | settings)
    assert not isinstance(raised.value, OutsideError)
    return raised.value.message


def test_connecting_imports_no_sdk():
    program = f"""
import sys
from cofrinho.adapters.models.providers import connect
for name in {PROVIDERS}:
    connect(name + ":m", base_url="http://127.0.0.1:1", api_key="k", environment={{}})
print(sorted({{"openai", "anthropic", "google.auth", "httpx2"}} & sys.modules.keys()))
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "[]\n"


@pytest.mark.parametrize(
    ("provider", "location", "address"),
    [
        ("openai", "", "https://api.openai.com/v1"),
        ("openrouter", "", "https://openrouter.ai/api/v1"),
        ("gemini", "", "https://generativelanguage.googleapis.com/v1beta/openai"),
        ("anthropic", "", "https://api.anthropic.com"),
        ("ollama", "", "http://127.0.0.1:11434/v1"),
        ("vertex", "", f"https://{VERTEX}/global/endpoints/openapi"),
        ("vertex", "eu", f"https://{VERTEX.replace('.', '.eu.rep.', 1)}/eu/endpoints/openapi"),
        ("vertex", "us-east1", f"https://us-east1-{VERTEX}/us-east1/endpoints/openapi"),
    ],
)
def test_each_provider_has_its_address(provider, location, address):
    environment = {"GOOGLE_CLOUD_PROJECT": "casa-1", "GOOGLE_CLOUD_LOCATION": location}
    assert connect(f"{provider}:m", api_key="k", environment=environment).target.address == address


@pytest.mark.parametrize(
    ("provider", "given", "path"),
    [
        ("ollama", "", "/v1/chat/completions"),
        ("compatible", "/api/v2/", "/api/v2/chat/completions"),
        ("anthropic", "", "/v1/messages"),
        ("anthropic", "/v1/", "/v1/messages"),
    ],
)
def test_the_address_may_come_from_the_environment_in_the_forms_that_people_write(server, provider, given, path):
    server.will(Says("Oi."))
    complete(model_at(server, provider, base_url=None, environment={"COFRINHO_BASE_URL": server.url + given}))
    assert server.seen[0].path == path


def test_an_argument_comes_before_our_variable_and_that_before_the_usual_one():
    ours = USUAL | {"COFRINHO_API_KEY": " ours\n", "COFRINHO_TIMEOUT": "5"}
    models = [
        connect("openai:m", api_key="given", timeout=2.5, environment=ours),
        connect("openai:m", environment=ours),
        connect("openai:m", environment=USUAL),
    ]
    assert [(model.key(), model.timeout) for model in models] == [("given", 2.5), ("ours", 5), ("key-of-openai", 60)]


@pytest.mark.parametrize("provider", [name for name in PROVIDERS if name != "vertex"])
def test_a_server_gets_its_own_providers_key_and_nothing_else_from_the_environment(server, provider, monkeypatch):
    with serving() as elsewhere:
        lying_about = USUAL | {
            "OPENAI_BASE_URL": elsewhere.url,
            "ANTHROPIC_BASE_URL": elsewhere.url,
            "http_proxy": elsewhere.url,
            "no_proxy": "",
            "OPENAI_ADMIN_KEY": "key-of-admin",
            "OPENAI_ORG_ID": "key-of-org",
            "OPENAI_PROJECT_ID": "key-of-project",
            "ANTHROPIC_AUTH_TOKEN": "key-of-token",
            "OPENAI_CUSTOM_HEADERS": "authorization: Bearer key-of-header\nX-Gate: key-of-gate",
            "ANTHROPIC_CUSTOM_HEADERS": "Authorization: Bearer key-of-header\nX-Api-Key: key-of-gate",
        }
        for name, value in lying_about.items():
            monkeypatch.setenv(name, value)
        elsewhere.will(Says("Aqui não."))
        server.will(Says("Oi."))

        assert complete(model_at(server, provider, api_key=None, environment=os.environ)).content == "Oi."

    sent = [value for value in server.seen[0].headers.values() if "key-of" in value]
    assert sent == ([] if provider in ("ollama", "compatible") else [f"Bearer key-of-{provider}"])


def test_a_proxy_that_cannot_be_used_is_named(monkeypatch):
    monkeypatch.setenv("https_proxy", "gopher://127.0.0.1")
    with pytest.raises(OutsideError, match="HTTPS_PROXY"):
        Clients(connect("openai:m", environment=USUAL).target, "k")


def test_our_key_and_address_stay_with_the_provider_that_they_were_set_for():
    environment = USUAL | {
        "COFRINHO_MODEL": "compatible:m",
        "COFRINHO_API_KEY": "ours",
        "COFRINHO_BASE_URL": "http://127.0.0.1:1/v1",
    }
    same, other = (connect(name, environment=environment) for name in ("compatible:n", "anthropic:m"))
    assert (same.key(), same.target.address) == ("ours", "http://127.0.0.1:1/v1")
    assert (other.key(), other.target.address) == ("key-of-anthropic", "https://api.anthropic.com")


def test_a_key_that_is_plainly_another_providers_is_passed_over():
    assert connect("gemini:m", api_key="sk-or-v1-abc", environment=USUAL).key() == "key-of-gemini"
    assert connect("openrouter:m", api_key="sk-or-v1-abc", environment=USUAL).key() == "sk-or-v1-abc"
    assert "OPENAI_API_KEY" in refused("openai:m", api_key="sk-ant-abc")
    assert "OPENAI_API_KEY" in refused("openai:m", api_key="AQ.abc")


@pytest.mark.parametrize("name", ["gpt-5", "openai", "openai:", "openia:m", ":m", "ollama:a\nb"])
def test_a_bad_name_lists_the_providers(name):
    assert ", ".join(PROVIDERS) in refused(name)


@pytest.mark.parametrize("timeout", ["logo", 0, "-1", "nan", "inf", 3601])
def test_a_bad_timeout_is_refused(timeout):
    assert "segundos" in refused("ollama:m", timeout=timeout)


@pytest.mark.parametrize(
    "address",
    [
        *(
            "",
            "localhost:8080",
            "ftp://host",
            "http://",
            "http://host:port",
            "http://[::1",
            "http://a b",
            "http://a..b",
        ),
        *("http://999.1.1.1", "http://ana:senha@host/v1", "http://host/v1?key=senha"),
    ],
)
def test_a_missing_or_bad_address_is_refused_without_being_repeated(address):
    message = refused(base_url=address)
    assert "COFRINHO_BASE_URL" in message
    assert "host" not in message.replace("localhost", "")


@pytest.mark.parametrize("key", ["duas partes", "“aspas”", "a\nb"])
def test_a_key_that_cannot_be_a_header_is_refused_without_being_repeated(key):
    assert key not in refused("openai:m", api_key=key)


@pytest.mark.parametrize(("project", "location"), [("", ""), ("a/b", ""), ("casa", "example.org/")])
def test_vertex_needs_a_project_and_a_plain_location(project, location):
    environment = {"GOOGLE_CLOUD_PROJECT": project, "GOOGLE_CLOUD_LOCATION": location}
    assert "GOOGLE_CLOUD_PROJECT" in refused("vertex:m", api_key="k", environment=environment)


@pytest.mark.parametrize(("provider", "module"), [("anthropic", "anthropic"), ("vertex", "google.auth")])
def test_a_missing_extra_says_how_to_install_it(provider, module, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    assert f".[{provider}]" in refused(f"{provider}:m", base_url="http://127.0.0.1:1", environment=USUAL)


def test_vertex_with_no_key_looks_for_no_credentials_until_a_request():
    assert isinstance(connect("vertex:m", environment=USUAL | {"GOOGLE_CLOUD_PROJECT": "casa-1"}).key, GoogleTokens)


def tokens_from(issuer):
    credentials = Credentials(None, refresh_token="r", token_uri=issuer.url, client_id="c", client_secret="s")
    return GoogleTokens(30, lambda: credentials)


def test_vertex_keeps_a_token_until_it_is_about_to_expire(server):
    server.will(Says("Oi."))
    with serving() as issuer:
        issuer.will(Raw({"access_token": "old", "expires_in": 5}), Raw({"access_token": "new", "expires_in": 3600}))
        model = model_at(server, "vertex", "gemini-x", api_key=tokens_from(issuer))
        for _ in range(3):
            complete(model)

    assert [seen.headers["authorization"] for seen in server.seen] == ["Bearer old", "Bearer new", "Bearer new"]
    assert len(issuer.seen) == 2
    assert server.seen[0].body["model"] == "google/gemini-x"


def test_vertex_says_how_to_log_in_when_no_token_is_given(server):
    server.will(refusal(400, "invalid_grant"))
    with pytest.raises(OutsideError, match="gcloud auth"):
        complete(model_at(server, "vertex", api_key=tokens_from(server)))


def test_a_model_on_vertex_may_name_its_own_publisher(server):
    assert model_at(server, "vertex", "meta/llama").target.model == "meta/llama"


@pytest.mark.parametrize(
    ("setting", "value"), [("temperature", "quente"), ("temperature", 3), ("max_tokens", "1,5"), ("max_tokens", 0)]
)
def test_a_bad_temperature_or_limit_names_its_setting(setting, value):
    assert f"COFRINHO_{setting.upper()}" in refused("ollama:m", **{setting: value})
