"""What a host's archive leaves out of the game's log, and how that gets back to its owner."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from tableside.kit import GM, Event, Record, require
from tableside.kit.story.events import (
    AdventureBegan,
    AdventureUnsealed,
    AdventureUpdated,
    LeadFollowed,
)
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, Blank
from tableside.table.core.seating import SeatSet
from tableside.table.core.seats import require_host
from tableside.table.core.state import AnyTable, plot_of
from tableside.table.features.adventures.owning import Adventures, is_sealed
from tableside.table.features.preparation import drafting
from tableside.table.features.preparation.prepared import beside_any_draft
from tableside.table.features.take_backs.feature import TookBack


class _Adventure(Record, tag="adventure"):
    adventure: dict[str, Any]


class _Writing(Record, tag="draft"):
    stored: drafting.StoredDraft


_decode = msgspec.json.Decoder(_Adventure | _Writing).decode


def require_exportable(table: AnyTable, exporter: int) -> None:
    seats = [seat.number for seat in table.roster.held_by(exporter)]
    require(
        not table.game.keeps_secret(table.state, seats),
        "A secret is in play. Export when the scene or heist is over.",
    )


class Redactor:
    """Takes out what other GMs wrote and never told. Run `prepare` to its end first.

    The story's words are stored apart from what they were drawn from, so it reads the same.
    """

    def __init__(
        self, table: AnyTable, exporter: int, entries: Callable[[], Iterator[AnyEntry]]
    ) -> None:
        self._table, self._exporter, self._entries = table, exporter, entries
        self._has_other_gm = False
        self._followed: dict[int, set[int]] = {}
        """The scenes that were opened in each adventure, by the entry that began it."""
        self._begun: list[int] = []
        self._in_play: set[int] = set()
        """The entries of a scene that the exporter is running now."""

    def prepare(self) -> Iterator[None]:
        game = self._table.game
        if not game.gm_title:
            return
        is_running = game.keeps_secret(self._table.state, ())
        standing: list[tuple[int, bool]] = []
        for entry in self._entries():
            for event in entry.table:
                if isinstance(event, SeatSet) and event.seat.number == GM:
                    self._has_other_gm |= event.seat.holder not in (None, self._exporter)
                elif isinstance(event, TookBack):
                    self._begun = [seq for seq in self._begun if seq < event.to]
                    while standing and standing[-1][0] >= event.to:
                        standing.pop()
            for event in entry.game:
                if isinstance(event, AdventureBegan):
                    self._begun.append(entry.seq)
                elif isinstance(event, AdventureUpdated):
                    self._begun.append(entry.seq)
                    self._followed[entry.seq] = set(event.opened)
                elif isinstance(event, LeadFollowed) and self._begun:
                    self._followed.setdefault(self._begun[-1], set()).add(event.scene)
            if is_running and entry.game:
                standing.append((entry.seq, any(event.opens_scene for event in entry.game)))
            yield
        for seq, opens_scene in reversed(standing):
            self._in_play.add(seq)
            if opens_scene:
                break

    def __call__(self, entry: AnyEntry) -> AnyEntry:
        if not (entry.game and self.is_redacting):
            return entry
        events = entry.game if entry.seq in self._in_play else self._table.game.redacted(entry.game)
        return replace(entry, game=tuple(self._outlined(entry, event) for event in events))

    def sealed(self) -> list[tuple[int, bytes]]:
        """Each person, with something for `restored`."""
        table = self._table
        found: list[tuple[int, _Adventure | _Writing]] = []
        adventure = plot_of(table.state).adventure
        if (owner := Adventures.of(table).owner) and self._seals_adventure and not is_sealed(table):
            found.append((owner, _Adventure(msgspec.to_builtins(adventure))))
        # A draft that is in its bucket is carried with the notebook.
        for writing in drafting.writings(table) if self._has_other_gm else ():
            if writing.is_logged:
                row = drafting.decode(drafting.stored(writing).body)
                found.append((writing.owner, _Writing(row)))
        return [(person, msgspec.json.encode(secret)) for person, secret in found]

    @property
    def is_redacting(self) -> bool:
        return self._has_other_gm or self._seals_adventure

    @property
    def _seals_adventure(self) -> bool:
        return Adventures.of(self._table).owner not in (None, self._exporter)

    def _outlined(self, entry: AnyEntry, event: Event) -> Event:
        if not isinstance(event, AdventureBegan | AdventureUpdated):
            return event
        if isinstance(event, AdventureBegan) and event.key != "own":
            return event
        is_current = [entry.seq] == self._begun[-1:]
        if self._seals_adventure if is_current else entry.by != self._exporter:
            outline = event.adventure.outline(self._followed.get(entry.seq, ()))
            return replace(event, adventure=outline)
        return event


def restored(table: AnyTable, person: int, body: bytes) -> Draft | None:
    """None if the table has no more use for it. Anyone could have written `body`."""
    try:
        secret = _decode(body)
        if isinstance(secret, _Adventure):
            return _with_adventure(table, person, secret)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    row, own = replace(secret.stored, owner=person), drafting.writing_of(table, person)
    taken = {each.number for each in drafting.writings(table) if each.owner != person}
    if not 0 < row.number <= table.version or row.number in taken:
        return None
    if own and own.number == row.number and own.edition > row.edition:
        return None
    return Draft(None, [Blank()], blobs=[beside_any_draft(table, row.blob())])


def _with_adventure(table: AnyTable, person: int, secret: _Adventure) -> Draft | None:
    outline = plot_of(table.state).adventure
    if not (outline and is_sealed(table) and Adventures.of(table).owner == person):
        return None
    adventure = msgspec.convert(secret.adventure, type(outline))
    fits = adventure.name == outline.name and len(adventure.scenes) >= len(outline.scenes)
    return Draft(person, (), [AdventureUnsealed(adventure)]) if fits else None


def require_exporter(table: AnyTable, person: int) -> None:
    require_host(table, person, "exports the table")
    require_exportable(table, person)
