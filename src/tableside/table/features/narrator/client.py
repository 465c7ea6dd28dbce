"""One call to a server that speaks the OpenAI chat-completions protocol."""

import asyncio
import logging
import os
import re

import httpx
import msgspec

from tableside.kit import Record, Refusal, require
from tableside.kit.text import tidy

KEY_VARIABLE = "TABLESIDE_NARRATOR_KEY"
MOST_BYTES, MOST_TOKENS, LONGEST_TEXT = 256 * 1024, 300, 1200
_TAGS = "think|thinking|thought|reasoning"
# A model may be cut off in mid-thought, and some servers leave out the opening tag.
_THOUGHT = re.compile(rf"<({_TAGS})>.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_UNOPENED = re.compile(rf"\A.*</(?:{_TAGS})>", re.DOTALL | re.IGNORECASE)
_SENTENCES = re.compile(r".*[.!?。…][”’\"']?(?= |$)")


class Setup(Record):
    """What the operator chose. The key is not here, so that nothing can show it."""

    url: str = ""
    model: str = ""
    seconds: int = 60
    table_calls: int = 120
    server_calls: int = 600

    @property
    def name(self) -> str:
        """What people are told, and what a host agrees to. Empty if there is no narrator."""
        if not self.url:
            return ""
        address = str(httpx.URL(self.url).copy_with(userinfo=b"")).rstrip("/")
        return f"{self.model} at {address}"


class Failed(Exception):
    """Its message is ours, since the other end's may hold the address or the key."""


class _Message(msgspec.Struct):
    content: str | None = None


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(msgspec.Struct):
    choices: list[_Choice]


def check(setup: Setup) -> None:
    require(bool(setup.url) == bool(setup.model), "Give both --narrator and --narrator-model.")
    if not setup.url:
        return
    wanted = (
        "--narrator is an address such as http://127.0.0.1:11434/v1, with no ? or # in it. "
        f"A key goes in {KEY_VARIABLE}."
    )
    try:
        url = httpx.URL(setup.url)
        is_sound = url.scheme in ("http", "https") and url.host and (url.port or 0) < 2**16
    except (httpx.InvalidURL, ValueError):
        raise Refusal(wanted) from None
    require(is_sound and not re.search(r"[?#\s]", setup.url) and "@" not in url.path, wanted)
    require(tidy(setup.model) == setup.model[:200], "A model's name is one line of 200 at most.")
    require(re.fullmatch("[!-~]*", _key()), f"{KEY_VARIABLE} has a character that no key has.")


def _key() -> str:
    return os.environ.get(KEY_VARIABLE, "").strip()


class Client:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._http: httpx.AsyncClient | None = None
        # httpx logs the address of every request, and httpcore its headers.
        for name in ("httpx", "httpcore"):
            logging.getLogger(name).setLevel(logging.WARNING)

    async def close(self) -> None:
        if self._http:
            await self._http.aclose()

    async def complete(self, messages: list[dict[str, str]]) -> str:
        try:
            async with asyncio.timeout(self._setup.seconds):
                return text_in(await self._post(messages))
        except TimeoutError:
            raise Failed(f"It took more than {self._setup.seconds} s to answer.") from None
        except httpx.HTTPError:
            raise Failed("It could not be reached.") from None

    async def _post(self, messages: list[dict[str, str]]) -> bytes:
        if not self._http:
            # Loading certificates would hold up moves.
            trusted = await asyncio.to_thread(httpx.create_ssl_context)
            key = {"Authorization": f"Bearer {_key()}"} if _key() else {}
            self._http = self._http or httpx.AsyncClient(
                verify=trusted, follow_redirects=False, trust_env=False, timeout=None,
                headers={"User-Agent": "Tableside", "Accept-Encoding": "identity", **key},
            )  # fmt: skip
        url = f"{self._setup.url.rstrip('/')}/chat/completions"
        asked = {"model": self._setup.model, "messages": messages, "max_tokens": MOST_TOKENS}
        async with self._http.stream("POST", url, json=asked | {"stream": False}) as response:
            if response.status_code != 200:
                raise Failed(_meaning(response.status_code))
            body = bytearray()
            async for part in response.aiter_raw():
                body += part
                if len(body) > MOST_BYTES:
                    raise Failed(f"Its answer was over {MOST_BYTES >> 10} KiB.")
            return bytes(body)


def _meaning(status: int) -> str:
    if status in (402, 429):
        return "It is out of quota, or has had too many calls."
    if status in (401, 403):
        return "It did not accept this server's key."
    if 300 <= status < 400:
        return "It points elsewhere, and no redirect is followed."
    return f"It answered with error {status}."


def text_in(body: bytes) -> str:
    """One paragraph, which ends on a whole sentence if it had to be cut."""
    try:
        choice = msgspec.json.decode(body, type=_Completion).choices[0]
    except (msgspec.DecodeError, UnicodeError, RecursionError, IndexError):
        raise Failed("Its answer was not a chat completion.") from None
    spoken = _UNOPENED.sub("", _THOUGHT.sub(" ", choice.message.content or ""))
    if not (text := tidy(spoken.strip()[: 4 * LONGEST_TEXT])):
        raise Failed("Its answer was empty.")
    if len(text) <= LONGEST_TEXT and choice.finish_reason != "length":
        return text
    text = text[: LONGEST_TEXT - 1]
    return whole[0] if (whole := _SENTENCES.match(text)) else f"{text}…"
