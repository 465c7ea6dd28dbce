"""A stand-in for cloudflared, and for Cloudflare: it logs as they do, and relays on loopback.

`install` puts it on PATH. Run as a script, it notes its process id and its relay's port in a file.
"""

import asyncio
import json
import os
import signal
import sys
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

FAILED = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF'
LIMITED = (
    'ERR Error unmarshaling QuickTunnel response: error code: 1015 error="invalid character"'
    ' status_code="429 Too Many Requests"'
)


def install(folder, monkeypatch, manner="works"):
    """`manner` is works, fails, limited, silent, no-udp, blocked or stubborn.

    Returns a function that reads its notes. SIGUSR1 makes Cloudflare forget the tunnel.
    """
    program, notes = folder / "cloudflared", folder / "cloudflared.json"
    program.write_text(
        f'#!/bin/sh\nexec "{sys.executable}" -I "{__file__}" {manner} "{notes}" "$@"\n'
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    return lambda: json.loads(notes.read_text())


def say(line):
    print(f"2025-01-01T00:00:00Z {line}", file=sys.stderr, flush=True)


def forget():
    say("INF Retrying connection in up to 1s connIndex=0")
    say('ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"')


def forwarded(head):
    """A test says where its visitor is with the header X-Visitor."""
    first, *lines = head.decode().strip().split("\r\n")
    headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
    visitor = headers.pop("x-visitor", "203.0.113.1")
    headers["cf-connecting-ip"], headers["x-forwarded-proto"] = visitor, "https"
    headers["x-forwarded-for"] = ",".join(filter(None, [headers.get("x-forwarded-for"), visitor]))
    if "upgrade" not in headers:
        headers["connection"] = "close"  # Each request then gets these headers.
    return "\r\n".join([first, *(f"{k}: {v}" for k, v in headers.items()), "", ""]).encode()


async def copy(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    writer.close()


async def main(manner, notes, *arguments):
    port = int(arguments[arguments.index("--url") + 1].rpartition(":")[2])

    async def relay(reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            head = forwarded(await reader.readuntil(b"\r\n\r\n"))
            answer, origin = await asyncio.open_connection("127.0.0.1", port)
            origin.write(head)
            await asyncio.gather(copy(reader, origin), copy(answer, writer))

    if manner == "stubborn":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    edge = await asyncio.start_server(relay, "127.0.0.1", 0)
    url = f"https://quiet-fox-{os.getpid()}.trycloudflare.com"
    facts = {"pid": os.getpid(), "port": edge.sockets[0].getsockname()[1], "url": url}
    options = dict(pairwise(arguments))
    facts["config"] = Path(options["--config"]).read_text()  # noqa: ASYNC240
    facts["variables"] = [name for name in os.environ if name.startswith("TUNNEL_")]
    Path(notes).write_text(json.dumps(facts | {"arguments": arguments}))  # noqa: ASYNC240
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, forget)
    say("INF Its terms are at (https://www.cloudflare.com/website-terms/)")
    say("INF Requesting new quick Tunnel on trycloudflare.com...")
    if manner == "fails":
        sys.exit(FAILED)
    if manner == "limited":
        say(LIMITED)
        sys.exit("failed to unmarshal quick Tunnel: invalid character 'e'")
    if manner != "silent":
        say(f"INF |  {url}      |")
        if manner in ("no-udp", "blocked"):
            say('ERR Failed to dial a quic connection error="timeout: no recent network activity"')
            say("INF Retrying connection in up to 2s connIndex=0")
            if manner == "blocked" or options.get("--protocol", "quic") == "quic":
                await edge.serve_forever()
        say("INF Registered tunnel connection connIndex=0 location=lhr01")
        for _ in range(2000):  # More than a pipe holds. Nothing is relayed until it is read.
            say(f'ERR Request failed error="context canceled" dest={url}/t/1/seat/a-secret')
    await edge.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
