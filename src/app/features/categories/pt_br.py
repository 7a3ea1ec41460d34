"""What this feature says to the couple."""

from ....contexts.budget import Rule


def rule_added(rule: Rule) -> str:
    return f'Regra: os próximos gastos com "{rule.contains}" vão para {rule.category}.'


def category_renamed(old: str, new: str, *, merged: bool) -> str:
    return f"A categoria {old} {'se junta a' if merged else 'passa a se chamar'} {new}."
