"""The use cases, and their declarations as tools."""

from ....contexts.budget import Rule, existing_category, find_category
from ...unit_of_work import UnitOfWork
from ..operation import Done, write
from . import pt_br
from .schemas import AddRuleArguments, RenameCategoryArguments


def add_rule(uow: UnitOfWork, args: AddRuleArguments) -> Done:
    rule = Rule(args.contains, existing_category(args.category, uow.categories))
    uow.save(uow.budget.add_rule(rule))
    return Done(args.completed(category=rule.category), pt_br.rule_added(rule))


def rename_category(uow: UnitOfWork, args: RenameCategoryArguments) -> Done:
    old = find_category(args.old, uow.categories, exactly=True)
    others = uow.categories - {old}
    new = existing_category(args.new, others)
    uow.save(uow.budget.rename_category(old, new))
    uow.expenses.rename_category(old, new)
    return Done(args.completed(old=old, new=new), pt_br.category_renamed(old, new, merged=new in others))


OPERATIONS = (
    write(
        "addRule",
        "Criar uma regra de categoria",
        "File future expenses by text in their description.",
        add_rule,
        cues="regra sempre",
    ),
    write(
        "renameCategory",
        "Renomear uma categoria",
        "Rename a category everywhere; merges it when the new name exists.",
        rename_category,
        cues="renomeia categoria junta nome",
    ),
)
