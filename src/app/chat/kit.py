"""All that a household's chat works with: the model, the tools with their policy, the memory, the specialists."""

from collections.abc import Mapping

from attrs import frozen

from ...contexts.agent import AgentChat, LanguageModel, Permission, Persona, Tool, Toolbox
from ...contexts.agent.specialists import DELEGATE_TASK, Specialists
from ..home import Home
from ..remembering import Memories
from ..tools import OPERATIONS
from ..tools.operation import Once, Operation, Write
from .events import watch_tool
from .memory_tools import FORGET, RECALL, REMEMBER, memory_operations

DECLARATIONS = (*(operation.declaration for operation in OPERATIONS), REMEMBER, RECALL, FORGET, DELEGATE_TASK)
"""Every tool of our own."""


@frozen(kw_only=True)
class Kit:
    model: LanguageModel
    host_tools: tuple[Tool, ...]
    permissions: Mapping[str, Permission]
    persona: Persona | None
    memories: Memories
    learn: bool
    specialists: Specialists

    def toolbox(self, home: Home, once: Once | None = None) -> Toolbox:
        return Toolbox(self._tools(home, once), self._policy, watch_tool)

    def agent(self, home: Home, once: Once | None) -> AgentChat:
        tools = self._tools(home, once)
        return AgentChat(self.model, tools, persona=self.persona, permissions=self._policy, watch=watch_tool)

    def writes_in_a_transaction(self, name: str) -> bool:
        return any(isinstance(each, Write) and each.declaration.name == name for each in self._operations)

    @property
    def _operations(self) -> tuple[Operation, ...]:
        return (*OPERATIONS, *memory_operations(self.memories))

    @property
    def _policy(self) -> Mapping[str, Permission]:
        if self.specialists.enabled and self.specialists.list():
            return self.permissions
        return {**self.permissions, DELEGATE_TASK.name: "deny"}

    def _tools(self, home: Home, once: Once | None) -> list[Tool]:
        tools = [*(operation.tool(home, once) for operation in self._operations), *self.host_tools]
        return [*tools, self.specialists.tool(self.model, tools, self.permissions, watch_tool)]
