"""Where the application that is answering is mounted, and every address within it."""

from contextvars import ContextVar

from litestar.response import Redirect

root = ContextVar("root", default="")
"""The path prefix, as ASGI's `root_path` gives it."""


def address(path: str) -> str:
    """What a browser must ask for to reach one of our routes."""
    return root.get() + path


def redirect(path: str) -> Redirect:
    return Redirect(address(path), status_code=303)
