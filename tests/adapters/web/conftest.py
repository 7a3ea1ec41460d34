from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from cofrinho.testing import MockLanguageModel
from cofrinho.web import create_app
from tests.adapters.web.browsing import browser, phone  # noqa: F401
from tests.adapters.web.visiting import bearer, token_for
from tests.support import TODAY


@pytest.fixture
def visit(sample_db):
    """A client of a new app, with a new token of `member`, and a model that follows the script."""
    with ExitStack() as clients:

        def client(*script, db=sample_db, member="Ana", of=None, today=TODAY, **options):
            app = create_app(db, today=today, **{"model": MockLanguageModel(script)} | options)
            headers = bearer(token_for(db, member, of)) if member else {}
            return clients.enter_context(TestClient(app, headers=headers))

        yield client
