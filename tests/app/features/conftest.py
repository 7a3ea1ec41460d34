"""The tools' specs run in memory."""

import pytest

from cofrinho import Cofrinho
from tests.support import MEMBERS, TODAY, fill, living


@pytest.fixture
def empty():
    return Cofrinho.create(":memory:", members=MEMBERS, today=TODAY)


@pytest.fixture
def casa():
    fill(casa := Cofrinho.create(":memory:", members=MEMBERS, today=TODAY))
    return casa


@pytest.fixture
def life():
    return living()


@pytest.fixture(scope="session")
def shared_life():
    """For specs that change nothing."""
    return living()
