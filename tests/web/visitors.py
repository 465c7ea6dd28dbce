"""Browsers without a script, sockets, and a scene to point them at."""

import json
from contextlib import contextmanager
from html import unescape
from urllib.parse import urlencode

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 30


def in_round_one(server):
    """Gina, the host and GM, has turned up a mood for Ann and Bo."""
    gina = server.table("deeds", "Gina")
    ann, bo = gina.invite("Ann"), gina.invite("Bo")
    for client in (ann, bo, gina, gina):
        client.move()
    return gina, ann, bo


def say(text):
    return {"type": "say", "text": text}


def words(response):
    return unescape(response.text)


class Browser:
    """Keeps cookies and follows redirects. Given a client, it starts at their private link."""

    def __init__(self, server, client=None):
        self.server, self.cookies = server, httpx.Cookies()
        if client:
            self.page = self.get(client.url)

    def get(self, path, **more):
        return self._send("GET", path, **more)

    def sheet(self, table_id, name):
        return self.get(f"/t/{table_id}/sheets/{name}").json()["html"]

    def post(self, path, form=None, origin=None):
        return self._send("POST", path, data=form, headers={"Origin": origin or self.server.url})

    def _send(self, method, path, **more):
        with httpx.Client(
            base_url=self.server.url, cookies=self.cookies, timeout=PATIENCE, trust_env=False,
            follow_redirects=True,
        ) as http:  # fmt: skip
            response = http.request(method, path, **more)
            self.cookies = http.cookies
        return response


class Line:
    """One socket. `updates` holds every update that has been read from it."""

    def __init__(self, socket):
        self.socket, self.updates = socket, []

    def _next(self, key):
        while True:
            message = json.loads(self.socket.recv(PATIENCE))
            if "update" in message:
                self.updates.append(message["update"])
            if key in message:
                return message[key]
            assert "closed" not in message, message

    def update(self, version=1):
        """The latest update, once there is one of at least this version."""
        while not self.updates or self.updates[-1]["version"] < version:
            self._next("update")
        return self.updates[-1]

    def ask(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        return self._next("answer")

    def submit(self, id, **form):
        return self.ask({"id": id, "form": urlencode(form)})

    def closed(self):
        """The code and the reason with which the server hangs up."""
        reason = self._next("closed")["reason"]
        with pytest.raises(ConnectionClosed) as caught:
            self.socket.recv(PATIENCE)
        return caught.value.rcvd.code, reason


@contextmanager
def line(server, path, headers):
    url = server.url.replace("http", "ws", 1) + path
    with connect(url, additional_headers=headers, proxy=None, max_queue=None) as socket:
        yield Line(socket)


def api_line(client):
    return line(client.server, f"{client.path}/live", client.headers)


def browser_line(client, origin=None, query=""):
    headers = {"Cookie": f"seat_{client.id}={client.token}", "Origin": origin or client.server.url}
    return line(client.server, f"/t/{client.id}/live{query}", headers)
