"""Whole evenings of Capes, and how they read."""

import re

from tableside.table.compose import FEATURES
from tableside.table.core.state import empty_table
from tableside.table.core.telling import follow
from tableside.table.features.advice.hints import hint
from tests.support.sitting import Sitting

MOST_MOVES = 1500


def solo(adventure="", bots=3, seed=0):
    """Ann and some bots, as Play solo seats them."""
    return Sitting("capes", seed=seed, bots=bots, adventure=adventure, standing_orders=True)


def play_until(sitting, is_done):
    """Everyone takes every hint, and the line that is offered with it."""
    for _ in range(MOST_MOVES):
        if is_done(sitting.table.state):
            return sitting
        name = sitting.due()[0]
        sitting.move(name, hint(sitting.table, sitting.person(name)).move, offered_line=True)
    raise AssertionError("The hints do not get there.")


def play_to_the_end(sitting):
    return play_until(sitting, lambda state: state.plot.ending).table.state.plot.ending


def passages(sitting):
    """All of them: a table keeps only the latest."""
    table, found = empty_table(sitting.table.id, sitting.game, FEATURES), {}
    for entry in sitting.entries:
        table = follow(table, [entry])
        found |= {passage.seq: passage for passage in table.story[-1:]}
    return list(found.values())


def fiction(sitting):
    told = []
    for passage in passages(sitting):
        told += [passage.narration] if passage.narration else []
        told += [line.text for line in passage.lines if line.tone == "story"]
    return told


def repeats(sitting):
    """How many of the first 100 lines have been heard before, names aside."""
    names = "|".join(re.escape(each.name) for each in sitting.table.state.cast.values())
    lines = [re.sub(names, "X", line) for line in fiction(sitting)[:100]]
    return len(lines) - len(set(lines))
