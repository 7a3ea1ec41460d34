"""All the repositories of one household, on one transaction."""

from functools import cached_property

from .aggregates import SqlAggregates
from .archive import SqlArchivist
from .changes import SqlChangeLog
from .chats import SqlChats
from .expenses import SqlExpenseBook
from .memory import SqlMemoryStore
from .pairings import SqlPairings
from .rows import Rows
from .statements import SqlStatementBook
from .tokens import SqlTokens


class SqlRecords:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self.aggregates = SqlAggregates(rows)
        self.changes = SqlChangeLog(rows, on_reverse=self.aggregates.forget)
        self.statements = SqlStatementBook(rows)
        self.chats = SqlChats(rows)
        self.memory = SqlMemoryStore(rows)
        self.tokens = SqlTokens(rows)
        self.pairings = SqlPairings(rows)
        self.archivist = SqlArchivist(rows)

    @cached_property
    def expenses(self) -> SqlExpenseBook:
        return SqlExpenseBook(self._rows, self.aggregates.household().currency)
