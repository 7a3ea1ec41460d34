"""The examples, the weights and the manual stay in step with the code."""

import json
import re

import pytest

from cofrinho.adapters.models.offline import phrases, training
from cofrinho.adapters.models.offline.classifier import LEARNT, Classifier, classifier
from cofrinho.adapters.models.offline.filling import FORMS
from cofrinho.adapters.models.offline.spotting import read, vocabulary
from tests.adapters.offline.test_spotting import HOME
from tests.support import ROOT

MANUAL = re.findall(r"^\| (`.+`) \| `(\w+)` \|$", (ROOT / "docs/chat.md").read_text(encoding="utf-8"), re.MULTILINE)


def test_the_weights_were_learnt_from_the_current_examples_and_vocabulary():
    assert json.loads(LEARNT.read_text(encoding="utf-8"))["fingerprint"] == training.fingerprint()


def test_training_is_repeatable_and_learns_from_its_examples():
    labelled = [("before", "oi"), ("after", "hein"), ("income", "qual a renda"), ("settlement", "quem deve")]
    learnt = training.learn(labelled)
    small = Classifier(tuple(learnt["intents"].split()), learnt["weights"], classifier().lexicon)
    assert learnt == training.learn(labelled)
    assert next(iter(small.rank(read("quem me deve", HOME, small.lexicon)))) == "settlement"


def test_every_tool_has_examples_and_a_form(casa):
    assert {tool.name for tool in casa.tools} == set(FORMS)
    assert set(classifier().intents) == {*FORMS, *phrases.TALK, "more", "explain"}
    assert set(vocabulary().signs) <= set(classifier().intents)


def test_every_cue_that_the_code_asks_for_exists():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "src/adapters/models/offline").rglob("*.py"))
    calls = re.findall(r"\.(?:says|matches|within|without|after)\(([^()]*)\)", code)
    asked = {name for call in calls for name in re.findall(r'"([a-z0-9]+)"', call)}
    assert "refund" in asked
    assert asked <= set(vocabulary().cues)


@pytest.mark.parametrize(("texts", "tool"), MANUAL, ids=[tool for _, tool in MANUAL])
def test_the_manuals_examples_reach_their_tool(casa, texts, tool):
    for text in re.findall(r"`([^`]+)`", texts):
        answer = casa.ask_sync(text, member="Gabriel", chat_id=text)
        assert {call.name for call in answer.pending or answer.tool_calls if not getattr(call, "failed", 0)} == {tool}
        assert not answer.grounding.unconfirmed
