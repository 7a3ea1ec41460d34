"""The pages, one module each. Their addresses are Portuguese, and are not part of the public interface."""

from . import (
    accounts,
    actions,
    chat,
    devices,
    expenses,
    goals,
    history,
    household,
    lines,
    month,
    plan,
    settling,
    signing,
    statement,
    today,
)

_TABS = (today, month, expenses, settling, chat, plan, goals, accounts, statement, lines)
ROUTERS = tuple(module.router for module in (signing, *_TABS, history, household, devices, actions))
