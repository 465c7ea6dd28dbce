"""A stand-in, on loopback, for a server that speaks the chat-completions protocol."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def completion(content, beside=None, **more):
    message = {"content": content, **(beside or {})}
    return json.dumps({"choices": [{"message": message, **more}]}).encode()


def error(message):
    return json.dumps({"error": {"message": message, "type": "invalid_request_error"}}).encode()


def refusing_max_tokens(asked):
    if "max_tokens" in asked:
        return 400, error("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'.")
    return None


def thinking(field):
    """A model that thinks for 1,000 tokens before it speaks."""

    def manner(asked):
        if asked["max_tokens"] < 1000:
            return 200, completion("", {field: "Hm."}, finish_reason="length")
        return None

    return manner


class Model(ThreadingHTTPServer):
    """Answers with `status` and `body`, once its `gate` is open, unless its `manner` gives others."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.status, self.body = 200, completion("Rain hammers the roof.")
        self.manner = lambda asked: None
        self.calls, self.authorization = [], None
        self.gate, self.called = threading.Event(), threading.Event()
        self.gate.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.gate.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        model = self.server
        model.calls.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
        model.authorization = self.headers["Authorization"]
        model.called.set()
        model.gate.wait()
        status, body = model.manner(json.loads(model.calls[-1])) or (model.status, model.body)
        with suppress(OSError):  # The caller may have given up.
            self.send_response(status if self.path == "/v1/chat/completions" else 404)
            self.send_header("Location", f"{model.url}/chat/completions")
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass
