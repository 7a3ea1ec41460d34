"""The tools of one household with their policy: ours, bound to its store, and the host's own."""

from collections.abc import Mapping

from attrs import frozen

from ...contexts.agent import Permission, Tool, Toolbox
from ..home import Home
from ..tools import OPERATIONS
from ..tools.operation import Once


@frozen
class Kit:
    host_tools: tuple[Tool, ...]
    permissions: Mapping[str, Permission]

    def tools(self, home: Home, once: Once | None = None) -> list[Tool]:
        return [*(operation.tool(home, once) for operation in OPERATIONS), *self.host_tools]

    def toolbox(self, home: Home, once: Once | None = None) -> Toolbox:
        return Toolbox(self.tools(home, once), self.permissions)
