"""The forms, the weights and the manual stay in step with the code."""

import re
from pathlib import Path

import pytest

from cofrinho.adapters.models.offline import training
from cofrinho.adapters.models.offline.classifier import LEARNT, Classifier, classifier
from cofrinho.adapters.models.offline.dialogue import Thread, understand
from cofrinho.adapters.models.offline.forms import forms
from cofrinho.adapters.models.offline.spotting import patterns, read, vocabulary
from tests.adapters.offline.test_spotting import HOME
from tests.support import ROOT

MANUAL = re.findall(r"^\| (`.+`) \| `(\w+)` \|$", (ROOT / "docs/chat.md").read_text(encoding="utf-8"), re.MULTILINE)
SOURCE = ROOT / "src/adapters/models/offline"


def test_the_weights_were_learnt_from_the_current_examples_words_and_code():
    assert classifier().fingerprint == training.fingerprint()


def test_the_weights_stay_small():
    assert len(LEARNT.read_bytes()) < 700_000


def test_training_is_repeatable_and_learns_from_its_examples():
    labelled = [("income", "qual a renda"), ("settlement", "quem deve"), ("undo", "desfaz isso")] * 4
    packed = training.learn(labelled)
    small = Classifier.unpacked(packed)
    odds = small.rank(read("quem me deve", HOME, small.lexicon))
    assert packed == training.learn(labelled)
    assert max(odds, key=odds.get) == "settlement"


def test_every_tool_has_a_form_that_knows_whether_it_writes(casa):
    assert {tool.name: tool.writes for tool in casa.tools}.items() <= {n: f.writes for n, f in forms().items()}.items()
    assert set(classifier().names) == set(forms())
    assert {name for form in forms().values() for name in (*form.kin, form.finds) if name} <= set(forms())


def test_every_list_that_a_pattern_names_exists():
    texts = [path.read_text("utf-8").partition("examples = ")[0] for path in SOURCE.rglob("*.toml")]
    texts += [
        re.sub(r'^\s*@.*|""".*"""', "", path.read_text("utf-8"), flags=re.MULTILINE) for path in SOURCE.rglob("*.py")
    ]
    named = {name for text in texts for name in re.findall(r"(?<![\w`])@([a-z]+)", text)}
    assert "refund" in named
    assert named <= set(vocabulary().lists)


@pytest.mark.parametrize(("texts", "tool"), MANUAL, ids=[tool for _, tool in MANUAL])
def test_the_manuals_examples_reach_their_tool(casa, texts, tool):
    for text in re.findall(r"`([^`]+)`", texts):
        answer = casa.ask_sync(text, member="Gabriel", chat_id=text)
        assert {call.name for call in answer.pending or answer.tool_calls if not getattr(call, "failed", 0)} == {tool}
        assert not answer.grounding.unconfirmed


@pytest.mark.parametrize("changed", ["spotting/numbers.py", "classifier.py", "training.py"])
def test_a_change_to_the_code_that_makes_features_stales_the_weights(monkeypatch, changed):
    read_text = Path.read_text
    monkeypatch.setattr(
        Path, "read_text", lambda path, **how: read_text(path, **how) + "pass" * path.as_posix().endswith(changed)
    )
    assert training.fingerprint() != classifier().fingerprint


@pytest.mark.parametrize("part", ["uber 20 e ", "quanto foi de mercado, ", "não sei mas acho que ", "1 "])
def test_the_work_grows_in_proportion_to_the_message(monkeypatch, part):
    steps, fits = [0], patterns._Step.fits

    def counted(step, token):
        steps[0] += 1
        return fits(step, token)

    def work(repeats):
        steps[0] = 0
        understand(read(part * repeats, HOME, classifier().lexicon), Thread((), None, ()))
        return steps[0]

    monkeypatch.setattr(patterns._Step, "fits", counted)
    assert work(16) < 6 * work(4)
