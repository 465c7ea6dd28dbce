"""Whole evenings at a table, played by the hints."""

import re

from tableside.games.bastard.game import GAME
from tableside.table.features.past import logs
from tests.support.sitting import Sitting, log_of

FICTION = ("story", "title", "scene", "ending")


def evening(adventure="", bots=2, seed=0, **wish):
    return Sitting("bastard", seed=seed, role="player", bots=bots, adventure=adventure, **wish)


def play_until(sitting, done, **more):
    for _ in range(3000):
        if done(sitting):
            return sitting
        name = sitting.due()[0]
        sitting.move(name, GAME.bot(sitting.view(name).view, sitting.chance), **more)
    raise AssertionError("Play does not get there.")


def to_the_end(sitting, **more):
    return play_until(sitting, lambda s: s.table.state.plot.ending, **more)


def fiction(sitting, tones=FICTION):
    return [
        text
        for passage in logs.told(logs.moments(log_of(sitting.table, sitting.entries)))
        for text in (passage.narration, *(x.text for x in passage.lines if x.tone in tones))
        if text
    ]


def repeats(sitting):
    """Among the first 100 lines, names aside."""
    grinders = [x.grinder for entry in sitting.entries for x in entry.game if hasattr(x, "grinder")]
    names = re.compile("|".join(re.escape(grinder.name) for grinder in grinders))
    lines = [names.sub("", line) for line in fiction(sitting)[:100]]
    return len(lines) - len(set(lines))


def heists(number):
    return lambda sitting: sitting.table.state.board.heists > number
