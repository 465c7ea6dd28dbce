"""A writer's drafts. There are no accounts, so a writer is whoever has a browser's secret."""

import secrets
import time
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from litestar import Response
from msgspec.structs import replace

from tableside.games import all_games, find_game
from tableside.kit import Record, Refusal, require
from tableside.kit.game import AnyGame
from tableside.kit.story import Adventure
from tableside.store import drafts as stored
from tableside.store.drafts import StoredDraft
from tableside.table.core import tokens
from tableside.table.core.history import NoTable
from tableside.web.auth.cookies import LONGEST_LIFE, set_cookie
from tableside.web.auth.credentials import has_a_seat
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.limits import Rate
from tableside.web.core.site import asking_table, site_of
from tableside.web.features.editor.drafts import Draft
from tableside.web.features.editor.pictures import DraftCover, cover_of_draft
from tableside.web.features.editor.review import Review, review

T = TypeVar("T")
COOKIE = "writer"
MOST_EACH, MOST_IN_ALL = 50, 2000
EDITS_A_MINUTE = 1200
_TRIES, _REVIEWS_KEPT, _QUICK_TO_CHECK = 10, 32, 12_000


class NoDraft(NoTable):
    def __str__(self) -> str:
        return (
            "This browser has no such draft. A draft opens only in the browser that wrote it, "
            "which needs cookies to know it."
        )


class Shelved(Record):
    id: str
    game: AnyGame
    cover: DraftCover


class Opened(Record):
    row: StoredDraft
    game: AnyGame
    draft: Draft


class Editor:
    """What the editor keeps while the site runs."""

    def __init__(self) -> None:
        self.rate = Rate(EDITS_A_MINUTE, "changes to a draft")
        self.reviews: dict[str, tuple[bytes, Review]] = {}
        """The latest of each of the latest drafts, with the digest of what was reviewed."""


class Desk:
    def __init__(self, request: AnyRequest) -> None:
        self.request, self.site = request, site_of(request)
        self.editor = self.site.service(Editor)
        self.secret = request.cookies.get(COOKIE) or tokens.new_token()
        self.writer = tokens.hashed(self.secret)

    async def call(self, method: Any, *args: Any) -> Any:
        store = self.site.lobby.store
        return await store.call(method, store.database, *args)

    def remembered(self, response: Response[Any]) -> Response[Any]:
        """Each visit renews the cookie."""
        return set_cookie(response, self.request, COOKIE, self.secret, seconds=LONGEST_LIFE)

    async def shelf(self) -> list[Shelved]:
        if COOKIE not in self.request.cookies:
            return []
        games = {game.key: game for game in all_games()}
        return [
            Shelved(row.id, games[row.game], msgspec.json.decode(row.cover, type=DraftCover))
            for row in await self.call(stored.written_by, self.writer)
            if row.game in games
        ]

    async def needs_password(self) -> bool:
        """A locked server takes drafts from people who have been let in before."""
        is_locked = self.site.is_locked(self.request)
        return is_locked and not (await self.shelf() or await has_a_seat(self.request))

    async def add(self, game: AnyGame, adventure: Adventure, password: str = "") -> Opened:
        self.site.count_arrival(self.request)
        if await self.needs_password():
            self.site.check_password(self.request, password)
        full = f"A browser keeps {MOST_EACH} drafts. Download one and delete it first."
        require(len(await self.shelf()) < MOST_EACH, full)
        require(
            await self.call(stored.count) < MOST_IN_ALL,
            f"This server keeps {MOST_IN_ALL} drafts, and is full.",
        )
        draft = await self.site.aside(Draft.of, game, adventure)
        row = StoredDraft(secrets.token_hex(6), self.writer, game.key, 0, 0, b"")
        row = await self.site.aside(_next_row, row, game, draft)
        await self.call(stored.add, row)
        return Opened(row, game, draft)

    async def reviewed(self, opened: Opened, can_wait: bool = True) -> Review:
        """A long adventure takes seconds to check, so its pages show the last result meanwhile."""
        text, reviews = opened.draft.text, self.editor.reviews
        digest, is_long = opened.draft.digest, len(text) > _QUICK_TO_CHECK
        was, found = reviews.get(opened.row.id, (b"", Review("", [])))
        if was == digest:
            return found
        if is_long and not can_wait:
            return replace(found, is_stale=True)
        asking_table.set(opened.row.id)
        found = await (self.site.work if is_long else self.site.aside)(
            review, opened.game.key, text
        )
        reviews.pop(opened.row.id, None)
        reviews[opened.row.id] = digest, found
        if len(reviews) > _REVIEWS_KEPT:
            del reviews[next(iter(reviews))]
        return found

    async def open(self, draft_id: str) -> Opened:
        self.editor.rate.spend(self.writer)
        row = (
            await self.call(stored.one, self.writer, draft_id)
            if tokens.is_table_id(draft_id)
            else None
        )
        if not row:
            raise NoDraft
        return Opened(row, find_game(row.game), Draft.unpacked(row.body))

    async def change(self, draft_id: str, make: Callable[[Opened], T]) -> T:
        """If another tab saves first, the change is made again on what that left."""
        for _ in range(_TRIES):
            opened = await self.open(draft_id)
            done = await self.site.aside(make, opened)
            row = await self.site.aside(_next_row, opened.row, opened.game, opened.draft)
            if await self.call(stored.save, row):
                return done
        raise Refusal("The draft is being changed in other tabs. Try again.")


def _next_row(row: StoredDraft, game: AnyGame, draft: Draft) -> StoredDraft:
    cover = msgspec.json.encode(cover_of_draft(draft.tree(game)))
    return replace(
        row, revision=row.revision + 1, saved=time.time(), cover=cover, body=draft.packed()
    )
