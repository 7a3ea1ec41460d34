"""A household in memory has everything, and needs neither a file nor SQLAlchemy."""

import subprocess
import sys

import pytest

from cofrinho import Cofrinho
from cofrinho.app.errors import NoHousehold

SCRIPT = """
import io, sys
from cofrinho import Cofrinho

casa = Cofrinho.create(":memory:", members=["Ana", "Rui"])
casa.ask_sync("gastei 45,90 no uber", member="Ana", chat_id="c")
casa.ask_sync("sim", member="Ana", chat_id="c")
casa.import_statement("Data;Descrição;Valor\\n01/07/2026;Quitanda;-12,37\\n".encode(), name="extrato.csv")
casa.export(exported := io.BytesIO())
twin = Cofrinho.restore(":memory:", exported.getvalue())
twin.call("undo")
for each in (casa, twin):
    print(each.call("spending", {"until": "2199-01-01"})["total"]["amount"], len(each.history()))
print("sqlalchemy" in sys.modules)
"""


def test_the_chat_an_import_a_restore_and_an_undo_write_no_file_and_import_no_sqlalchemy(tmp_path):
    done = subprocess.run([sys.executable, "-c", SCRIPT], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.split("\n") == ["58.27 2", "45.9 3", "False", ""], done.stderr
    assert list(tmp_path.iterdir()) == []


def test_each_one_is_new_and_so_none_can_be_opened():
    with pytest.raises(NoHousehold):
        Cofrinho.open(":memory:")


def test_the_command_line_refuses_it_since_all_would_be_lost(cli):
    done = cli("init", "--member", "Ana", db=":memory:")
    assert (done.returncode, "caminho de um arquivo" in done.stderr) == (2, True)
