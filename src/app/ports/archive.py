"""The whole of a household, as it leaves one store and enters another."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol, TypeAlias

from attrs import frozen

Tables: TypeAlias = Mapping[str, Iterable[dict[str, Any]]]
"""A household's rows as they are stored, under the names of their tables."""


@frozen
class Archive:
    name: str
    currency: str
    timezone: str
    tables: Tables


class Archivist(Protocol):
    def dump(self) -> Tables:
        """Every row of the household but its credentials, read while the transaction lasts."""

    def load(self, tables: Tables) -> None:
        """Into a household with no rows yet. Raises `BadExport` for any row that this store could not have written."""
