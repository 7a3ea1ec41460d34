"""A throw-away PostgreSQL server on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.needs import missing


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def running_server(*, durable=False):
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    programs = Path(initdb or missing("PostgreSQL")).resolve().parent
    user = "postgres" if os.geteuid() == 0 else None  # the server refuses to run as root
    with tempfile.TemporaryDirectory(prefix="cofrinho-pg-") as folder:
        if user:
            shutil.chown(folder, user)

        def run(name, *arguments):
            command = [programs / name, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        port = free_port()
        options = f"-h 127.0.0.1 -p {port} -k {folder} -c fsync={'on' if durable else 'off'}"
        run("initdb", "--auth=trust", "--username=cofrinho", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync")
        run("pg_ctl", "start", "--wait", "--log", f"{folder}/log", "--options", options)
        try:
            yield f"postgresql://cofrinho@127.0.0.1:{port}"
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


@contextmanager
def running_pgbouncer(server):
    """In transaction mode, with two connections to the server for all its clients."""
    program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer") or missing("PgBouncer")
    user, port = "postgres" if os.geteuid() == 0 else None, free_port()
    with tempfile.TemporaryDirectory(prefix="cofrinho-pgbouncer-") as folder:
        Path(folder).chmod(0o755)
        settings = Path(folder, "pgbouncer.ini")
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={server.rpartition(':')[2]} user=cofrinho\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 2\n"
            "log_connections = 0\nlog_disconnections = 0\n"
        )
        with subprocess.Popen([program, settings], user=user, stderr=subprocess.PIPE, text=True) as process:
            try:
                assert any("listening on" in line for line in process.stderr), "PgBouncer did not start"
                yield f"postgresql://cofrinho@127.0.0.1:{port}"
            finally:
                process.kill()


def fresh_database(server):
    """The URL of an empty schema, which the product takes as it would a database and is far quicker to make."""
    name = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE SCHEMA {name}")
    return f"{server}/postgres?options=-csearch_path%3D{name}"


def limited_to(connections, server):
    """The URL of an empty schema, for a role that the server gives no more connections than these."""
    role = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as admin:
        admin.execute(f"CREATE ROLE {role} LOGIN CONNECTION LIMIT {connections}")
        admin.execute(f"CREATE SCHEMA AUTHORIZATION {role}")
    return f"{server.replace('cofrinho@', role + '@')}/postgres?options=-csearch_path%3D{role}"
