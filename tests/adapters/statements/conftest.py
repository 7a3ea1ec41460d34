import pytest


@pytest.fixture
def carded(empty):
    """An empty household with Gabriel's Nubank, which closes on the 3rd and is due on the 10th."""
    empty.call("addCard", {"name": "Nubank", "closingDay": 3, "dueDay": 10, "owner": "Gabriel"})
    return empty
