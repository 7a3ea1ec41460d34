"""The tools' specs run in memory."""

import pytest

from cofrinho import Cofrinho
from tests.support import MEMBERS, TODAY, fill


@pytest.fixture
def empty():
    return Cofrinho.create(":memory:", members=MEMBERS, today=TODAY)


@pytest.fixture
def casa():
    fill(casa := Cofrinho.create(":memory:", members=MEMBERS, today=TODAY))
    return casa
