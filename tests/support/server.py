"""A real server in its own process, on loopback, and clients for its API."""

import re
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path

import httpx

TABLESIDE = [sys.executable, "-m", "tableside"]
SEEDED = [sys.executable, "-P", str(Path(__file__).with_name("seeded.py"))]


def tableside(*arguments, stdin=""):
    command = [*TABLESIDE, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=120)


class Server:
    def __init__(self, db, *flags, program=SEEDED):
        self.db, self.flags, self.program, self.port = db, flags, program, 0
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115

    def start(self):
        command = [*self.program, "serve", "--port", str(self.port), "--db", str(self.db)]
        self.process = subprocess.Popen(
            [*command, *self.flags], stdout=subprocess.PIPE, stderr=self._log, encoding="utf-8"
        )
        found = re.search(r"http://127.0.0.1:(\d+)", self.process.stdout.readline())
        assert found, self.log
        self.url, self.port = found[0], int(found[1])
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False)
        assert self.http.get("/healthz").status_code == 200
        return self

    def stop(self, kill=False):
        self.http.close()
        self.process.kill() if kill else self.process.terminate()
        self.process.communicate(timeout=20)

    def restart(self):
        self.stop(kill=True)
        self.start()

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        log = self.log
        self._log.close()
        assert "Traceback" not in log, log

    def table(self, game, name="Ann", **more):
        response = self.http.post("/api/tables", json={"game": game, "name": name, **more})
        assert response.status_code == 201, response.text
        return Client(self, response.json())


class Client:
    def __init__(self, server, welcome):
        self.server, self.welcome = server, welcome
        self.id, self.token, self.url = welcome["id"], welcome["token"], welcome["url"]
        self.path = f"/api/tables/{self.id}"
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def invite(self, name, role="player"):
        body = {"invitation": self.welcome["invitation"], "name": name, "role": role}
        response = self.server.http.post(f"{self.path}/people", json=body)
        assert response.status_code == 201, response.text
        return Client(self.server, response.json())

    def view(self):
        response = self.server.http.get(self.path, headers=self.headers)
        assert response.status_code == 200, response.text
        return response.json()

    def post(self, **message):
        body = {"id": uuid.uuid4().hex} | message
        return self.server.http.post(f"{self.path}/moves", json=body, headers=self.headers)

    def _landed(self, **message):
        response = self.post(**message)
        assert response.status_code == 200, response.text
        return response.json()

    def move(self, move=None, **more):
        """Send a move: by default, the first on offer."""
        return self._landed(move=move or self.view()["moves"][0], **more)

    def request(self, type, **fields):
        return self._landed(request={"type": type, **fields})
