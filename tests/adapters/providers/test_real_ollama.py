"""Against a real Ollama, with a model far too small to be useful: this proves the wire, not the answers."""

import json
import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from cofrinho import ChatMessage, ToolCall
from cofrinho.adapters.models.providers import connect
from cofrinho.shared import OutsideError
from tests.adapters.providers.support import DECLARED, complete, turn
from tests.needs import missing
from tests.postgres import free_port

# The model cannot choose a tool. So this template shows it no conversation, only an answer to copy: a call when it has
# tools and the user spoke last, and else words. Ollama still reads the whole request, and parses the call itself.
WITH_TOOLS = """\
{{- $last := "" }}{{ range .Messages }}{{ $last = .Role }}{{ end }}
{{- $answer := "Bom dia" }}
{{- if and .Tools (eq $last "user") }}{{ $answer = `Call double {"number": 4}` }}{{ end }}
{{- range 5 }}<|im_start|>user
Again<|im_end|>
<|im_start|>assistant
{{ $answer }}<|im_end|>
{{ end }}<|im_start|>user
Again<|im_end|>
<|im_start|>assistant
{{ if false }}{{ range .Messages }}{{ if .ToolCalls }}Call
{{- range .ToolCalls }} {{ .Function.Name }} {{ .Function.Arguments }}{{ end }}
{{- end }}{{ end }}{{ end }}"""
WITHOUT_TOOLS = "{{ .Prompt }}"
# One thread, since several spin while they wait for each other on a busy machine.
# `top_k` makes it repeatable: through /v1, a Modelfile's temperature is not obeyed.
PARAMETERS = ["top_k 1", "num_thread 1", "stop <|im_end|>"]
pytestmark = pytest.mark.slow


@contextmanager
def running(program, environment):
    server = subprocess.Popen([program, "serve"], env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        for _ in range(300):
            if subprocess.run([program, "list"], env=environment, capture_output=True).returncode == 0:
                break
            time.sleep(0.1)
        yield
    finally:
        server.terminate()
        server.wait()


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = Path(os.environ.get("OLLAMA_TEST_DIR") or missing("Ollama (OLLAMA_TEST_DIR)")).resolve()
    program, home, host = folder / "server/bin/ollama", tmp_path_factory.mktemp("ollama"), f"127.0.0.1:{free_port()}"
    environment = {"HOME": str(home), "OLLAMA_HOST": host, "OLLAMA_NO_CLOUD": "1"}
    with running(program, environment):
        for name, source, template in [
            ("tiny:135m", folder / "model", WITH_TOOLS),
            ("plain", "tiny:135m", WITHOUT_TOOLS),
        ]:
            lines = [f"FROM {source}", f'TEMPLATE """{template}"""', *(f"PARAMETER {each}" for each in PARAMETERS)]
            (home / "Modelfile").write_text("\n".join(lines))
            subprocess.run([program, "create", name], env=environment, cwd=home, check=True, capture_output=True)
        yield f"http://{host}"


def model_at(address, name="ollama:tiny:135m"):
    return connect(name, base_url=address, environment={})


def test_a_call_that_ollama_parsed_is_run_and_its_result_taken_back(address):
    answer = turn(model_at(address))
    assert [(run.name, run.result) for run in answer.tool_calls] == [("double", {"twice": 8})]
    assert answer.reply.content == "Bom dia"
    assert min(answer.usage.input_tokens, answer.usage.output_tokens) > 0


def test_ollamas_stream_gives_the_same_call_and_the_same_words(address):
    pieces = []
    (call,) = complete(model_at(address), tools=DECLARED, on_text=pieces.append).tool_calls
    response = complete(model_at(address), on_text=pieces.append)
    assert (call.name, call.args) == ("double", {"number": 4})
    assert "".join(pieces).strip() == response.content == "Bom dia"
    assert response.usage.output_tokens > 0


def test_on_the_last_round_ollama_answers_in_words(address):
    response = complete(model_at(address), tools=DECLARED, may_call_tools=False)
    assert (response.tool_calls, response.finish_reason, response.model) == ((), "stop", "tiny:135m")
    assert response.content == "Bom dia"


def test_a_history_with_a_broken_call_is_taken(address):
    call = ToolCall("no such tool", id="call_1", malformed=True)
    history = ChatMessage.user("oi"), ChatMessage.assistant(tool_calls=[call]), ChatMessage.tool(call, {"error": {}})
    assert complete(model_at(f"{address}/v1", "compatible:tiny:135m"), *history, tools=DECLARED).content


@pytest.mark.parametrize(
    ("name", "path", "told"),
    [
        ("absent", "", "ollama pull absent"),
        ("plain", "", "não usa ferramentas"),
        ("tiny:135m", "/v2", "Não achei a API"),
    ],
)
def test_ollamas_own_errors_are_recognised(address, name, path, told):
    with pytest.raises(OutsideError, match=told):
        complete(model_at(address + path, f"ollama:{name}"), tools=DECLARED)


def test_the_command_line_survives_a_model_that_makes_no_sense(address, cli, sample_db):
    """The household has no tool called `double`."""
    settings = {"COFRINHO_MODEL": "ollama:tiny:135m", "COFRINHO_BASE_URL": address}
    done = cli("ask", "quanto a gente tem de orçamento esse mês?", "--json", db=sample_db, **settings)
    assert (done.returncode, done.stderr) == (0, "")
    answer = json.loads(done.stdout)
    assert answer["reply"]
    assert answer["pending"] == []
