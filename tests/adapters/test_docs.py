"""The manual is run, so it cannot drift from the product."""

import re
import runpy
import subprocess
import sys

import pytest

from cofrinho import Cofrinho
from cofrinho.app.sample import MEMBERS, sample_calls
from tests.support import ROOT, TODAY

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.M | re.S)


def python(*arguments, cwd):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, cwd=cwd)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("page", ["README.md", "docs/embedding.md", "docs/agent.md"])
def test_the_python_on_a_page_runs(page, tmp_path):
    code = "\n".join(blocks(page, "python"))
    assert "assert" in code
    python("-c", code, cwd=tmp_path)


@pytest.mark.parametrize(
    ("example", "shows"),
    [
        ("embedded_domain.py", ["tight R$ 1.000,00", "replaced", "R$ 9.000,00"]),
        ("own_model.py", ["R$ 2.500,00"]),
        ("own_tool.py", ["Limpeza: R$ 180,00", "Não há um comprovante chamado ../casa.db"]),
    ],
)
def test_an_example_runs(example, shows, tmp_path):
    shown = python(ROOT / "examples" / example, cwd=tmp_path)
    assert all(text in shown for text in shows)


def test_the_exchange_in_the_readme_is_what_the_demo_household_says(empty):
    for tool, args in sample_calls(TODAY):
        empty.call(tool, args)
    (exchange,) = blocks("README.md", "text")
    turns = re.findall(rf"^{MEMBERS[0]}> (.*?)\n(.*?)(?=^{MEMBERS[0]}> |\Z)", exchange, re.M | re.S)
    assert len(turns) > 1
    for said, reply in turns:
        assert empty.ask_sync(said, member=MEMBERS[0], chat_id="c").reply.content.split() == reply.split()


@pytest.mark.parametrize("page", ["docs/first-month.md", "docs/primeiro-mes.md"])
def test_every_message_in_the_guide_does_what_it_says(page, empty_db):
    messages = re.findall(r"^\| `(.+?)` \|.*`(\w+)` \|$", (ROOT / page).read_text(encoding="utf-8"), re.M)
    assert len(messages) > 15
    with Cofrinho.open(empty_db, today=TODAY) as casa:
        for text, tool in messages:
            answer = casa.ask_sync(text, member="Gabriel", chat_id="c")
            if answer.pending:
                answer = casa.ask_sync("sim", member="Gabriel", chat_id="c")
            assert (text, [(run.name, run.failed) for run in answer.tool_calls[-1:]]) == (text, [(tool, False)])


def test_the_page_on_tools_is_the_one_that_their_declarations_give():
    writer = runpy.run_path(str(ROOT / "docs/write_tools.py"))
    assert writer["PAGE"].read_text(encoding="utf-8") == writer["page"](), "run `make docs`"


def test_every_link_between_pages_leads_somewhere():
    links = [
        (page, target)
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert [(page.name, target) for page, target in links if not (page.parent / target).exists()] == []


def test_importing_the_package_loads_no_slow_library(tmp_path):
    loaded = set(python("-c", "import sys; from cofrinho import *; print(*sys.modules)", cwd=tmp_path).split())
    assert "cofrinho.facade" in loaded
    assert not loaded & {"openai", "anthropic", "sqlalchemy", "alembic", "fastapi", "typer", "rich"}
