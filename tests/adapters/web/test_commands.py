import socket
import subprocess
import sys
from pathlib import Path

import httpx2

from cofrinho import Cofrinho
from tests.adapters.web.visiting import bearer, running


def budget(address, token):
    return httpx2.post(f"{address}/api/tools/budgetTotal", headers=bearer(token), trust_env=False, timeout=60)


def test_serve_listens_on_loopback_prints_links_once_and_logs_no_token(sample_db, cli):
    with running("serve", "--port", "0", db=sample_db) as (process, address, links):
        assert address.startswith("http://127.0.0.1:")
        assert list(links) == ["Gabriel", "Ana"]
        token = links["Ana"].removeprefix(f"{address}/entrar#")
        assert budget(address, token).json()["period"] == "2026-08"
        assert cli("token", "ana", "--revoke", db=sample_db).stdout == "1 acesso revogado.\n"
        assert budget(address, token).status_code == 401
        process.terminate()
        assert (process.stdout.read(), process.wait()) == ("", 0)
    with running("serve", "--port", "0", db=sample_db) as (_, _, links):
        assert links == {}


def test_a_server_of_many_households_prints_no_link_and_takes_a_token_of_any(sample_db, cli):
    Cofrinho.create(sample_db, name="Praia", members=["Bia"]).close()
    issued = cli("token", "Bia", "--household", "Praia", "--url", "https://casa.example/dinheiro/", db=sample_db)
    (token,) = issued.stdout.split()
    assert f"https://casa.example/dinheiro/entrar#{token}" in issued.stderr
    with running("serve", "--port", "0", db=sample_db) as (_, address, links):
        assert (links, budget(address, token).json()["expected"]["amount"]) == ({}, 0)


def test_a_port_in_use_is_explained_and_costs_no_link(sample_db, cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused = cli("serve", "--port", taken.getsockname()[1], db=sample_db)
    assert (refused.returncode, refused.stdout, "--port" in refused.stderr) == (1, "", True)
    with running("serve", "--port", "0", db=sample_db) as (_, _, links):
        assert len(links) == 2


def test_a_lost_database_gets_the_offer_to_restore_and_no_set_up(sample_db, cli):
    assert cli("backup", db=sample_db).returncode == 0
    Path(sample_db).unlink()
    refused = cli("serve", "--port", "0", db=sample_db)
    assert (refused.stdout, "cofrinho restore" in refused.stderr) == ("", True)


def test_a_token_for_a_stranger_is_refused_with_the_names(sample_db, cli):
    refused = cli("token", "Zé", db=sample_db)
    assert (refused.returncode, refused.stdout, "Gabriel" in refused.stderr) == (2, "", True)


def test_the_web_demo_serves_the_sample_and_leaves_nothing_behind(tmp_path):
    with running("demo", "--web", db=tmp_path / "mine.db", TMPDIR=str(tmp_path)) as (_, address, links):
        assert budget(address, links["Ana"].partition("#")[2]).json()["expected"]["amount"] == 5770
        assert list(tmp_path.iterdir())
    assert list(tmp_path.iterdir()) == []


def test_without_the_extra_serve_says_how_to_install_it(sample_db):
    code = "import sys; sys.modules['fastapi'] = None; from cofrinho.adapters.cli import main; main()"
    refused = subprocess.run([sys.executable, "-c", code, "serve", "--db", sample_db], capture_output=True, text=True)
    assert (refused.returncode, ".[web]" in refused.stderr) == (2, True)
