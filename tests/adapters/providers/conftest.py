import google.auth
import pytest

from tests.adapters.providers.server import serving
from tests.adapters.providers.support import PROVIDERS, model_at


@pytest.fixture(autouse=True)
def _no_google_discovery(monkeypatch):
    """It would end at a metadata address."""
    monkeypatch.setattr(google.auth, "default", lambda **_: pytest.fail("Google's credentials were searched for"))


@pytest.fixture
def server():
    with serving() as running:
        yield running


@pytest.fixture(params=PROVIDERS)
def provider(request):
    return request.param


@pytest.fixture(params=[*PROVIDERS, "openai by Responses"])
def model(request, server):
    """A model of each provider and dialect, served by `server`."""
    provider, _, api = request.param.partition(" by ")
    server.responses_only = bool(api)
    return model_at(server, provider)
