"""A throw-away PostgreSQL server on loopback, from the programs installed on the machine."""

import asyncio
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import asyncpg


def programs():
    found = shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)
    return Path(found).parent if found and Path(found).with_name("postgres").exists() else None


def pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Server:
    def __init__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="ilustrado-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        self._names = itertools.count()
        self._port = _free_port()
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(programs() / "initdb", "-D", "data", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-sync")
        certificate = ["-subj", "/CN=localhost", "-keyout", "data/server.key", "-out", "data/server.crt"]
        self._run("openssl", "req", "-new", "-x509", "-nodes", *certificate)
        (self._folder / "data/server.key").chmod(0o600)
        self.start()

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder} -c ssl=on"
        self._run(programs() / "pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def crash(self):
        self._run(programs() / "pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop")

    def remove(self):
        self.crash()
        shutil.rmtree(self._folder)

    def new_database(self):
        address, name = f"postgresql://test@127.0.0.1:{self._port}", f"test_{next(self._names)}"

        async def create():
            connection = await asyncpg.connect(f"{address}/postgres")
            await connection.execute(f"CREATE DATABASE {name}")
            await connection.close()

        loop = asyncio.new_event_loop()
        loop.run_until_complete(create())
        loop.close()
        return f"{address}/{name}"

    @contextmanager
    def pooled(self, url):
        """The same database behind PgBouncer in transaction mode, which hands out its connections in turn."""
        port = _free_port()
        (self._folder / "users").write_text('"test" ""')
        (self._folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
            f"listen_port = {port}\nunix_socket_dir =\nauth_type = trust\nauth_file = users\n"
            "pool_mode = transaction\nserver_round_robin = 1\n"
        )
        with subprocess.Popen([pgbouncer(), "-q", "pgbouncer.ini"], cwd=self._folder, user=self._user) as pooler:
            try:
                while pooler.poll() is None:
                    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                        break
                    time.sleep(0.02)
                yield url.replace(f":{self._port}/", f":{port}/")
            finally:
                pooler.kill()

    def _run(self, *command):
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, capture_output=True)
