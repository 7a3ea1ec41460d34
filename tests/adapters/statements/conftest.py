import pytest

from cofrinho import Cofrinho
from tests.support import MEMBERS, TODAY


@pytest.fixture
def carded(empty):
    """An empty household with Gabriel's Nubank, which closes on the 3rd and is due on the 10th."""
    empty.call("addCard", {"name": "Nubank", "closingDay": 3, "dueDay": 10, "owner": "Gabriel"})
    return empty


@pytest.fixture
def memory():
    """An empty household that is kept in memory."""
    return Cofrinho.create(":memory:", members=MEMBERS, today=TODAY)
