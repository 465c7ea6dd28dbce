"""The words that go with a move. A fault here costs only the words."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from tableside.kit import Event, Line, Move
from tableside.kit.lines import Narrated
from tableside.kit.packs import packs_of
from tableside.kit.story import Voice
from tableside.table.core.faults import log_once
from tableside.table.core.state import AnyTable, plot_of


def voice_at(table: AnyTable, just_told: Iterable[int] = ()) -> Voice:
    return Voice({*(line for _, line in table.heard), *just_told}, table.id)


def narration(table: AnyTable, seat: int, move: Move, voice: Voice) -> str:
    game = table.game
    if not game.storyteller:
        return ""
    try:
        _attend(voice, table, table.state)
        return game.storyteller.narrate(game.view(table.state, seat), move, voice)
    except Exception as error:
        log_once(f"{game.title} could not narrate “{move.tag_name()}”", error)
        return ""


def _lines(
    table: AnyTable, before: object, after: object, event: Event, voice: Voice
) -> list[Line]:
    assert table.game.storyteller
    _attend(voice, table, after)
    was, now = plot_of(before), plot_of(after)
    return [
        *(table.game.storyteller.turns(before, after, event, voice) if was is not now else ()),
        *table.game.storyteller.recount(before, after, event, voice),
    ]


def _attend(voice: Voice, table: AnyTable, state: object) -> None:
    teller, plot = table.game.storyteller, plot_of(state)
    assert teller
    voice.attend(plot.facts, lambda: {**plot.slots, **teller.slots(state)})
    if plot.adventure and plot.under_way:
        voice.own_lines, voice.lessons = plot.adventure.lines, plot.adventure.lessons
        voice.is_true = plot.adventure.truth(plot.facts)
    if packs := packs_of(state):
        voice.pack_lines = packs[0].combined(packs).lines


def recounted(
    table: AnyTable, events: Sequence[Any], states: Sequence[Any], voice: Voice
) -> tuple[list[Any], list[Any]]:
    """The events, each followed by its part of the story; and the state before each of those.

    `states` has the game before and after every event.
    """
    game = table.game
    told: list[Any] = []
    befores: list[Any] = []
    for event, (before, after) in zip(events, pairwise(states), strict=True):
        try:
            lines = _lines(table, before, after, event, voice) if game.storyteller else []
        except Exception as error:
            log_once(f"{game.title} could not recount “{event.tag_name()}”", error)
            lines = []
        narrated = [Narrated(line.text, line.tone, line.mark) for line in lines if line.text]
        told += [event, *narrated]
        befores += [before, *[after] * len(narrated)]
    return told, befores
