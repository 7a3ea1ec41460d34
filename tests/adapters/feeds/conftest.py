import pytest

from tests.adapters.feeds.fakes import FakeBancoCentral, FakePluggy, serving


@pytest.fixture
def pluggy(monkeypatch):
    with serving(FakePluggy()) as fake:
        monkeypatch.setenv("COFRINHO_PLUGGY_URL", fake.url)
        yield fake


@pytest.fixture
def bcb(monkeypatch):
    with serving(FakeBancoCentral()) as fake:
        monkeypatch.setenv("COFRINHO_BCB_URL", fake.url)
        yield fake
