"""The first promise: a program written against a release keeps working."""

from tests.compatibility.surface import DEMANDS, facts, recorded


def test_nothing_public_has_disappeared_or_changed():
    assert sorted(fact for fact in recorded() - facts() if not DEMANDS.search(fact)) == []


def test_nothing_that_exists_asks_more_of_its_callers():
    old = recorded()
    owners = {fact.partition(":")[0] for fact in old}

    def owner(fact):
        return max(DEMANDS.sub("", fact).rpartition(mark)[0] for mark in ".( ")

    assert sorted(fact for fact in facts() - old if DEMANDS.search(fact) and owner(fact) in owners) == []


def test_whatever_is_new_was_made_public_on_purpose():
    assert sorted(facts() - recorded()) == [], "it will be kept for good; if so: python -m tests.compatibility.surface"
