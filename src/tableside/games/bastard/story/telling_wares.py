"""The log's sentences about spells, wonders and things that are used."""

from collections.abc import Iterator

from tableside.games.bastard import events as e
from tableside.games.bastard.state import Board
from tableside.games.bastard.underworld.descriptions import when_used
from tableside.kit import Event, Line
from tableside.kit.text import count


def about_wares(board: Board, event: Event) -> Iterator[Line]:
    match event:
        case e.Used(seat, name, left):
            rest = f"It has {count(left, 'use')} left." if left else "That was the last of it."
            yield Line(f"{board.handle(seat)} uses {name}. {rest}", chip=f"Uses {name}")
        case e.Worked(name, False):
            yield Line(f"{name} finds nothing to work on.", chip="No effect")
        case e.BoonGiven(seat, boon):
            what = when_used(boon.effects)
            text = f"{board.handle(seat)} has {boon.name}: {what}."
            yield Line(text, "good", chip=f"{board.handle(seat)}: {boon.name}")
        case e.Built(seat, machine):
            text = f"{board.handle(seat)} builds {machine.name}."
            yield Line(text, "good", chip=f"Built: {machine.name}")
