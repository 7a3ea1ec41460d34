import multiprocessing
from contextlib import closing

import pytest

from cofrinho import Cofrinho
from cofrinho.adapters.storage.sql import SqlStore
from tests.adapters.storage.databases import copy_household
from tests.support import TODAY


@pytest.fixture
def store(database):
    with closing(SqlStore.open(database, create=True)) as store:
        yield store


@pytest.fixture
def furnished(sample_db, database):
    """A database of each kind that holds the sample household, whose name and id are "casa"."""
    return copy_household(sample_db, database, "casa")


@pytest.fixture
def stored(furnished):
    with Cofrinho.open(furnished, household="casa", today=TODAY) as casa:
        yield casa


@pytest.fixture(scope="session")
def processes():
    """Real processes, forked from one that has paid for the imports and holds no connection."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["cofrinho.facade", "cofrinho.adapters.storage.sql", "psycopg", "pytest"])
    return context
