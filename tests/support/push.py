"""The browser's end of Web Push, written from RFC 8291 and RFC 8292 to check the sender against."""

import json
import os
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Thread

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def _text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _point(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


class Subscriber:
    def __init__(self):
        self._private, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        key = self._private.public_key()
        self._public = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.keys = {"p256dh": _text(self._public), "auth": _text(self._auth)}

    def read(self, body):
        salt, theirs, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._private.exchange(ec.ECDH(), _point(theirs))
        info = b"WebPush: info\0" + self._public + theirs
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return json.loads(padded[:-1])


def vapid_claims(authorization, server_key, origin):
    """The claims, if the key that the browser subscribed with signed them for this service."""
    token, key = authorization.removeprefix("vapid t=").split(", k=")
    assert key == server_key
    return jwt.decode(token, _point(urlsafe_b64decode(key + "==")), ["ES256"], audience=origin)


@contextmanager
def push_service():
    """A stand-in on loopback. It keeps each post in `posts`, and answers with its `status`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            service.posts.put((self.headers, body))
            self.send_response(service.status)
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as service:
        service.posts, service.status = Queue(), 201
        service.host = f"127.0.0.1:{service.server_port}"
        Thread(target=service.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield service
        finally:
            service.shutdown()
