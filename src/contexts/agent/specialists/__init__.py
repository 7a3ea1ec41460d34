"""Agents to which a chat hands a task. They see only the task, and can neither write nor approve."""

from .desk import Desk, Report, Worker
from .registry import DELEGATE_TASK, Specialists
from .specialist import Specialist
from .teams import Manager, Pipeline, Team

__all__ = ["DELEGATE_TASK", "Desk", "Manager", "Pipeline", "Report", "Specialist", "Specialists", "Team", "Worker"]
