"""Entries, put into words. This is apart from applying them, so a fault here harms no table."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from tableside.kit import Line
from tableside.kit.corrections import Corrected, OptionsSet
from tableside.kit.game import AnyGame
from tableside.kit.lines import Narrated
from tableside.kit.options import described
from tableside.kit.packs import PackLoaded, PackUnloaded
from tableside.kit.portraits import Figure
from tableside.kit.story.events import DifficultySet, LeadFollowed
from tableside.kit.story.plotting import plot_after
from tableside.table.core.applying import apply_stored
from tableside.table.core.entries import AnyEntry
from tableside.table.core.faults import log_once
from tableside.table.core.state import AnyTable, Passage, Roster, plot_of

STORY_KEPT = 120
ASIDES_KEPT = 60
"""For each set of readers, so that nobody's push out anyone else's."""


T = TypeVar("T")


def follow(table: AnyTable, entries: Iterable[AnyEntry]) -> AnyTable:
    """Apply stored entries, and add the latest of them to the table's story."""
    teller = Teller(table)
    teller.take(entries)
    return teller.told()


class Teller:
    """Applies any number of entries, and then tells only those that the story keeps."""

    def __init__(self, table: AnyTable) -> None:
        self.table = table
        # Some entries tell nothing, so twice as many are kept in hand.
        self._latest: deque[tuple[AnyTable, AnyEntry]] = deque(maxlen=2 * STORY_KEPT)
        self._revising: list[AnyEntry] = []

    def take(self, entries: Iterable[AnyEntry]) -> None:
        for entry in entries:
            if entry.game or entry.narration or any(event.is_told for event in entry.table):
                self._latest.append((self.table, entry))
            if any(event.revises for event in entry.table):
                self._revising.append(entry)
            self.table = apply_stored(self.table, entry)

    def told(self) -> AnyTable:
        passages: list[Passage] = []
        while self._latest and len(passages) < STORY_KEPT:
            if told := passage(*self._latest.pop()):
                passages.append(told)
        return with_passages(self.table, passages[::-1], self._revising)


def with_passages(
    table: AnyTable, passages: Sequence[Passage], entries: Iterable[AnyEntry]
) -> AnyTable:
    if passages:
        table = replace(table, story=(*table.story, *passages)[-STORY_KEPT:])
    for entry in entries:
        for event in entry.table:
            table = event.revise(table, entry.seq)
    return table


def with_aside(table: AnyTable, aside: Passage) -> AnyTable:
    return replace(table, asides=latest_of_each((*table.asides, aside), lambda each: each.between))


def latest_of_each(
    things: Sequence[T], group_of: Callable[[T], object], most: int = ASIDES_KEPT
) -> tuple[T, ...]:
    seen, latest = Counter[object](), []
    for each in reversed(things):
        seen[group := group_of(each)] += 1
        if seen[group] <= most:
            latest.append(each)
    return tuple(reversed(latest))


def passage(table: AnyTable, entry: AnyEntry, states: Iterable[Any] = ()) -> Passage | None:
    """An entry as everybody reads it, given the table before it.

    `states` are the game before each of its events, if they are known.
    """
    told = Passage(
        entry.seq, entry.at, narration=entry.narration, by=entry.by if entry.narration else None
    )
    for event in entry.table:
        told, table = event.tell(told, table, entry), event.apply(table, entry)
    lines = (*told.lines, *game_lines(table, entry.game, states))
    if not (lines or told.parts or told.chat or told.narration):
        return None
    speaker, cast = None, tuple[Figure, ...]()
    try:
        speaker, cast = _speaker(table, entry), _cast(table, entry)
    except Exception as error:
        log_once(f"{table.game.title} could not say who is in a passage", error)
    told = replace(
        told, who=_who(table.roster, entry), lines=lines, real_dice=entry.real_dice,
        speaker=speaker, cast=cast, voiced=bool(entry.voice),
        moved_for=_moved_for(table.roster, entry),
    )  # fmt: skip
    for adorns in table.features.adorns:
        told = adorns(told, table, entry)
    return told


def game_lines(table: AnyTable, events: Sequence[Any], states: Iterable[Any] = ()) -> list[Line]:
    game, lines = table.game, list[Line]()
    states = states or accumulate(events, game.evolve, initial=table.state)
    for event, state in zip(events, states, strict=False):
        try:
            lines += _tell(game, state, event)
        except Exception as error:
            log_once(f"{game.title} could not put “{event.tag_name()}” into words", error)
            lines.append(Line("Something happened here that could not be put into words."))
    return lines


def _moved_for(roster: Roster, entry: AnyEntry) -> int | None:
    seat = roster.seat(entry.seat)
    return seat.owner if seat and entry.by != seat.owner and not entry.by_order else None


def _speaker(table: AnyTable, entry: AnyEntry) -> Figure | None:
    if entry.voice:
        return entry.voice
    seat = entry.seat
    if seat is None and entry.narration:
        seat = next((held.number for held in table.roster.held_by(entry.by)), None)
    if seat is None:
        return None
    figure = table.game.speaker(table.game.view(table.state, None), seat, entry.game)
    return figure and Figure(figure.name, figure.look)


def _cast(table: AnyTable, entry: AnyEntry) -> tuple[Figure, ...]:
    plot = plot_of(table.state)
    for event in entry.game if plot.adventure else ():
        if plot.adventure and isinstance(event, LeadFollowed):
            scene, facts = plot.adventure.scenes[event.scene], plot_after(plot, entry.game).facts
            return tuple(role.figure for role in plot.adventure.cast_of(scene, facts))
    return ()


def _who(roster: Roster, entry: AnyEntry) -> str:
    seat = roster.seat(entry.seat)
    if not seat:
        return roster.name(entry.by)
    if entry.by == seat.owner or entry.by_order:
        return seat.name
    return f"{roster.name(entry.by) or 'A bot'}, for {seat.name}"


def _tell(game: AnyGame, state: object, event: Any) -> Iterable[Line]:
    if isinstance(event, Narrated):
        return [Line(event.text, event.tone, mark=event.mark)]
    if isinstance(event, DifficultySet):
        level = "as written" if event.difficulty == "written" else event.difficulty.title()
        return [Line(f"The difficulty is {level}.", "table")]
    if isinstance(event, PackLoaded):
        return [Line(f"The pack “{event.pack.name}” is loaded.", "table")]
    if isinstance(event, PackUnloaded):
        return [
            Line(f"The pack “{event.name}” is unloaded. Characters keep what it gave.", "table")
        ]
    if isinstance(event, Corrected):
        change = f"{event.label} was {event.was}, and is now {event.now}"
        return [Line(f"Correction: {change}.", "correction")]
    if isinstance(event, OptionsSet):
        before = asdict(game.options(state))
        return [
            Line(f"House rule: {option.title} is now “{option.label(now)}”.", "correction")
            for option in described(game.options_type)
            if (now := event.options.get(option.key, before[option.key])) != before[option.key]
        ]
    return game.tell(state, event)
