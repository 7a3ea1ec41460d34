"""Windows, macOS and an embedded interpreter, imitated."""

import json
import mimetypes
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import PureWindowsPath

import pytest
from fastapi.testclient import TestClient

from cofrinho import CofrinhoError
from cofrinho.adapters.storage.sql.sqlite import uri_of
from cofrinho.web import create_app
from tests.adapters.statements.files import xlsx
from tests.support import TODAY

LOCALES = {
    "windows": {"PYTHONIOENCODING": "cp1252"},
    "ascii": {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
}


@pytest.mark.parametrize("locale", LOCALES)
def test_pipes_carry_utf8_under_any_locale(empty_db, locale):
    def run(*arguments, stdin=b""):
        command = [sys.executable, "-m", "cofrinho", "--db", empty_db, "--today", str(TODAY), *arguments]
        return subprocess.run(command, input=stdin, capture_output=True, env=os.environ | LOCALES[locale])

    run("chat", "--as", "Ana", stdin="gastei 45 na farmácia\r\nsim\r\n".encode("utf-8-sig"))
    (expense,) = json.loads(run("call", "listExpenses").stdout.decode())["expenses"]
    assert expense["description"] == "Farmácia"
    assert "Não" in run("token", "Rui").stderr.decode()


def test_a_windows_share_or_drive_gives_an_address_that_sqlite_takes(tmp_path):
    assert uri_of(PureWindowsPath(r"C:\Users\Zé\casa.db")) == "file:///C:/Users/Z%C3%A9/casa.db"
    assert uri_of(PureWindowsPath(r"\\nas\casa\casa.db")) == "file:////nas/casa/casa.db"
    share = PureWindowsPath(f"/{tmp_path}/casa.db")  # Linux reads two leading slashes as one
    with closing(sqlite3.connect(uri_of(share), uri=True)) as connection:
        connection.execute("CREATE TABLE t (x)")
    assert (tmp_path / "casa.db").exists()


def test_a_commit_asks_macos_to_reach_the_disk(casa):
    with casa._tenant.store.transaction(casa.id) as transaction:
        assert transaction.connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_a_script_is_served_as_one_whatever_the_registry_says(empty_db, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    with TestClient(create_app(empty_db)) as client:
        assert "javascript" in client.get("/static/sign-in.js").headers["content-type"]


def test_a_workbook_is_read_where_python_is_embedded_or_the_lack_is_named(empty, monkeypatch, tmp_path):
    sheet = xlsx([["Data", "Descrição", "Valor"], ["01/08/2026", "Padaria", "-20,00"]])
    monkeypatch.setattr(sys, "executable", str(tmp_path / "uwsgi"))
    assert empty.import_statement(sheet, dry_run=True)["totals"]["new"] == 1
    for prefix in ("exec_prefix", "base_exec_prefix"):
        monkeypatch.setattr(sys, prefix, str(tmp_path))
    with pytest.raises(CofrinhoError, match="programa do Python"):
        empty.import_statement(sheet)
