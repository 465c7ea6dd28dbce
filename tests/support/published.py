"""A published site, on a plain host of its own."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

READY = """document.querySelector("body.framing > iframe")?.title
    || !document.querySelector("iframe, #shell-notice button[hidden]")"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder, port=0):
    """Yields its address. Once the block ends, nothing answers there."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(Quiet, directory=folder.parent)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/{quote(folder.name)}/"
        finally:
            host.shutdown()
