"""What the tests run in other processes."""

import os
import resource
import signal
from contextlib import nullcontext

from cofrinho import Cofrinho, CofrinhoError
from cofrinho.app.ports.tables import Column, Table
from cofrinho.app.repositories.columns import ID
from cofrinho.app.repositories.schema import TABLES, current_format
from tests.adapters.storage.databases import before_step, is_sqlite, listening, with_pragma
from tests.support import MEMBERS, TODAY


def killed_at(step, database, method, arguments, options):
    """With almost no cache, SQLite writes into the file itself before it commits, which is the hard case."""
    with (
        with_pragma("cache_size = 1") if is_sqlite(database) else nullcontext(),
        Cofrinho.open(database, today=TODAY) as casa,
        before_step(step, lambda _: os.kill(os.getpid(), signal.SIGKILL), storing_only=True),
    ):
        getattr(casa, method)(*arguments, **options)


def say_yes(database, together):
    """Meets the other process once both have read that the call is waiting, and before either has run it."""
    with Cofrinho.open(database, today=TODAY) as casa, before_first_write(together.wait):
        return casa.ask_sync("sim", member="Ana", chat_id="c").reply.content


def before_first_write(act):
    pending = [act]

    def watch(_, __, text, *rest):
        if pending and (text == "BEGIN IMMEDIATE" or "advisory" in text):
            pending.pop()(timeout=60)

    return listening("before_cursor_execute", watch)


def write_many(database, together, count):
    """The extras add up in one row, so a lost update would show."""
    with Cofrinho.open(database, today=TODAY) as casa:
        together.wait(timeout=60)
        for _ in range(count):
            casa.call("recordExpense", {"amount": 1, "description": "Corrida", "category": "Corrida"})
            casa.call("planExpense", {"category": "Corrida", "amount": 1, "once": True})
            casa.call("spending")


def found(database, together, name):
    together.wait(timeout=60)
    try:
        Cofrinho.create(database, name=name, members=MEMBERS).close()
    except CofrinhoError as error:
        return error.code
    return "founded"


def with_files_of_at_most(size, work, *arguments):
    """Gives the name of the error, if there is one. The limit holds for this process alone."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
    try:
        work(*arguments)
    except CofrinhoError as error:
        return type(error).__name__


def record_a_long_purchase(database):
    with Cofrinho.open(database, today=TODAY) as casa:
        casa.call("recordExpense", {"amount": 420000, "description": "Apartamento", "installments": 420})


def open_as_a_later_version(database):
    TABLES["pets"] = Table("pets", [Column("id", ID)], since=current_format() + 1)
    Cofrinho.open(database).close()
