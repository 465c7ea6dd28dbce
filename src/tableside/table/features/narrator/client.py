"""One call to a server that speaks the OpenAI chat-completions protocol."""

import asyncio
import logging
import os
import re
from base64 import b64encode

import httpx

from tableside.kit import Record, Refusal, require
from tableside.kit.text import tidy
from tableside.table.features.narrator import answers
from tableside.table.features.narrator.answers import Failed, OutOfRoom

KEY_VARIABLE = "TABLESIDE_NARRATOR_KEY"
MOST_BYTES, MOST_TOKENS, MOST_TOKENS_TO_THINK = 256 * 1024, 300, 4000


class Setup(Record):
    """What the operator chose. The key is not here, so that nothing can show it."""

    url: str = ""
    model: str = ""
    seconds: int = 60
    table_calls: int = 120
    server_calls: int = 600

    @property
    def base(self) -> str:
        """Services' own pages often give the address with its ending."""
        return self.url.rstrip("/").removesuffix("/chat/completions")

    @property
    def name(self) -> str:
        """What people are told, and what a host agrees to. Empty if there is no narrator."""
        if not self.url:
            return ""
        address = str(httpx.URL(self.base).copy_with(userinfo=b"")).rstrip("/")
        return f"{self.model} at {address}"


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
        self._limit = ("max_tokens", MOST_TOKENS)
        """Servers differ in its name, and thinking counts against it. Both are learnt once."""
        # httpx logs the address of every request, and httpcore its headers.
        for name in ("httpx", "httpcore"):
            logging.getLogger(name).setLevel(logging.WARNING)

    async def close(self) -> None:
        if self._http:
            await self._http.aclose()

    async def complete(self, messages: list[dict[str, str]]) -> str:
        try:
            async with asyncio.timeout(self._setup.seconds):
                return await self._ask(messages)
        except TimeoutError:
            raise Failed(f"It took more than {self._setup.seconds} s to answer.") from None
        except httpx.HTTPError:
            raise Failed("It could not be reached.") from None

    async def _ask(self, messages: list[dict[str, str]]) -> str:
        name, most = self._limit
        status, body = await self._post({"messages": messages, name: most})
        # OpenAI's thinking models refuse the old name, and Ollama would ignore the new one.
        if status == 400 and name == "max_tokens" and b"max_completion_tokens" in body:
            said = answers.explanation(body, ())
            if re.search("unsupported|not supported|instead", said, re.IGNORECASE):
                self._limit = ("max_completion_tokens", MOST_TOKENS_TO_THINK)
                return await self._ask(messages)
        if failure := answers.failure(status, body, self._secrets()):
            raise Failed(failure)
        try:
            return answers.text_in(body, may_have_more=most < MOST_TOKENS_TO_THINK)
        except OutOfRoom:
            self._limit = (self._limit[0], MOST_TOKENS_TO_THINK)
            return await self._ask(messages)

    def _secrets(self) -> list[str]:
        url = httpx.URL(self._setup.url)
        basic = b64encode(f"{url.username}:{url.password}".encode()).decode()
        return [_key(), *((basic, url.userinfo.decode(), url.password) if url.userinfo else ())]

    async def _post(self, wish: dict[str, object]) -> tuple[int, bytes]:
        if not self._http:
            # Loading certificates would hold up moves.
            trusted = await asyncio.to_thread(httpx.create_ssl_context)
            key = {"Authorization": f"Bearer {_key()}"} if _key() else {}
            self._http = self._http or httpx.AsyncClient(
                verify=trusted, follow_redirects=False, trust_env=False, timeout=None,
                headers={"User-Agent": "Tableside", "Accept-Encoding": "identity", **key},
            )  # fmt: skip
        url = f"{self._setup.base}/chat/completions"
        asked = {"model": self._setup.model, "stream": False, **wish}
        async with self._http.stream("POST", url, json=asked) as response:
            body = bytearray()
            async for part in response.aiter_raw():
                body += part
                if len(body) > MOST_BYTES:
                    raise Failed(f"Its answer was over {MOST_BYTES >> 10} KiB.")
            return response.status_code, bytes(body)
