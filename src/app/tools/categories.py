"""Filing: rules for new expenses, and renaming a category."""

from pydantic import Field

from ...contexts.agent.wire import Arguments, Name
from ...contexts.budget import Rule, existing_category, find_category
from ..books import Books
from ..phrases import changes
from .operation import Done, write


class AddRuleArguments(Arguments):
    contains: Name = Field(description="Text in a description")
    category: Name


def add_rule(books: Books, args: AddRuleArguments) -> Done:
    rule = Rule(args.contains, existing_category(args.category, books.categories))
    books.save(books.budget.add_rule(rule))
    return Done(args.completed(category=rule.category), changes.rule_added(rule))


class RenameCategoryArguments(Arguments):
    old: Name = Field(alias="from")
    new: Name = Field(alias="to")


def rename_category(books: Books, args: RenameCategoryArguments) -> Done:
    old = find_category(args.old, books.categories, exactly=True)
    others = books.categories - {old}
    new = existing_category(args.new, others)
    books.save(books.budget.rename_category(old, new))
    books.expenses.rename_category(old, new)
    return Done(args.completed(old=old, new=new), changes.category_renamed(old, new, merged=new in others))


OPERATIONS = (
    write("addRule", "Criar uma regra de categoria", "File future expenses by text in their description.", add_rule),
    write(
        "renameCategory",
        "Renomear uma categoria",
        "Rename a category everywhere; merges it when the new name exists.",
        rename_category,
    ),
)
