"""The pages, one module each. Their addresses are Portuguese, and are not part of the public interface."""

from . import actions, chat, goals, month, plan, signing, statement

ROUTERS = tuple(module.router for module in (signing, chat, month, goals, statement, plan, actions))
