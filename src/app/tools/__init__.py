"""The tools of a stored household. A tool finds things by name and shapes a result; the rules are the contexts'."""

from . import bills, cards, categories, expenses, goals, imported, members, plan, planning, spending, undo
from .operation import Operation

OPERATIONS: tuple[Operation, ...] = tuple(
    operation
    for module in (plan, spending, expenses, bills, cards, categories, imported, members, goals, planning, undo)
    for operation in module.OPERATIONS
)
