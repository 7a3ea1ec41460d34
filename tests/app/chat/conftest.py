from datetime import UTC, datetime, timedelta

import pytest

from cofrinho import Cofrinho
from cofrinho.testing import MockLanguageModel
from tests.support import TODAY


class Clock:
    def __init__(self):
        self.now = datetime(2026, 8, 10, 15, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **how_long):
        self.now += timedelta(**how_long)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def scripted(sample_db, clock):
    """Opens the sample household anew, as after a restart, with a model that follows the script."""
    opened = []

    def start(*script, **options):
        model = MockLanguageModel(script)
        opened.append(Cofrinho.open(sample_db, today=TODAY, clock=clock, model=model, **options))
        return opened[-1], model

    yield start
    for casa in opened:
        casa.close()
