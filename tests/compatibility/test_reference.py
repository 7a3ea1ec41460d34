"""The API reference is whole: it has every public name, each is described, and none mentions a private type."""

import re

from docs.write_api import MODULES, PAGE, declaration, definition, members, page

PUBLIC = [definition(module, name) for module in MODULES for name in module.__all__]


def private_types_in(found):
    named = re.findall(r"\b_?[A-Z]\w*[a-z]\w*", re.sub(r"'[^']*'", "", declaration(found)))
    ours = filter(None, (definition(found.module, word) for word in named))
    return [each for each in ours if each not in PUBLIC and "TypeVar(" not in declaration(each)]


def test_the_page_is_the_one_that_the_docstrings_give():
    assert PAGE.read_text(encoding="utf-8") == page(), "run `make docs`"


def test_every_public_name_says_what_it_is():
    assert [each.name for each in PUBLIC if not each.about] == []


def test_every_type_in_a_public_signature_is_public():
    leaks = {
        f"{private.module.__name__}.{private.name}, in {owner.name}"
        for owner in PUBLIC
        for each in (owner, *members(owner))
        for private in private_types_in(each)
    }
    assert sorted(leaks) == []
