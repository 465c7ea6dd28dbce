"""Posting one alert, and what the service's answer means."""

import asyncio
import logging
import math
import re
import time
from collections.abc import Callable
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Literal

import httpx
import msgspec
from msgspec.structs import replace

from tableside.kit import Record, Refusal
from tableside.store.alerts import Alert
from tableside.table.features.alerts import addresses, discord, posts
from tableside.table.features.alerts.posts import Notice, Post, Pusher

LONGEST_POST = 10.0
LONGEST_REST = 24 * 60 * 60
_MOST_TO_READ = 32 << 10
_SERVICES = {"ntfy": "ntfy", "discord": "Discord", "push": "The push service"}
_QUICK_TUNNEL = ".trycloudflare.com"
"""Such an address never comes back."""
_MOVED = "This table has a new address. Get back in there, and turn its alerts on again."


class Outcome(Record):
    result: Literal["sent", "unanswered", "later", "failed", "gone"]
    words: str
    rest: float = 0
    """Seconds for which the service has asked to be left alone."""
    thread: str = ""
    """The post that was started for these alerts, in a Discord forum."""

    @property
    def trouble(self) -> str:
        return "" if self.result == "sent" else self.words


class Poster:
    def __init__(self, further_hosts: str, public_url: Callable[[], str], pusher: Pusher) -> None:
        self.further_hosts, self._public_url = further_hosts, public_url
        self._pusher = pusher
        self._client: httpx.AsyncClient | None = None
        # httpx logs the address of every request, and httpcore its headers.
        for name in ("httpx", "httpcore"):
            logging.getLogger(name).setLevel(logging.WARNING)

    async def close(self) -> None:
        if self._client:
            await self._client.aclose()

    async def send(self, alert: Alert, notice: Notice) -> Outcome:
        service = _SERVICES[alert.kind]
        public = self._public_url()
        is_lost = public != alert.origin and alert.origin.endswith(_QUICK_TUNNEL)
        if is_lost and not public:
            return Outcome("later", "Alerts wait until this server has a public address again.")
        notice = replace(notice, link=f"{public or alert.origin}/t/{alert.table_id}")
        try:
            # The server may have been restarted with fewer hosts.
            addresses.allowed(alert.url, self.further_hosts, push=alert.kind == "push")
            async with asyncio.timeout(LONGEST_POST):
                if alert.kind == "discord":
                    return await self._to_discord(alert, notice)
                if alert.kind == "push":
                    return await self._push(alert, notice, is_lost)
                return meaning("ntfy", *await self._post(alert.url, posts.for_ntfy(notice)))
        except Refusal as refusal:
            return Outcome("failed", str(refusal))
        except httpx.InvalidURL:
            return Outcome("failed", "That address is malformed.")
        except httpx.ReadTimeout:
            # It has the whole alert, so another try would most likely double it.
            return Outcome("unanswered", f"{service} took the alert, but did not answer.")
        except (httpx.HTTPError, TimeoutError):  # Their messages may hold the address.
            return Outcome("later", f"{service} could not be reached from this server.")

    async def _push(self, alert: Alert, notice: Notice, has_moved: bool) -> Outcome:
        """A browser that subscribed at a tunnel's old address gets one last alert."""
        if has_moved:
            notice = replace(notice, text=f"{notice.text} {_MOVED}", has_moved=True)
        outcome = meaning("push", *await self._post(alert.url, await self._pusher(alert, notice)))
        if has_moved and outcome.result != "later":
            return Outcome("gone", "It was set at an earlier address. Turn it on again here.")
        return outcome

    async def _to_discord(self, alert: Alert, notice: Notice) -> Outcome:
        """A forum takes messages only in a post, so one is started, and again if it is deleted."""
        url = httpx.URL(alert.url)
        to = url.copy_set_param("thread_id", alert.thread) if alert.thread else url
        status, headers, body = await self._post(to, discord.written(notice))
        code = discord.answer_in(body).code
        if code != (discord.NO_CHANNEL if alert.thread else discord.NEEDS_A_THREAD):
            return meaning("discord", status, headers, body)
        first = discord.written(notice, starts_thread=True)
        status, headers, body = await self._post(url.copy_set_param("wait", "true"), first)
        thread = discord.answer_in(body).channel_id
        outcome = meaning("discord", status, headers, body)
        return replace(outcome, thread=thread if re.fullmatch("[0-9]{1,20}", thread) else "")

    async def _post(self, url: httpx.URL | str, post: Post) -> tuple[int, httpx.Headers, bytes]:
        if not self._client:
            # Loading certificates would hold up moves. A proxy would see plain HTTP's addresses.
            trusted = await asyncio.to_thread(httpx.create_ssl_context)
            self._client = self._client or httpx.AsyncClient(
                verify=trusted, follow_redirects=False, trust_env=False,
                timeout=httpx.Timeout(6, connect=3, pool=1),
                headers={"User-Agent": "Tableside", "Accept-Encoding": "identity"},
            )  # fmt: skip
        sending = self._client.stream("POST", url, headers=post.headers, content=post.body)
        async with sending as response:
            body = b""
            with suppress(httpx.HTTPError):
                body = await anext(response.aiter_raw(_MOST_TO_READ), b"")
            return response.status_code, response.headers, body


def meaning(kind: str, status: int, headers: httpx.Headers, body: bytes = b"") -> Outcome:
    service, rest = _SERVICES[kind], _rest(headers, body)
    if 200 <= status < 300:
        return Outcome("sent", f"Sent. {service} has taken it.", rest)
    if status == 429 or (kind, status) == ("push", 406):  # Windows throttles with 406.
        return Outcome("later", f"{service} has had too many alerts, and asks us to wait.", rest)
    if status >= 500 or status == 408:
        return Outcome("later", f"{service} is having trouble (error {status}).", rest)
    code = discord.answer_in(body).code
    if (kind, status) == ("discord", 403) and code in (None, discord.BLOCKED_BY_CLOUDFLARE):
        return Outcome("later", "Discord is turning this server away for now.", rest)
    if status in (404, 410) or (kind, status) == ("discord", 401):
        return Outcome("gone", f"{service} no longer knows that address. Set it up again.")
    if status < 400:
        return Outcome("failed", f"{service} points elsewhere, and alerts follow no redirect.")
    why = {401: "It wants a login", 403: "Posting there is forbidden", 413: "It is too long"}
    return Outcome(
        "failed", f"{service} refused the alert. {why.get(status, f'Its error was {status}')}."
    )


def _rest(headers: httpx.Headers, body: bytes) -> float:
    """`Retry-After` is seconds or a date. Discord also says so in its body, and in advance."""
    after = headers.get("retry-after", "")
    asked = [after]
    if headers.get("x-ratelimit-remaining") == "0":
        asked.append(headers.get("x-ratelimit-reset-after"))
    with suppress(ValueError, OverflowError):
        asked.append(parsedate_to_datetime(after).timestamp() - time.time())
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError, AttributeError):
        asked.append(msgspec.json.decode(body).get("retry_after"))
    rest = 0.0
    for each in asked:
        with suppress(TypeError, ValueError, OverflowError):
            rest = rest if math.isnan(seconds := float(each)) else max(rest, seconds)
    return min(rest, LONGEST_REST)
