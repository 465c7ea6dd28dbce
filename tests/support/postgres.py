"""A throwaway PostgreSQL cluster on loopback. Each test process makes its own."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def find_programs():
    """The folder that holds initdb and pg_ctl. Debian keeps it off the PATH."""
    if (initdb := shutil.which("initdb")) and shutil.which("pg_ctl"):
        return Path(initdb).parent
    found = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((path.parent for path in found), key=lambda p: float(p.parent.name), default=None)


class Cluster:
    def __init__(self, programs, folder):
        self._programs, self._folder, self._data = programs, folder, folder / "data"
        self._numbers = itertools.count()
        self._owner = {}
        if os.name == "posix" and os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            try:
                shutil.chown(folder, "postgres")
            except LookupError:
                pytest.skip("As root, PostgreSQL needs a user called postgres.")
            self._owner = {"user": "postgres"}

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._data, *arguments]
        with (self._folder / "output").open("a") as output:
            return not subprocess.call(
                command, stdout=output, stderr=output, cwd=self._folder, timeout=120, **self._owner
            )

    @property
    def _output(self):
        return (self._folder / "output").read_text(errors="replace")

    def create(self):
        flags = ("--username=tableside", "--auth=trust", "--encoding=UTF8", "--no-locale")
        assert self._run("initdb", "--no-sync", *flags), self._output
        # The machine stays up, so even an abrupt stop loses nothing without fsync.
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write("listen_addresses = '127.0.0.1'\nunix_socket_directories = ''\n")
            settings.write("fsync = off\nshared_buffers = 16MB\n")
        for _ in range(3):  # Another test may take the port first.
            self.port = free_port()
            if self._started():
                return
        pytest.fail(self._output)

    def _started(self):
        return self._run("pg_ctl", "start", "--wait", "-o", f"-p {self.port}")

    def start(self):
        assert self._started(), self._output

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def url(self, name):
        return f"postgresql://tableside@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        import psycopg

        name = f"test{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)


@pytest.fixture(scope="session")
def postgres():
    pytest.importorskip("psycopg", reason="The postgres extra is not installed.")
    if not (programs := find_programs()):
        pytest.skip("PostgreSQL is not installed: there is no initdb or pg_ctl.")
    # Not pytest's own folder, which the postgres user may not enter.
    with tempfile.TemporaryDirectory(prefix="tableside-postgres-") as folder:
        cluster = Cluster(programs, Path(folder))
        try:
            cluster.create()
            yield cluster
        finally:
            cluster.stop()
