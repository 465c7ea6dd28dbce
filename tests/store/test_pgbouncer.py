"""Behind a pooler in transaction mode, where no two transactions need share a session."""

import asyncio
import os
import shutil
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from tableside.store.database import Append
from tableside.store.opening import open_database
from tests.store.logs import begin, contents, rows
from tests.support.postgres import free_port

SETTINGS = """[databases]
* = host=127.0.0.1 port={postgres} user=tableside
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
"""


@pytest.fixture
def location(postgres):
    if not (program := shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")):
        pytest.skip("PgBouncer is not installed.")
    port, user = free_port(), ["--user", "postgres"] if os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "pgbouncer.ini")
        settings.write_text(SETTINGS.format(postgres=postgres.port, port=port))
        with subprocess.Popen([program, *user, settings], stderr=subprocess.PIPE) as pooler:
            try:
                assert any(b"process up" in line for line in pooler.stderr)
                yield postgres.new_database().replace(f":{postgres.port}/", f":{port}/")
            finally:
                pooler.kill()


def test_moves_land_and_leave_nothing_in_the_sessions_that_others_get(location):
    async def heard(database):
        return [ids async for ids in database.hints()]

    with closing(open_database(location)) as one, closing(open_database(location)) as other:
        with other.transaction(reading=True):  # Now the pool has two sessions.
            begin(one, "a")
        for seq in range(2, 30):
            assert (other if seq % 3 else one).append([Append("a", rows(seq))]) == [True]
        assert contents(one) == {"a": ("deeds", rows(*range(1, 30)))}
        assert asyncio.run(asyncio.wait_for(heard(one), 30)) == []
        limit = "SHOW idle_in_transaction_session_timeout"
        with one.transaction():
            assert (one.run(limit), other.run(limit)) == ([("10s",)], [("0",)])
        assert one.run("SELECT * FROM pg_prepared_statements") == []
