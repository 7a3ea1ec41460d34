"""Agents to which a chat hands a task. They see only the task, and can neither write nor approve."""

from .registry import DELEGATE_TASK, Specialists
from .specialist import Specialist
from .teams import Manager, Pipeline, Team
from .worker import Report, TaskContext, Worker

__all__ = [
    "DELEGATE_TASK",
    "Manager",
    "Pipeline",
    "Report",
    "Specialist",
    "Specialists",
    "TaskContext",
    "Team",
    "Worker",
]
