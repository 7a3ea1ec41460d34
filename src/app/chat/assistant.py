"""All that a household's chat works with: the model, the tools with their policy, the memory, the specialists."""

from collections.abc import Mapping

from attrs import evolve, frozen

from ...contexts.agent import LanguageModel, Permission, Persona, Tool, Toolbox
from ...contexts.agent.chat import AgentChat
from ...contexts.agent.specialists import DELEGATE_TASK, Specialists
from ...contexts.agent.toolbox import Decide
from ..features.memory.memories import Memories
from ..features.memory.tools import memory_operations
from ..features.operation import Once, Operation
from ..tenant import Tenant
from ..tools import OPERATIONS
from .events import logged, watch_tool


@frozen(kw_only=True)
class Assistant:
    model: LanguageModel
    host_tools: tuple[Tool, ...]
    permissions: Mapping[str, Permission | Decide]
    persona: Persona | None
    memories: Memories
    learn: bool
    specialists: Specialists
    timeout: float | None

    @property
    def operations(self) -> tuple[Operation, ...]:
        return (*OPERATIONS, *memory_operations(self.memories))

    def toolbox(self, tenant: Tenant, once: Once | None = None) -> Toolbox:
        return Toolbox(self._tools(tenant, once), self._policy, watch_tool)

    def gate(self, tenant: Tenant) -> Toolbox:
        """Refuses what the toolbox would refuse, and runs nothing."""
        return Toolbox((evolve(tool, run=lambda *_: {}) for tool in self._tools(tenant, None)), self._policy)

    def agent(self, tenant: Tenant, once: Once | None) -> AgentChat:
        tools = self._tools(tenant, once)
        return AgentChat(
            self.model, tools, persona=self.persona, permissions=self._policy, watch=watch_tool, timeout=self.timeout
        )

    @property
    def _policy(self) -> Mapping[str, Permission | Decide]:
        if self.specialists.enabled and self.specialists.list():
            return self.permissions
        return {**self.permissions, DELEGATE_TASK.name: "deny"}

    def _tools(self, tenant: Tenant, once: Once | None) -> list[Tool]:
        tools = [*(operation.tool(tenant, once) for operation in self.operations), *self.host_tools]
        return [*tools, self.specialists.tool(self.model, tools, self.permissions, watch_tool, watched=logged)]
