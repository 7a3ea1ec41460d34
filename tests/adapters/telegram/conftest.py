from contextlib import closing

import pytest

from cofrinho import bootstrap
from cofrinho.app.pairing import Pairing
from tests.adapters.telegram.bot import ANA, GABRIEL, Bot
from tests.adapters.telegram.fake import FakeTelegram


@pytest.fixture
def telegram(monkeypatch):
    with closing(FakeTelegram()) as fake:
        monkeypatch.setenv("COFRINHO_TELEGRAM_URL", fake.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield fake
    assert fake.faults == []


@pytest.fixture
def pairing(sample_db):
    home = bootstrap.open_tenant(sample_db)
    with closing(home.store):
        yield Pairing(home, "telegram")


@pytest.fixture
def idle(telegram, sample_db):
    """A bot that is not started, and with which nobody is paired."""
    bot = Bot(telegram, sample_db)
    yield bot
    if bot.process:
        bot.stop()


@pytest.fixture
def paired(idle, pairing):
    """A bot that is not started, with which Gabriel and Ana are paired."""
    for account, member in ((GABRIEL, "Gabriel"), (ANA, "Ana")):
        pairing.redeem(str(account), pairing.issue(member))
        idle.telegram.started.add(account)
    return idle


@pytest.fixture
def bot(paired):
    return paired.start()


@pytest.fixture
def added(casa):
    """The expenses beyond the sample's, as (description, amount, payer)."""

    def listed():
        return casa.call("listExpenses", {"month": "2026-08", "limit": 50})["expenses"]

    known = {each["id"] for each in listed()}
    return lambda: sorted(
        (each["description"].lower(), each["amount"]["amount"], each["paidBy"])
        for each in listed()
        if each["id"] not in known
    )
